"""What a worker is asked to do. Only the worker then loads the readers and their libraries."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from goodguess.classroom.roster.types import Choices, Entry, Roster, Source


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


def photo(source: Source) -> bytes:
    from goodguess.classroom.roster.photos import normalize

    return normalize.prepare(source)
