"""What statistics keep of a game, beyond what is known the moment it ends."""

from collections.abc import Iterable
from typing import NamedTuple

from goodguess.mines.review.metrics import Measures, measure
from goodguess.mines.review.moves import Loss, review
from goodguess.mines.review.zini import zini
from goodguess.mines.rules.recording import Recording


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
