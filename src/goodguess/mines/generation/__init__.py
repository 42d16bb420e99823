"""Making boards: in each mode, for a date, or from a game ID."""
