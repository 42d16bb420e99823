"""Turning away a flood of requests. It spares this process's time, so no other need know of it."""

import threading
from collections.abc import Hashable
from time import monotonic

from goodguess.web.accounts.rate_limits import Limit

REQUESTS = Limit(burst=2_000, seconds=1 / 400)
MOST_CLIENTS = 5_000

_buckets: dict[Hashable, tuple[float, float]] = {}
_lock = threading.Lock()


def count(client: Hashable) -> None:
    """Raises `TooOften` past the limit."""
    with _lock:
        now = monotonic()
        tokens, then = _buckets.get(client, (REQUESTS.burst, now))
        _buckets[client] = REQUESTS.after(tokens, now - then, -1), now
        if len(_buckets) > MOST_CLIENTS:
            del _buckets[next(iter(_buckets))]
