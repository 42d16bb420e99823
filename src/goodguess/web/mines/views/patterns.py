"""The table of what each pattern costs, which the statistics and the drills both show."""

from django.http import HttpRequest
from django.urls import path

from goodguess.mines.training import costs, wording
from goodguess.mines.training.drills import DRILLED
from goodguess.mines.training.patterns import Pattern
from goodguess.web.mines.services import patterns
from goodguess.web.mines.services.history import Selection
from goodguess.web.mines.views import filters
from goodguess.web.shared.actions import Answer, Fields, action


def shown(selection: Selection) -> Answer:
    """What mines/patterns.html takes."""
    rows = [
        {
            "cost": row.cost,
            "title": str(wording.title(row.cost.pattern)),
            "drilled": row.cost.pattern in DRILLED,
            "lost": None if row.cost.pattern is Pattern.ONE_NUMBER else row.seconds_lost,
            "weight": row.weight,
        }
        for row in costs.ranked(patterns.costs_of(selection))
    ]
    return {
        "patterns": rows,
        "costliest": next((row for row in rows if row["drilled"] and row["weight"]), None),
        "latest_games": patterns.LATEST_GAMES,
        "unnamed": patterns.pending(selection),
    }


@action
def name_patterns(request: HttpRequest, fields: Fields) -> Answer:
    selection = filters.read(request.GET)
    patterns.name_batch(selection)
    return {"pending": patterns.pending(selection)}


urlpatterns = [path("patterns/pending/", name_patterns, name="name_patterns")]
