"""Importing a class list: drafts, the preview, saving and undoing."""
