"""Cold calls, groups and the seating chart."""
