"""Pages and actions. Each module has the routes of one feature."""
