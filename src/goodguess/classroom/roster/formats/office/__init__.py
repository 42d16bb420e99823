"""What the readers of spreadsheets and Word documents have in common."""
