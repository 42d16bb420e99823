"""The list of classes, a class's own page, and its terms."""
