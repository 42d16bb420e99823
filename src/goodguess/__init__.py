"""Three guessing games in one local app. docs/reference/promises.md lists what is public."""

__all__: list[str] = []
__version__ = "0.2.0"
