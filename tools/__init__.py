"""Helpers for working on Goodguess. They are not part of the installed package."""
