"""Signing in and out, and the settings of who is let in."""
