"""Check-in by phone, and the spot check that keeps it honest."""
