"""Learning names: the quiz and practice."""
