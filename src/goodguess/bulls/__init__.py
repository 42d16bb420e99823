"""Bulls and Cows: its rules and a game under them. No store, clock or global random state."""

__all__: list[str] = []  # Programs use the `goodguess bulls` commands.
