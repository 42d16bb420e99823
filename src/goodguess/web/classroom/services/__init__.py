"""What can be done with a class. Views and commands call these; only these write."""
