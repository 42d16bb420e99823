"""Classes, the name quiz and the roll call."""
