"""One module for each format of class list."""
