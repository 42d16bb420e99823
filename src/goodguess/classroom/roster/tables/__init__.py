"""Finding the students in a table of text."""
