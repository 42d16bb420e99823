"""Three guessing games in one local app. docs/reference.md lists what is public."""

__version__ = "0.1.0"
