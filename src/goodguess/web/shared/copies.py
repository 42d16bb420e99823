"""The copies of erased rows that may be left outside the tables.

Whatever keeps such copies, as a laptop's backups do, answers these signals.
"""

from pathlib import Path
from typing import Protocol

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
    answers = searching.send(None, rows=(courses, enrolments, people))
    return sorted({name for _, names in answers for name in names})


def backups() -> list[Backup]:
    return [backup for _, found in listing.send(None) for backup in found]


def scrub() -> bool:
    """Clear the disk of what has been erased. False if that must be tried again later."""
    return all(done for _, done in scrubbing.send(None))
