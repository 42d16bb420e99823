"""Each class's planned lessons, and which of them are on today."""
