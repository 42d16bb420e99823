"""Limits on trying a secret. They are counted in a table, so all processes and restarts agree."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from django.db import router, transaction
from django.utils import timezone

from goodguess.web.accounts.models import TokenBucket

FORGOTTEN_AFTER = timedelta(days=1)


class TooOften(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = math.ceil(seconds)


@dataclass(frozen=True)
class Limit:
    """A token bucket: `burst` turns at once, and then one more after each `seconds`."""

    burst: int
    seconds: float

    def after(self, tokens: float, elapsed: float, change: int) -> float:
        """What is left of `tokens` after a refill and the `change`, or else `TooOften`."""
        left = min(self.burst, tokens + max(0, elapsed) / self.seconds) + change
        if left < 0:
            raise TooOften(-left * self.seconds)
        return left


@contextmanager
def attempt(limits: dict[str, Limit]) -> Iterator[None]:
    """Goes around a try that raises if it was wrong. `limits` is keyed by who is counted.

    The turn is taken first and given back on success, so parallel tries cannot exceed a limit.
    """
    _change(limits, -1)
    yield
    _change(limits, 1)


def spend(limits: dict[str, Limit]) -> None:
    """Take a turn that is never given back, for work that is costly even when it is right."""
    _change(limits, -1)


def _change(limits: dict[str, Limit], change: int) -> None:
    with transaction.atomic(using=router.db_for_write(TokenBucket)):
        now = timezone.now()
        for key, limit in sorted(limits.items()):
            bucket, _ = TokenBucket.objects.select_for_update().get_or_create(
                key=key, defaults={"tokens": limit.burst, "updated": now}
            )
            elapsed = (now - bucket.updated).total_seconds()
            bucket.tokens, bucket.updated = limit.after(bucket.tokens, elapsed, change), now
            bucket.save()
        TokenBucket.objects.filter(updated__lt=now - FORGOTTEN_AFTER).delete()
