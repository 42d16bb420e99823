"""The review of a finished game, worked out once and then stored as `match.review`."""

from functools import partial

from django.db.models import QuerySet

from goodguess.text import BadInput
from goodguess.web.bulls.models import Match, Review
from goodguess.web.bulls.services import coach_jobs, play
from goodguess.web.bulls.services.engine import ENGINE
from goodguess.web.shared.db import writing


def reviewable() -> QuerySet[Match]:
    return Match.objects.exclude(outcome="").filter(guess_count__gt=0)


def review(match_id: int) -> Review:
    """It may take seconds or raise `Warming`, so call it from an action, outside `writing()`."""
    match = reviewable().filter(id=match_id).first()
    if not match:
        raise BadInput("Only a finished game has a review.")
    if stored := Review.objects.filter(match=match).first():
        return stored
    moves = ENGINE.run_long(partial(coach_jobs.review, play.load(match).game))
    totals = {
        "loss": sum(move["loss"] for move in moves),
        "luck": sum(move["luck"] for move in moves),
        "exact": all(move["exact"] for move in moves),
        "moves": moves,
    }
    with writing():
        return Review.objects.get_or_create(match=match, defaults=totals)[0]
