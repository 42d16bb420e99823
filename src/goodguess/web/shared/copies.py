"""The copies of erased rows that may be left outside the tables.

Whatever keeps such copies, as a laptop's backups do, answers these signals.
"""

from pathlib import Path
from typing import Any, Protocol

from django.dispatch import Signal

searching = Signal()
listing = Signal()
scrubbing = Signal()


class Backup(Protocol):
    @property
    def path(self) -> Path: ...


def backups_holding(
    courses: list[int], enrolments: list[int], people: list[tuple[int, str, str]]
) -> list[str]:
    """The file names of the backups that have any of these. A person is (key, name, number)."""
    answers = _ask(searching, rows=(courses, enrolments, people))
    return sorted({name for names in answers for name in names})


def backups() -> list[Backup]:
    return [backup for found in _ask(listing) for backup in found]


def scrub() -> bool:
    """Clear the disk of what has been erased. False if that must be tried again later."""
    return all(_ask(scrubbing))


def _ask(signal: Signal, **arguments: object) -> list[Any]:
    return [answer for _, answer in signal.send(None, **arguments)]
