"""Who comes up in a name quiz and in a roll call."""

from goodguess.classroom.sampling import draw, roll_chances

__all__ = ["draw", "roll_chances"]
