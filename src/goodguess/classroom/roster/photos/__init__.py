"""Giving photos to students, and making them ready to store."""
