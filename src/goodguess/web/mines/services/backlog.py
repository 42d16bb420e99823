"""The slow part of each summary, worked out in the worker once a page wants it."""

from django.db.models import QuerySet

from goodguess.mines.review.appraisal import appraise
from goodguess.web.mines.models import Summary
from goodguess.web.mines.services import batches
from goodguess.web.mines.services.engine import ENGINE
from goodguess.web.mines.services.history import Selection
from goodguess.web.shared.db import writing


def pending(selection: Selection) -> int:
    return _waiting(selection).count()


def appraise_batch(selection: Selection) -> None:
    """One batch, from the newest games."""
    if not (batch := batches.first_of(_waiting(selection).reverse())):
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
