"""The classic game's answers after up to two guesses, as `python -m tools.opening_book` found them.

Positions that differ only in the names of digits, or the order of places or turns, share an entry.
"""

import json
import string
from collections.abc import Sequence
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Rules

RULES = Rules()
DEPTH = 2
PATH = Path(__file__).with_name("book.json")


class Standard(NamedTuple):
    """A position's standard form, with its places and its digits in their new order."""

    key: str
    places: tuple[int, ...]
    digits: str


def look_up(rules: Rules, turns: Sequence[Turn]) -> tuple[str, int] | None:
    """A best guess and the least total, if the position is in the book."""
    if rules != RULES or len(turns) > DEPTH:
        return None
    form = standard(turns)
    if not (entry := entries().get(form.key)):
        return None
    guess, total = entry
    by_place = dict(zip(form.places, guess, strict=True))
    return "".join(form.digits[int(by_place[place])] for place in range(RULES.length)), total


def standard(turns: Sequence[Turn]) -> Standard:
    def form(order: Sequence[Turn], places: tuple[int, ...]) -> Standard:
        moved = ["".join(guess[place] for place in places) for guess, _ in order]
        digits = "".join(dict.fromkeys("".join(moved) + string.digits))
        renaming = str.maketrans(digits, string.digits)
        pairs = zip(moved, order, strict=True)
        return Standard(
            " ".join(f"{g.translate(renaming)}={t.reply}" for g, t in pairs), places, digits
        )

    return min(
        form(order, places)
        for order in permutations(turns)
        for places in permutations(range(RULES.length))
    )


@cache
def entries() -> dict[str, tuple[str, int]]:
    return {key: (guess, total) for key, (guess, total) in json.loads(PATH.read_bytes()).items()}
