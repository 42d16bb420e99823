"""Working through stored games several at a time, without one of them holding up the rest."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from django.db.models import QuerySet

from goodguess.mines.rules.recording import Recording
from goodguess.web.mines.models import StoredGame, Summary
from goodguess.web.mines.services.engine import ENGINE
from goodguess.web.shared.engines import Lost

T = TypeVar("T")
Job = Callable[[list[Recording]], list[T]]

# Forty Expert boards, or two of the largest.
BATCH_CELLS = 20_000
BATCH_GAMES = 40


def first_of(waiting: QuerySet[Summary]) -> list[StoredGame]:
    """As many games as make one batch."""
    batch, cells = [], 0
    for summary in waiting.select_related("game")[:BATCH_GAMES]:
        if cells < BATCH_CELLS:
            batch.append(summary.game)
            cells += summary.field.area
    return batch


def results(
    job: Job[T], games: list[StoredGame], run: Callable[[Callable[[], list[T]]], list[T]]
) -> list[T | None]:
    """What `job` makes of each game, or None for one that kills or overruns a worker by itself."""
    recordings = [game.recording() for game in games]
    try:
        return [*run(partial(job, recordings))]
    except Lost:
        ENGINE.wait()  # If the engine cannot even start, this raises, and no game is blamed.
        return [_alone(job, recording) for recording in recordings]


def _alone(job: Job[T], recording: Recording) -> T | None:
    try:
        return ENGINE.run_long(partial(job, [recording]))[0]
    except Lost:
        return None
