"""Files for other programs, and pages to print."""
