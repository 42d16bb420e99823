"""The exact search from one position, spread over the cores."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import permutations
from typing import NamedTuple, Self, TypeVar

import numpy as np

from goodguess.bulls.codes import Array, Codes
from goodguess.bulls.engine import bounds, search, tables
from goodguess.bulls.engine.scratch import MEMO, Scratch, new_scratch

T = TypeVar("T")
R = TypeVar("R")
# Called often with the work done and to do. It returns True to end the search.
Watch = Callable[[int, int], bool]

_TABLE_BYTES = 450_000_000
_SCORES = 300_000_000
_POLL_SECONDS = 0.02
_THREADS_FROM = 60  # Secrets. A smaller set is solved before a thread could be woken.
_MOST_THREADS = 8
_NO_BAR = 1 << 28


class Stopped(Exception):
    """The watcher ended the search."""


class Best(NamedTuple):
    guess: int
    total: int


class Search:
    """For `secrets` and any part of them. `history` is always the guesses that led to a set."""

    def __init__(self, codes: Codes, secrets: Array, guesses: Array, table: tables.Table, watch: Watch) -> None:
        self.codes, self._secrets, self._guesses, self._table = codes, secrets, guesses, table
        self._watch, self._progress = watch, (0, 0)
        self._memo, self._stop = np.zeros(MEMO, np.int64), np.zeros(1, np.int64)
        self._local = threading.local()
        self._pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS))
        places = np.array(list(permutations(range(codes.rules.length))))
        self._mirrors = np.full((len(places), 16), -1, np.int8)
        self._mirrors[:, : codes.rules.length] = places
        self.best_so_far: Best | None = None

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
        """Of the best guesses, one that could win if there is any, and then the most promising."""
        if len(secrets) <= 2:
            return Best(int(secrets[0]), 2 * len(secrets) - 1)
        self.best_so_far = None
        ranked = self._ranked(secrets, history)
        best = self.best_so_far = Best(ranked[0][0], self.total(secrets, history, ranked[0][0]))
        inside = set(secrets.tolist())
        order = {guess: (guess not in inside, rank) for rank, (guess, _) in enumerate(ranked)}

        def bar(guess: int) -> int:
            return best.total + (order[guess] < order[best.guess])

        def challenge(guess: int, least: int) -> tuple[int, int | None]:
            limit = bar(guess)
            total = self._solve(secrets, history, limit, guess) if least < limit else limit
            return guess, total if total < limit else None

        rivals = [(guess, least) for guess, least in ranked[1:] if least < bar(guess)]
        if len(rivals) > 50:
            # One call that finds the total spares thousands of calls from Python.
            (total,) = self._map(lambda _: self._solve(secrets, history, best.total), [0], secrets)
            if total < best.total:
                best = Best(best.guess, total + 1)
                order[best.guess] = (False, -1)
            rivals = [rival for rival in rivals if rival[1] <= total and bar(rival[0]) > total]
        for guess, total in self._map(lambda rival: challenge(*rival), rivals, secrets):
            if total is not None and total < bar(guess):
                best = self.best_so_far = Best(guess, total)
        return best

    def total(self, secrets: Array, history: list[int], guess: int) -> int:
        """With this guess first, and best play after it."""
        parts = self.codes.split(guess, secrets)
        parts.pop(self.codes.replies[tables.WIN], None)
        largest_first = sorted(parts.values(), key=len, reverse=True)
        totals = self._map(lambda part: self._solve(part, [*history, guess], _NO_BAR), largest_first, secrets)
        return len(secrets) + sum(totals)

    def _map(self, work: Callable[[T], R], items: Iterable[T], secrets: Array) -> Iterator[R]:
        """Kernels cannot be interrupted, so long ones run in threads while this one keeps watch."""
        if self._watch(*self._progress):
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
        column = search.ANY if first is None else int(np.searchsorted(self._guesses, first))
        total = search.least_total(self._table, self._scratch(secrets), self.codes.digits[history], len(secrets), bar, column)
        if self._stop[0]:
            raise Stopped
        return total

    def _ranked(self, secrets: Array, history: list[int]) -> list[tuple[int, int]]:
        """One guess of each kind with its lower bound, the most promising first."""
        scratch = self._scratch(secrets)
        count = search.ranked(self._table, scratch, self.codes.digits[history], len(secrets))
        columns = np.sort(scratch.queue[0, :count]) & (1 << bounds.GUESS_BITS) - 1
        return list(zip(self._guesses[columns].tolist(), scratch.low[0, columns].tolist(), strict=True))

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
    return guesses, tables.Table(by_secret, by_guess, bit << by_secret, own, digits, keys, len(codes.replies))
