"""Dealing timed drills, and keeping how they went."""

from datetime import timedelta
from functools import partial
from random import Random

from django.db.models import Count, Q, Sum
from django.utils import timezone

from goodguess.mines import Position
from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.notation import CLOSED
from goodguess.mines.training import answers, costs, drills
from goodguess.mines.training.costs import Cost
from goodguess.mines.training.patterns import Pattern
from goodguess.text import BadInput
from goodguess.web.mines.models import StoredDrill
from goodguess.web.mines.services import patterns
from goodguess.web.mines.services.engine import ENGINE
from goodguess.web.mines.services.history import Selection
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import NotFound

LATEST_ANSWERS = 200
ABANDONED_AFTER = timedelta(days=1)


def results() -> list[Cost]:
    """Of the latest answers."""
    latest = StoredDrill.objects.exclude(ms=None).order_by("-pk").values("pk")[:LATEST_ANSWERS]
    rows = StoredDrill.objects.filter(pk__in=latest).values_list("pattern").order_by("pattern")
    sums = rows.annotate(Count("pk"), Sum("ms"), wrong=Count("pk", filter=Q(right=False)))
    return [Cost(Pattern(pattern), *figures) for pattern, *figures in sums]


def chances() -> dict[Pattern, float]:
    return costs.chances(patterns.costs_of(Selection()), results())


def deal(pattern: Pattern | None) -> StoredDrill:
    """With no pattern, the costliest are the likeliest."""
    rng = Random()
    if pattern is None:
        weights = chances()
        [pattern] = rng.choices(list(weights), list(weights.values()))
    position, now = ENGINE.run(partial(drills.deal, pattern, rng)).position, timezone.now()
    with writing():
        StoredDrill.objects.filter(ms=None, dealt__lt=now - ABANDONED_AFTER).delete()
        return StoredDrill.objects.create(
            pattern=pattern, position=str(position), mines=position.field.mines, dealt=now
        )


def find(drill_id: int) -> StoredDrill:
    """A drill of the player who is asking."""
    if drill := StoredDrill.objects.filter(pk=drill_id).first():
        return drill
    raise NotFound("This drill is no longer here. Reload the page for another.")


def answer(drill: StoredDrill, cell: Cell | None, ms: int) -> answers.Judgement:
    """Only a drill's first answer is kept. No cell is giving up."""
    position = Position.parse(drill.position, drill.mines)
    if cell and (cell not in position.field or position.rows[cell[0]][cell[1]] != CLOSED):
        raise BadInput("Choose a closed cell without a flag.")
    judgement = ENGINE.run(partial(answers.judge, Pattern(drill.pattern), position, cell))
    ms = min(max(ms, 0), costs.LONGEST_THOUGHT_MS)
    with writing():
        StoredDrill.objects.filter(pk=drill.pk, ms=None).update(ms=ms, right=judgement.right)
    return judgement
