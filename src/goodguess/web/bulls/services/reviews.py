"""The review of a finished game, worked out once and then stored as `match.review`."""

from functools import partial
from typing import Any

from django.db.models import QuerySet

from goodguess.text import BadInput
from goodguess.web.bulls.models import Match, Review
from goodguess.web.bulls.services import coach_jobs, play
from goodguess.web.bulls.services.engine import ENGINE
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import NotFound


def reviewable() -> QuerySet[Match]:
    return Match.objects.exclude(outcome="").filter(guess_count__gt=0)


def worked_out(match: Match) -> Review | None:
    if not (match.outcome and match.guess_count):
        raise NotFound("Only a finished game has a review.")
    stored = Review.objects.filter(match=match).first()
    return stored if stored and stands(stored.moves) else None


def stands(moves: list[dict[str, Any]]) -> bool:
    """A provisional review does only until the engine is compiled."""
    return not any(move.get("provisional") for move in moves) or ENGINE.is_compiling


def review(match: Match) -> Review:
    """It may be slow or raise `EngineBusy`, so call it from an action, outside `writing()`."""
    if stored := worked_out(match):
        return stored
    if match.easy:  # The search knows only As and Bs, and the colours tell more.
        raise BadInput("The easy game has no figures to work out.")
    moves = ENGINE.run_long(partial(coach_jobs.review, play.load(match).game))
    totals = {
        "loss": sum(move["loss"] for move in moves),
        "luck": sum(move["luck"] for move in moves),
        "exact": all(move["exact"] for move in moves),
        "moves": moves,
    }
    with writing():
        return Review.objects.update_or_create(match=match, defaults=totals)[0]
