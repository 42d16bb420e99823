"""What can be said of a guess without going through the secrets."""

from collections.abc import Sequence
from typing import NamedTuple

from goodguess.bulls.game import Turn
from goodguess.bulls.rules import score
from goodguess.text import Message


class Grade(NamedTuple):
    name: Message
    mark: str  # As in chess.
    tone: str


def grade(loss: float, exact: bool) -> Grade:
    """By the guesses that a move lost. An estimate is never called the best."""
    if exact and not loss:
        return Grade(Message("Best guess"), "!", "good")
    if loss < 0.1:
        return Grade(Message("Good guess"), "", "good")
    if loss < 0.3:
        return Grade(Message("Loose guess"), "?!", "warn")
    if loss < 0.7:
        return Grade(Message("Weak guess"), "?", "warn")
    return Grade(Message("Costly guess"), "??", "bad")


def contradiction(turns: Sequence[Turn]) -> Message | None:
    """Why the last guess could not have been the secret: the first reply that rules it out."""
    for n, (earlier, reply) in enumerate(turns[:-1], 1):
        if (instead := score(turns[-1].guess, earlier)) != reply:
            return Message(
                "{guess} could not be the answer: guess {n}, {earlier}, would have got {instead}, "
                "but got {reply}.",
                guess=turns[-1].guess,
                n=n,
                earlier=earlier,
                instead=str(instead),
                reply=str(reply),
            )
    return None
