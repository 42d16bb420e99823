"""The exact search from one position, spread over the cores."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import permutations
from typing import NamedTuple, Self, TypeVar

import numpy as np

from goodguess.bulls.codes import Array, Codes
from goodguess.bulls.engine import bounds, search, tables
from goodguess.bulls.engine.scratch import MEMO, Scratch, new_scratch
from goodguess.bulls.watching import Stopped, Watch
from goodguess.cores import cores

T = TypeVar("T")
R = TypeVar("R")

_TABLE_BYTES = 450_000_000
_SCORES = 300_000_000
_POLL_SECONDS = 0.02
_THREADS_FROM = 60  # Secrets. A smaller set is solved before a thread could be woken.
_MOST_THREADS = 8
_HUGE = 1000  # A part of more secrets would keep one thread busy long after the others were done.
_FEW_GUESSES = 100
_NO_BAR = 1 << 28


class Best(NamedTuple):
    guess: int
    total: int


class Search:
    """For `secrets` and any part of them. `history` is always the guesses that led to a set."""

    def __init__(
        self, codes: Codes, secrets: Array, guesses: Array, table: tables.Table, watch: Watch
    ) -> None:
        self.codes, self._secrets, self._guesses, self._table = codes, secrets, guesses, table
        self._watch, self._progress = watch, (0, 0)
        self._memo, self._stop = np.zeros(MEMO, np.int64), np.zeros(1, np.int64)
        self._local = threading.local()
        self._pool = ThreadPoolExecutor(min(cores(), _MOST_THREADS))
        places = np.array(list(permutations(range(codes.rules.length))))
        self._mirrors = np.full((len(places), 16), -1, np.int8)
        self._mirrors[:, : codes.rules.length] = places
        self.best_so_far: Best | None = None  # For all of `secrets`.
        # Compile now, before the watcher is first called and starts its clock.
        self._ranked(secrets[:1], [])
        self._solve(secrets[:1], [], _NO_BAR, int(secrets[0]))

    @classmethod
    def of(cls, codes: Codes, secrets: Array, watch: Watch) -> Self | None:
        """None where the table of replies would be too large."""
        found = _tabulate(codes, secrets)
        return cls(codes, secrets, *found, watch) if found else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop[0] = 1
        self._pool.shutdown(cancel_futures=True)

    def best(self, secrets: Array, history: list[int]) -> Best:
        """A best guess: one that could win, if any of the best could."""
        if len(secrets) <= 2:
            return Best(int(secrets[0]), 2 * len(secrets) - 1)
        guesses, least = self._ranked(secrets, history)
        best = Best(int(guesses[0]), self.total(secrets, history, int(guesses[0])))
        self._note(secrets, best)
        rivals = guesses[1:][least[1:] < best.total].tolist()
        # If few guesses are left to try, each gets a thread. For many, one call is quicker.
        jobs: list[int | None] = rivals if len(rivals) <= _FEW_GUESSES else [None]

        def challenge(guess: int | None) -> Best | None:
            return self._beat(secrets, history, best.total, guess)

        for found in self._map(challenge, jobs, secrets):
            if found and found.total < best.total:
                best = found
        inside = np.isin(guesses, secrets)
        if best.guess in guesses[inside]:
            return best
        hopeful = guesses[inside & (least <= best.total)].tolist()
        return self._best_of(secrets, history, hopeful, best.total + 1, first=True) or best

    def best_inside(self, secrets: Array, history: list[int]) -> Best | None:
        """The best of the guesses that could win."""
        return self._best_of(secrets, history, secrets.tolist(), _NO_BAR, first=False)

    def total(self, secrets: Array, history: list[int], guess: int) -> int:
        """With this guess first, and best play after it."""
        parts = self.codes.split(guess, secrets)
        parts.pop(self.codes.replies[tables.WIN], None)
        after, total = [*history, guess], len(secrets)
        total += sum(self.best(part, after).total for part in parts.values() if len(part) > _HUGE)
        others = sorted(
            (part for part in parts.values() if len(part) <= _HUGE), key=len, reverse=True
        )
        return total + sum(
            self._map(lambda part: self._solve(part, after, _NO_BAR), others, secrets)
        )

    def _best_of(
        self, secrets: Array, history: list[int], guesses: list[int], bar: int, first: bool
    ) -> Best | None:
        def work(_: None) -> Best | None:
            best = None
            for guess in guesses:
                best = self._beat(secrets, history, best.total if best else bar, guess) or best
                if best and first:
                    break
            return best

        return next(self._map(work, [None], secrets))

    def _beat(self, secrets: Array, history: list[int], bar: int, guess: int | None) -> Best | None:
        """This guess, or with None the best of all, if its total is under the bar."""
        found = self._scratch(secrets).found
        found[1] = bar
        try:
            self._solve(secrets, history, bar, guess)
        finally:
            best = Best(int(self._guesses[found[0]]), int(found[1])) if found[1] < bar else None
            self._note(secrets, best)
        return best

    def _note(self, secrets: Array, best: Best | None) -> None:
        known = self.best_so_far
        if (
            best
            and len(secrets) == len(self._secrets)
            and not (known and known.total <= best.total)
        ):
            self.best_so_far = best

    def _map(self, work: Callable[[T], R], items: Iterable[T], secrets: Array) -> Iterator[R]:
        """Kernels cannot be interrupted, so long ones run in threads while this one keeps watch."""
        if self._stop[0] or self._watch(*self._progress):
            raise Stopped
        if len(secrets) < _THREADS_FROM:
            yield from map(work, items)
            return
        futures = [self._pool.submit(work, item) for item in items]
        for future in futures:
            while not wait([future], _POLL_SECONDS).done:
                self._progress = sum(each.done() for each in futures), len(futures)
                self._stop[0] |= self._watch(*self._progress)
            yield future.result()

    def _solve(self, secrets: Array, history: list[int], bar: int, first: int | None = None) -> int:
        if len(secrets) <= 2 and first is None:
            return 2 * len(secrets) - 1
        column = search.ANY if first is None else int(np.searchsorted(self._guesses, first))
        total = search.least_total(
            self._table,
            self._scratch(secrets),
            self.codes.digits[history],
            len(secrets),
            bar,
            column,
        )
        if self._stop[0]:
            raise Stopped
        return total

    def _ranked(self, secrets: Array, history: list[int]) -> tuple[Array, Array]:
        """One guess of each kind and its lower bound, the most promising first."""
        scratch = self._scratch(secrets)
        count = search.ranked(self._table, scratch, self.codes.digits[history], len(secrets))
        columns = np.sort(scratch.queue[0, :count]) & (1 << bounds.GUESS_BITS) - 1
        return self._guesses[columns], scratch.low[0, columns]

    def _scratch(self, secrets: Array) -> Scratch:
        if not hasattr(self._local, "scratch"):
            self._local.scratch = new_scratch(self._table, self._memo, self._stop)
        scratch: Scratch = self._local.scratch
        scratch.pile[0, : len(secrets)] = np.searchsorted(self._secrets, secrets)
        scratch.mirrors[0, : len(self._mirrors)] = self._mirrors
        scratch.state[0, :2] = len(self._mirrors), 0
        return scratch


def _tabulate(codes: Codes, secrets: Array) -> tuple[Array, tables.Table] | None:
    if len(codes) * len(secrets) > _SCORES:
        return None
    length, words = codes.rules.length, codes.words[secrets]
    keys = np.random.default_rng(0).integers(-(2**63), 2**63, len(secrets), np.int64)
    prints = np.empty(len(codes), np.int64)
    tables.fingerprint(codes.words, words, length, keys, prints)
    # The smallest of each kind is kept, which is also the one that the test of symmetry keeps.
    guesses = np.sort(np.unique(prints, return_index=True)[1])
    bit = np.uint16(1) if len(codes.replies) <= 16 else np.uint32(1)
    if len(guesses) * len(secrets) * (2 + bit.itemsize) > _TABLE_BYTES:
        return None
    by_secret = np.empty((len(secrets), len(guesses)), np.uint8)
    by_guess = np.empty(by_secret.shape[::-1], np.uint8)
    tables.fill(words, codes.words[guesses], length, by_secret)
    tables.fill(codes.words[guesses], words, length, by_guess)
    own, digits = np.searchsorted(guesses, secrets), codes.digits[guesses]
    bits = np.zeros((len(secrets) + 1, len(guesses)), bit.dtype)
    np.left_shift(bit, by_secret, out=bits[:-1])
    return guesses, tables.Table(by_secret, by_guess, bits, own, digits, keys, len(codes.replies))
