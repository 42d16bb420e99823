"""What the finished games add up to, for one kind of game at a time."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from django.db.models import Count, Max, Q, QuerySet
from django.utils import timezone

from goodguess.bulls.game import Outcome
from goodguess.bulls.rules import Rules
from goodguess.bulls.spreads import optimal_spread
from goodguess.web.bulls.models import Match, Mode
from goodguess.web.bulls.services.engine import ENGINE

RECENT = 15


class Kind(NamedTuple):
    """Games that can fairly be compared. Digits and pegs are the same game."""

    length: int
    symbols: int
    repeats: bool
    mode: str
    hinted: bool
    easy: bool = False

    @property
    def rules(self) -> Rules:
        return Rules(self.length, self.symbols, self.repeats)

    @property
    def key(self) -> str:
        marks = ["repeats"] * self.repeats + ["hinted"] * self.hinted + ["easy"] * self.easy
        return "-".join([self.mode, str(self.length), str(self.symbols), *marks])


class Streak(NamedTuple):
    current: int
    longest: int


class Bar(NamedTuple):
    """The percentages of the player's games, and of optimal play's, won in so many guesses."""

    guesses: int
    games: int
    share: float
    optimal: float


class Totals(NamedTuple):
    games: int
    wins: int
    streak: Streak
    mean: float | None
    optimal_mean: float | None
    bars: list[Bar]


def kinds() -> dict[Kind, int]:
    """Each kind that has been played and its number of games, the last played first."""
    rows = _finished().values_list(*Kind._fields).annotate(n=Count("id"), last=Max("finished"))
    return {Kind._make(row[:-2]): row[-2] for row in rows.order_by("-last")}


def totals(kind: Kind) -> Totals:
    results = list(_of(kind).values_list("outcome", "guess_count"))
    wins = Counter(count for outcome, count in results if outcome == Outcome.WON)
    # The spread is over secrets drawn at random, and over replies that are only As and Bs.
    chosen = kind.mode in (Mode.SLY, Mode.CHALLENGE)
    spread = None if chosen or kind.easy else optimal_spread(kind.rules)
    optimal = Counter(dict(enumerate(spread or [], 1)))
    bars = [
        Bar(n, wins[n], 100 * wins[n] / len(results), 100 * optimal[n] / (optimal.total() or 1))
        for n in range(1, max([0, *wins, *optimal]) + 1)
    ]
    streak = _streak(outcome == Outcome.WON for outcome, _ in results)
    return Totals(len(results), wins.total(), streak, _mean(wins), _mean(optimal), bars)


def daily_streak(today: date) -> Streak | None:
    """Days in a row whose number was found that day, without a hint. Today counts once over."""
    rows = _finished().filter(day__lte=today).values_list("day", "outcome", "hinted", "finished")
    won = {
        day: outcome == Outcome.WON and not hinted and timezone.localdate(finished) <= day
        for day, outcome, hinted, finished in rows
        if day
    }
    if not won:
        return None
    first = min(won)
    days = (today - first).days + (today in won)
    return _streak(won.get(first + timedelta(n), False) for n in range(days))


def losses(kind: Kind) -> list[float]:
    """Oldest first. A game given up is left out: it had fewer guesses in which to lose."""
    games = _of(kind).exclude(outcome=Outcome.GIVEN_UP).filter(review__isnull=False)
    return list(games.values_list("review__loss", flat=True))


def unreviewed(kind: Kind) -> QuerySet[Match]:
    missing = Q(review__isnull=True)
    if not ENGINE.is_compiling:
        missing |= Q(review__moves__0__provisional=True)
    return _of(kind).filter(missing, guess_count__gt=0, easy=False).reverse()


def recent() -> list[Match]:
    return list(_finished().select_related("review").order_by("-finished", "-id")[:RECENT])


def _finished() -> QuerySet[Match]:
    return Match.objects.exclude(outcome="")


def _of(kind: Kind) -> QuerySet[Match]:
    return _finished().filter(**kind._asdict()).order_by("finished", "id")


def _streak(wins: Iterable[bool]) -> Streak:
    runs = [sum(run) for _, run in groupby(wins)]
    return Streak(runs[-1], max(runs))


def _mean(counts: Counter[int]) -> float | None:
    return fmean(counts.elements()) if counts else None
