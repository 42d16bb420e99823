"""What a selection of finished games adds up to."""

from dataclasses import dataclass, replace
from itertools import groupby
from statistics import median

from django.db.models import Count, Q

from goodguess.mines.review import metrics
from goodguess.mines.review.moves import Loss
from goodguess.web.mines.models import Summary
from goodguess.web.mines.services.history import Selection

# A few blind clicks on a fresh board are fast, but say nothing of a player's pace.
SHORTEST_LOSS_MS = 3000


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
        return [*self.results[::-1], False].index(False)

    @property
    def longest_streak(self) -> int:
        return max((len(list(run)) for won, run in groupby(self.results) if won), default=0)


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
    games = selection.games()
    # Plain integers, and few of them: Django converts booleans and dates one by one.
    wins = list(games.filter(won=True).values_list("pk", "ms", "bbbv", "clicks"))
    times = {pk: ms for pk, ms, _, _ in wins}
    speeds = {pk: metrics.speed(bbbv, ms) or 0 for pk, ms, bbbv, _ in wins}
    efficiencies = {pk: metrics.efficiency(bbbv, clicks) or 0 for pk, _, bbbv, clicks in wins}
    flagless = set(games.filter(won=True, flagless=True).values_list("pk", flat=True))

    def bests(keys: list[int]) -> Bests | None:
        if not keys:
            return None
        return Bests(
            time=Summary.objects.get(pk=min(keys, key=times.__getitem__)),
            speed=Summary.objects.get(pk=max(keys, key=speeds.__getitem__)),
            efficiency=Summary.objects.get(pk=max(keys, key=efficiencies.__getitem__)),
        )

    played = list(games.values_list("pk", "ms", "solved"))
    return Statistics(
        results=[pk in times for pk, _, _ in played],
        seconds=[ms / 1000 for ms in times.values()],
        speeds=[
            1000 * solved / ms
            for pk, ms, solved in played
            if solved and ms and (ms >= SHORTEST_LOSS_MS or pk in times)
        ],
        efficiencies=list(efficiencies.values()),
        with_flags=bests([pk for pk in times if pk not in flagless]),
        flagless=bests([pk for pk in times if pk in flagless]),
        **games.aggregate(
            bad_luck=Count("pk", filter=Q(cause=Loss.BAD_LUCK)),
            mistakes=Count("pk", filter=Q(cause=Loss.MISTAKE)),
        ),
    )
