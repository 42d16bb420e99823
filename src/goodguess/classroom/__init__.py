"""Who comes up in a name quiz and in a roll call."""

from goodguess.classroom.quiz import quiz_chances
from goodguess.classroom.sampling import draw, roll_chances

__all__ = ["draw", "quiz_chances", "roll_chances"]
