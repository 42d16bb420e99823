"""Deciding which entries are the same student."""
