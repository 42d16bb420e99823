"""Judging and measuring a game that has been played."""
