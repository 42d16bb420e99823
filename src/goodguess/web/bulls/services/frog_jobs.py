"""The frog's thinking, which runs in the engine's worker."""

from typing import NamedTuple

from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Rules
from goodguess.text import Message, counted
from goodguess.workers import time_limit

SECONDS = 2


class Thought(NamedTuple):
    """No secret remains when the replies contradict each other. A win leaves no guess to make."""

    words: Message
    remaining: int
    guess: str = ""
    suspects: tuple[int, ...] = ()


def think(rules: Rules, turns: tuple[Turn, ...]) -> Thought:
    from goodguess.bulls.coach import advise
    from goodguess.bulls.position import Contradiction

    try:
        advice = advise(rules, turns, time_limit(SECONDS))
    except Contradiction as error:
        return Thought(_blame(error.suspects), 0, suspects=error.suspects)
    if advice.expected:
        return Thought(advice.reason, advice.remaining, advice.guess)
    count = [turn.guess for turn in turns].index(advice.guess) + 1
    found = counted(
        "It is {secret}! That took {n} guess.",
        "It is {secret}! That took {n} guesses.",
        count,
        secret=advice.guess,
    )
    return Thought(found, 1)


def _blame(suspects: tuple[int, ...]) -> Message:
    if not suspects:
        return Message("No secret fits these replies. At least two of them are wrong.")
    if len(suspects) == 1:
        return Message("No secret fits these replies. Reply {n} may be wrong.", n=suspects[0] + 1)
    return Message(
        "No secret fits these replies. One of replies {numbers} may be wrong.",
        numbers=[index + 1 for index in suspects],
    )
