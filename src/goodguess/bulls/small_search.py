"""The exact search in NumPy alone, for small positions before the kernels are compiled."""

from functools import cache

import numpy as np

from goodguess.bulls.codes import Array, Codes
from goodguess.bulls.search import Best
from goodguess.first_use import Tick

_NO_BAR = 1 << 28


class SmallSearch:
    """It answers as `Search` does. A part is an array of the table's rows, and a guess a column."""

    best_so_far = None

    def __init__(self, codes: Codes, secrets: Array, tick: Tick) -> None:
        self._secrets, self._replies, self._tick = secrets, len(codes.replies), tick
        self._all, rows = np.arange(len(codes)), []
        for secret in secrets.tolist():
            tick()
            rows.append(codes.scores(secret, self._all).astype(np.uint8))
        self._table = np.array(rows)
        self._keys = np.random.default_rng(0).integers(1 << 48, size=len(secrets))
        self._known: dict[bytes, tuple[int, bool]] = {}  # A bound, and whether it is the total.

    def best(self, secrets: Array, history: list[int]) -> Best:
        inside, part = self.best_inside(secrets, history), np.searchsorted(self._secrets, secrets)
        guesses = self._distinct(part, self._all)
        return self._best_of(part, guesses, guesses, inside.total) or inside

    def best_inside(self, secrets: Array, history: list[int]) -> Best:
        part = np.searchsorted(self._secrets, secrets)
        best = self._best_of(part, secrets, self._distinct(part, self._all), _NO_BAR)
        assert best
        return best

    def total(self, secrets: Array, history: list[int], guess: int) -> int:
        part = np.searchsorted(self._secrets, secrets)
        return self._after(part, guess, self._distinct(part, self._all), _NO_BAR)

    def _best_of(self, part: Array, tried: Array, guesses: Array, bar: int) -> Best | None:
        """The best of `tried`, if it is under the bar. Any of `guesses` may follow it."""
        bounds, best = self._bounds(part, tried), None
        for index in np.argsort(bounds, kind="stable"):
            if bounds[index] >= bar:
                break
            if (total := self._after(part, int(tried[index]), guesses, bar)) < bar:
                best, bar = Best(int(tried[index]), total), total
        return best

    def _after(self, part: Array, guess: int, guesses: Array, bar: int) -> int:
        """The total with this guess first, or `bar` or more if it is."""
        self._tick()
        replies = self._table[part, guess]
        sizes = np.bincount(replies).tolist()[1:]
        parts = [part[replies == reply] for reply, size in enumerate(sizes, 1) if size > 2]
        total = len(part) + sum(2 * size - 1 for size in sizes if size)
        for each in parts:
            if total < bar:
                total += self._first_look(each, guesses)[0] - (2 * len(each) - 1)
        for each in sorted(parts, key=len):
            if total < bar:
                others = total - self._known[each.tobytes()][0]
                total = others + self._least(each, guesses, bar - others)
        return total

    def _least(self, part: Array, guesses: Array, bar: int) -> int:
        bound, exact = self._known[part.tobytes()]
        if not exact and bound < bar:
            guesses = self._distinct(part, guesses)
            best = self._best_of(part, guesses, guesses, bar)
            bound = best.total if best else bar
            self._known[part.tobytes()] = bound, bool(best)
        return bound

    def _first_look(self, part: Array, guesses: Array) -> tuple[int, bool]:
        if (key := part.tobytes()) not in self._known:
            # A guess that cannot win costs two guesses a secret, so one that can may settle it.
            size, rows = len(part), self._table[part]
            inside = int(_most_parts(rows[:, self._secrets[part]]))
            if inside >= size - 1:
                self._known[key] = 3 * size - 1 - inside, True
            elif size <= self._replies:
                most = max(_most_parts(rows[:, guesses]), inside + 1)
                self._known[key] = 3 * size - most, most >= size - 1
            else:
                self._known[key] = int(self._bounds(part, guesses).min()), False
        return self._known[key]

    def _bounds(self, part: Array, guesses: Array) -> Array:
        """At least what each guess costs. One that tells nothing is ruled out."""
        self._tick()
        places = self._table[part][:, guesses] + self._replies * np.arange(len(guesses))
        counts = np.bincount(places.ravel(), minlength=self._replies * len(guesses))
        sizes = counts.reshape(len(guesses), -1)[:, 1:]
        bounds: Array = len(part) + _floors(len(part), self._replies - 1)[sizes].sum(axis=1)
        return bounds

    def _distinct(self, part: Array, guesses: Array) -> Array:
        """One guess for each way to split the part."""
        prints = self._keys[part] @ self._table[part][:, guesses]
        return guesses[np.unique(prints, return_index=True)[1]]


def _most_parts(replies: Array) -> int:
    seen = np.bitwise_or.reduce(np.left_shift(np.int32(1), replies), axis=0)
    return int(np.bitwise_count(seen).max())


@cache
def _floors(whole: int, branches: int) -> Array:
    """By a part's size: one secret is found at once, `branches` by the next guess, and so on."""
    sizes, level = np.arange(whole + 1), 1
    floors = np.zeros_like(sizes)
    while sizes[-1] > 0:
        floors += sizes
        sizes, level = np.maximum(sizes - level, 0), level * branches
    floors[whole] = _NO_BAR
    return floors
