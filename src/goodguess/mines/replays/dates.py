"""When a game was played. A date without a zone is by the player's own clock."""

import re
from contextlib import suppress
from datetime import UTC, datetime

_DAY_FIRST = re.compile(r"(\d\d?)[./](\d\d?)[./](\d{4})[. ](\d\d?):(\d\d?):(\d\d?)")
_YEARS = range(1990, 2200)


def from_epoch(count: int) -> datetime | None:
    """Programs count seconds, milliseconds or microseconds. Only one gives a likely year."""
    for per_second in (1, 1000, 1_000_000):
        with suppress(ValueError, OverflowError, OSError):
            if when := _likely(datetime.fromtimestamp(count // per_second, UTC)):
                return when
    return None


def from_text(raw: bytes) -> datetime | None:
    text = raw[:60].decode("ascii", "replace").strip()
    if text.isdecimal():
        return from_epoch(int(text))
    with suppress(ValueError):
        if found := _DAY_FIRST.match(text):
            day, month, year, hour, minute, second = map(int, found.groups())
            return _likely(datetime(year, month, day, hour, minute, second))  # noqa: DTZ001
        return _likely(datetime.fromisoformat(text))
    return None


def _likely(when: datetime) -> datetime | None:
    return when if when.year in _YEARS else None
