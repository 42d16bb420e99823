"""A class's own statuses, and reading marks from files that were made elsewhere."""
