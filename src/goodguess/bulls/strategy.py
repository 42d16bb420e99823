"""A whole decision tree, searched afresh."""

from contextlib import nullcontext, suppress
from dataclasses import dataclass
from typing import TypedDict

import numpy as np

from goodguess import first_use
from goodguess.bulls import estimates
from goodguess.bulls.codes import Array, Codes, codes_of
from goodguess.bulls.rules import Rules
from goodguess.bulls.search import Search
from goodguess.bulls.watching import Stopped, Watch, never_stop

# Where guesses are only estimated, each level of the tree gets about this many scores.
_SCORES_A_LEVEL = 100_000_000


class Tree(TypedDict):
    guess: str
    replies: dict[str, "Tree"]  # Without the win.


@dataclass(frozen=True)
class Strategy:
    """`total` and `worst` are always the tree's own. `exact` says that no tree does better."""

    secrets: int
    total: int
    worst: int
    exact: bool
    tree: Tree


def strategy(rules: Rules, watch: Watch = never_stop) -> Strategy:
    codes = codes_of(rules)
    secrets = np.arange(len(codes))
    with first_use.compiling(), Search.of(codes, secrets, watch) or nullcontext() as search:
        grower = _Grower(codes, search)
        tree = grower.grow(secrets, [])
    return Strategy(len(codes), grower.total, grower.worst, grower.search is not None, tree)


class _Grower:
    def __init__(self, codes: Codes, search: Search | None) -> None:
        self.codes, self.search = codes, search
        self.total = self.worst = 0
        self.labels = {reply: str(reply) for reply in codes.replies}

    def grow(self, secrets: Array, history: list[int]) -> Tree:
        guess = self._choose(secrets, history)
        self.total += len(secrets)
        self.worst = max(self.worst, len(history) + 1)
        parts = self.codes.split(guess, secrets) if len(secrets) > 1 else {}
        replies = {
            self.labels[reply]: self.grow(part, [*history, guess])
            for reply, part in sorted(parts.items(), key=lambda pair: pair[0])
            if reply.bulls < self.codes.rules.length
        }
        return {"guess": self.codes.text(guess), "replies": replies}

    def _choose(self, secrets: Array, history: list[int]) -> int:
        if self.search:
            with suppress(Stopped):
                return self.search.best(secrets, history).guess
            self.search = None
        effort = _SCORES_A_LEVEL * len(secrets) // len(self.codes)
        return estimates.guess(self.codes, secrets, effort)
