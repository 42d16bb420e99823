"""What statistics keep of a game, beyond what is known the moment it ends."""

from collections.abc import Iterable
from typing import NamedTuple

from goodguess.mines.measures import Measures, measure, zini
from goodguess.mines.recording import Recording
from goodguess.mines.review import Loss, review


class Appraisal(NamedTuple):
    measures: Measures
    zini: int
    loss: Loss | None


def appraise(recordings: Iterable[Recording]) -> list[Appraisal]:
    return [_appraise(recording) for recording in recordings]


def _appraise(recording: Recording) -> Appraisal:
    measures = measure(recording)
    loss = None if measures.won else review(recording, since=measures.clicks - 1).loss
    return Appraisal(measures, zini(recording.layout), loss)
