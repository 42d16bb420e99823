"""What can be done with stored games."""
