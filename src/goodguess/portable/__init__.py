"""What only the bundled program runs. docs/portable.md describes it."""
