"""The `goodguess` command. Each module parses, calls and prints for one group."""
