"""What only the bundled program runs. docs/teachers/installing.md describes it."""
