"""Who comes up in a name quiz, a roll call and a spot check."""

from goodguess.classroom.quiz import quiz_chances
from goodguess.classroom.sampling import draw, roll_chances
from goodguess.classroom.spot_checks import spot_check_chances

__all__ = ["draw", "quiz_chances", "roll_chances", "spot_check_chances"]
