"""What each pattern costs over a player's latest games."""

from dataclasses import replace

from django.db.models import QuerySet, Sum

from goodguess.mines.training import costs, needs
from goodguess.mines.training.costs import Cost
from goodguess.mines.training.patterns import Pattern
from goodguess.web.mines.models import PatternCost, Summary
from goodguess.web.mines.services import batches
from goodguess.web.mines.services.engine import ENGINE
from goodguess.web.mines.services.history import Selection
from goodguess.web.shared.db import writing

# Habits change, so older games are left out.
LATEST_GAMES = 500


def costs_of(selection: Selection) -> list[Cost]:
    rows = PatternCost._base_manager.filter(game__in=_latest(selection)).values_list("pattern")
    sums = rows.annotate(Sum("moves"), Sum("ms"), Sum("mistakes")).order_by("pattern")
    return [Cost(Pattern(pattern), *map(int, figures)) for pattern, *figures in sums]


def pending(selection: Selection) -> int:
    return _waiting(selection).count()


def name_batch(selection: Selection) -> None:
    """One batch, from the newest games. A game that is too much for the engine adds nothing."""
    if not (batch := batches.first_of(_waiting(selection).order_by("-finished", "-pk"))):
        return
    results = batches.results(needs.of_games, batch, ENGINE.run_long)
    with writing():
        for game, found in zip(batch, results, strict=True):
            # While the engine thought, another page may have done this game, or deleted it.
            if Summary.objects.filter(game=game, patterns_named=False).update(patterns_named=True):
                tally = costs.tally(found or [], longest_ms=costs.LONGEST_THOUGHT_MS)
                PatternCost.objects.bulk_create(PatternCost(game=game, **vars(c)) for c in tally)


def _latest(selection: Selection) -> QuerySet[Summary, int]:
    """The keys are the player's own, so what is looked up by them need not name the owner again.
    If it did, SQLite would walk all of their games."""
    unaided = replace(selection, aided=False).games()
    return unaided.reverse().values_list("pk", flat=True)[:LATEST_GAMES]


def _waiting(selection: Selection) -> QuerySet[Summary]:
    return Summary._base_manager.filter(pk__in=_latest(selection), patterns_named=False)
