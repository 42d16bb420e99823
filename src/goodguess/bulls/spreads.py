"""How many guesses best play takes, as `python -m tools.optimal_spreads` found."""

import json
from functools import cache
from pathlib import Path

from goodguess.bulls.rules import Rules

PATH = Path(__file__).with_name("spreads.json")


def optimal_spread(rules: Rules) -> list[int] | None:
    """How many secrets one optimal strategy finds in 1, 2, 3… guesses, if it has been worked out.

    Other optimal strategies have the same mean, but may spread a little differently.
    """
    return _entries().get(key(rules))


def key(rules: Rules) -> str:
    return f"{rules.length} of {rules.symbols}" + (", repeats" if rules.repeats else "")


@cache
def _entries() -> dict[str, list[int]]:
    return dict(json.loads(PATH.read_bytes()))
