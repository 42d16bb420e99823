"""What Bulls and Cows stores."""

from goodguess.web.bulls.models.coaching import PencilMark, Review
from goodguess.web.bulls.models.duels import Duel, DuelRound
from goodguess.web.bulls.models.frog import FrogGame
from goodguess.web.bulls.models.matches import Guess, Match, Mode

__all__ = ["Duel", "DuelRound", "FrogGame", "Guess", "Match", "Mode", "PencilMark", "Review"]
