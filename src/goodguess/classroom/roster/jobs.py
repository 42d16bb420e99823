"""What a worker is asked to do. Only the worker then loads the readers and their libraries."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from goodguess.classroom.attendance.types import Sheet
from goodguess.classroom.roster.types import Choices, Entry, Roster, Source
from goodguess.text import Message


def read(
    sources: list[Source],
    scratch: Path,
    choices: Choices,
    members: list[Entry],
    progress: Callable[[int, int], None],
    today: date = date.min,
) -> Roster:
    from goodguess.classroom.roster import pipeline

    return pipeline.read(sources, scratch, choices, members, progress, today)


def marks(sources: list[Source], scratch: Path, encoding: str) -> list[Sheet]:
    from goodguess.classroom.attendance import reading

    return reading.read(sources, scratch, encoding)


def shrink(
    sources: list[Source], scratch: Path, progress: Callable[[int, int], None]
) -> tuple[list[Source], list[Message]]:
    from goodguess.classroom.roster.files.shrink import shrink

    return shrink(sources, scratch, progress)


def copies(
    new: list[Path], stored: list[Path], progress: Callable[[int, int], None]
) -> dict[str, str]:
    from goodguess.classroom.roster.photos import copies

    return copies.find(new, stored, lambda: progress(0, 0))


def photo(source: Source) -> bytes:
    from goodguess.classroom.roster.photos import normalize

    return normalize.prepare(source)
