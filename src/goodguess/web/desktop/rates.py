"""How often a client may ask, and how often it may guess. docs/phone.md states the figures."""

import math
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager

MOST_CLIENTS = 5_000


class TooOften(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = math.ceil(seconds)


class Allowance:
    """A token bucket for each client: `burst` turns at once, refilled at `rate` a second."""

    def __init__(self, burst: int, rate: float, clock: Callable[[], float] = time.monotonic):
        self._burst, self._rate, self._clock = burst, rate, clock
        self._buckets: dict[Hashable, tuple[float, float]] = {}
        self._lock = threading.Lock()

    def take(self, client: Hashable) -> None:
        self._change(client, -1)

    @contextmanager
    def staking(self, client: Hashable) -> Iterator[None]:
        """Takes a turn first, so that parallel attempts cannot overdraw, and keeps it only if the
        attempt is made and fails."""
        self.take(client)
        try:
            yield
        except TooOften:
            self._change(client, 1)
            raise
        self._change(client, 1)

    def _change(self, client: Hashable, turns: int) -> None:
        with self._lock:
            now = self._clock()
            left, then = self._buckets.pop(client, (self._burst, now))
            left = min(self._burst, left + (now - then) * self._rate)
            self._buckets[client] = (left + turns if left + turns >= 0 else left, now)
            if len(self._buckets) > MOST_CLIENTS:
                del self._buckets[next(iter(self._buckets))]  # The one heard from longest ago.
        if left + turns < 0:
            raise TooOften(-(left + turns) / self._rate)


# Behind a proxy everyone has one address, so those who are let in are counted apart.
REQUESTS = Allowance(burst=2_000, rate=400)
STRANGERS_REQUESTS = Allowance(burst=1_000, rate=50)
GUESSES = Allowance(burst=5, rate=1 / 30)
ALL_GUESSES = Allowance(burst=20, rate=1 / 10)


@contextmanager
def guessing(client: str, *, from_network: bool) -> Iterator[None]:
    """Around an attempt at a secret, which raises if it was wrong.

    Only guesses from the network share one allowance, so they cannot use up the computer's own.
    """
    with ExitStack() as stakes:
        stakes.enter_context(GUESSES.staking(client))
        if from_network:
            stakes.enter_context(ALL_GUESSES.staking(None))
        yield
