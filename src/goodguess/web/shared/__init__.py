"""What the games have in common: the page frame, the design system and small helpers."""
