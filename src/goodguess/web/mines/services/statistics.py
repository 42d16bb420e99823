"""What a selection of finished games adds up to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median
from typing import Any

from django.db.models import Case, Field, When

from goodguess.mines.review.moves import Loss
from goodguess.web.mines.models import Summary
from goodguess.web.mines.services.history import Selection

# A few blind clicks on a fresh board are fast, but say nothing of a player's pace.
SHORTEST_LOSS_MS = 3000

# How a game ended, as one number of no declared type: Django would convert any other value row by
# row, which is slow with tens of thousands of games.
_WIN, _FLAGLESS_WIN, _BAD_LUCK, _MISTAKE, _UNJUDGED = range(5)
_ENDING = Case(
    When(won=True, flagless=False, then=_WIN),
    When(won=True, then=_FLAGLESS_WIN),
    When(cause=Loss.BAD_LUCK, then=_BAD_LUCK),
    When(cause=Loss.MISTAKE, then=_MISTAKE),
    default=_UNJUDGED,
    output_field=Field(),
)


@dataclass(frozen=True)
class Bests:
    """Of equal games, the earliest."""

    time: Summary
    speed: Summary
    efficiency: Summary


@dataclass(frozen=True)
class Statistics:
    results: list[bool]
    """Whether each game was won, oldest first."""
    speeds: list[float]
    """Of the wins, and of the losses that lasted. The next two lists are of the wins alone."""
    seconds: list[float]
    efficiencies: list[float]
    with_flags: Bests | None
    flagless: Bests | None
    bad_luck: int
    mistakes: int

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> int:
        return len(self.seconds)

    @property
    def losses(self) -> int:
        return self.games - self.wins

    @property
    def unjudged(self) -> int:
        return self.losses - self.bad_luck - self.mistakes

    @property
    def median_seconds(self) -> float | None:
        return median(self.seconds) if self.seconds else None

    @property
    def streak(self) -> int:
        """The wins since the last loss."""
        return len(self._runs[-1])

    @property
    def longest_streak(self) -> int:
        return max(map(len, self._runs))

    @property
    def _runs(self) -> list[bytes]:
        """The wins between one loss and the next."""
        return bytes(self.results).split(bytes([False]))


def focused(selection: Selection) -> Selection:
    """Unaided games of one field and one mode: where none is chosen, those of the latest game."""
    selection = replace(selection, aided=False, won=None)
    latest = selection.games().last()
    return replace(selection, field=latest.field, mode=latest.mode) if latest else selection


def following_field(selection: Selection) -> Selection:
    """For a level that has just been chosen: the other filters give way if they hide its games."""
    if replace(selection, aided=False).games().exists():
        return selection
    return here_or_imported(Selection(field=selection.field))


def here_or_imported(selection: Selection) -> Selection:
    """The games played here, or the imported ones if the player has no others."""
    here, brought = (
        replace(selection, elsewhere=far, aided=False).games() for far in (False, True)
    )
    return replace(selection, elsewhere=not here.exists() and brought.exists())


def of(selection: Selection) -> Statistics:
    rows = list(selection.games().values_list("pk", "ms", "solved", "clicks", _ENDING))
    endings = [row[-1] for row in rows]
    wins = [row for row in rows if row[-1] <= _FLAGLESS_WIN]
    return Statistics(
        results=[ending <= _FLAGLESS_WIN for ending in endings],
        speeds=[
            1000 * solved / ms
            for _, ms, solved, _, ending in rows
            if solved and ms and (ms >= SHORTEST_LOSS_MS or ending <= _FLAGLESS_WIN)
        ],
        seconds=[ms / 1000 for _, ms, _, _, _ in wins],
        efficiencies=[solved / clicks for _, _, solved, clicks, _ in wins],
        with_flags=_bests([row for row in wins if row[-1] == _WIN]),
        flagless=_bests([row for row in wins if row[-1] == _FLAGLESS_WIN]),
        bad_luck=endings.count(_BAD_LUCK),
        mistakes=endings.count(_MISTAKE),
    )


def _bests(wins: Sequence[tuple[Any, ...]]) -> Bests | None:
    def highest(figures: list[float]) -> Summary:
        return Summary.objects.get(pk=wins[figures.index(max(figures))][0])

    if not wins:
        return None
    return Bests(
        time=highest([-ms for _, ms, _, _, _ in wins]),
        speed=highest([ms and solved / ms for _, ms, solved, _, _ in wins]),
        efficiency=highest([solved / clicks for _, _, solved, clicks, _ in wins]),
    )
