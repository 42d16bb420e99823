"""Students, their details and photos, and the tray."""
