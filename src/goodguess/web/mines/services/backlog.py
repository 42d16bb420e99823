"""The slow part of each summary, worked out in the worker once a page wants it."""

from django.db.models import QuerySet

from goodguess.mines.review.appraisal import appraise
from goodguess.web.mines.models import Summary
from goodguess.web.mines.services import batches
from goodguess.web.mines.services.engine import ENGINE
from goodguess.web.mines.services.history import Selection
from goodguess.web.shared.db import writing

# Forty Expert boards, or two of the largest.
BATCH_CELLS = 20_000
BATCH_GAMES = 40


def pending(selection: Selection) -> int:
    return _waiting(selection).count()


def appraise_batch(selection: Selection) -> None:
    """One batch, from the newest games."""
    batch, cells = [], 0
    for summary in _waiting(selection).reverse().select_related("game")[:BATCH_GAMES]:
        if cells < BATCH_CELLS:
            batch.append(summary.game)
            cells += summary.field.area
    if not batch:
        return
    appraisals = batches.results(appraise, batch, ENGINE.run_long)
    with writing():
        for game, appraisal in zip(batch, appraisals, strict=True):
            row = Summary.objects.filter(game=game)
            if not appraisal:
                row.update(zini=0)
                continue
            measures, zini, loss = appraisal
            row.update(
                solved=measures.solved,
                left=measures.left,
                right=measures.right,
                chords=measures.chords,
                zini=zini,
                cause=loss or "",
            )


def _waiting(selection: Selection) -> QuerySet[Summary]:
    return selection.games().filter(zini=None)
