"""Working through stored games several at a time, without one of them holding up the rest."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from goodguess.mines.rules.recording import Recording
from goodguess.web.mines.models import StoredGame
from goodguess.web.mines.services.engine import ENGINE
from goodguess.web.shared.engines import Lost

T = TypeVar("T")
Job = Callable[[list[Recording]], list[T]]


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
