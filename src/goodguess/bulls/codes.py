"""All the codes of some rules, as arrays. A code is its index, and indexes are in numeric order."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np

from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Reply, Rules

Array = np.ndarray[Any, Any]


class Codes:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        digits = np.indices([rules.symbols] * rules.length, np.int8).reshape(rules.length, -1).T
        if not rules.repeats:
            digits = digits[np.diff(np.sort(digits)).all(axis=1)]
        self.digits = np.ascontiguousarray(digits)
        # The two words that engine/tables.py describes.
        self.words = np.zeros((len(digits), 2), np.int64)
        for place in range(rules.length):
            self.words[:, 0] = self.words[:, 0] << 4 | digits[:, place]
        for digit in range(rules.symbols):
            self.words[:, 1] |= (1 << (digits == digit).sum(axis=1)) - 1 << 6 * digit
        self.replies = [
            Reply(rules.length - wrong, wrong - absent)
            for wrong in range(rules.length + 1)
            for absent in range(wrong == 1, wrong + 1)
        ]

    def __len__(self) -> int:
        return len(self.digits)

    def text(self, code: int) -> str:
        return f"{self.words[code, 0]:0{self.rules.length}x}"

    def index(self, text: str) -> int:
        return int(np.searchsorted(self.words[:, 0], int(text, 16)))

    def scores(self, guess: int | Array, secrets: Array) -> Array:
        """Each secret's reply, as an index into `replies`. A column of guesses gives a row each."""
        differ = self.words[secrets, 0] ^ self.words[guess, 0]
        differ |= differ >> 2
        wrong = np.bitwise_count((differ | differ >> 1) & 0x111111)
        absent = self.rules.length - np.bitwise_count(self.words[secrets, 1] & self.words[guess, 1])
        found: Array = wrong * (wrong + 1) // 2 + absent - (wrong > 0)
        return found

    def split(self, guess: int, secrets: Array) -> dict[Reply, Array]:
        """The secrets by their reply, the win first."""
        scores = self.scores(guess, secrets)
        return {self.replies[n]: secrets[scores == n] for n in np.bincount(scores).nonzero()[0]}

    def fitting(self, turns: Iterable[Turn]) -> Array:
        secrets = np.arange(len(self))
        for guess, reply in turns:
            wanted = self.replies.index(reply) if reply in self.replies else -1
            secrets = secrets[self.scores(self.index(guess), secrets) == wanted]
        return secrets


@lru_cache(maxsize=2)
def codes_of(rules: Rules) -> Codes:
    return Codes(rules)
