"""What each pattern costs a player, and so how often it should be drilled."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from goodguess.mines.training.drills import DRILLED
from goodguess.mines.training.needs import Need
from goodguess.mines.training.patterns import Pattern

LONGEST_THOUGHT_MS = 30_000
"""A longer wait was a break, and must not outweigh a hundred games."""
MISTAKE_SECONDS = 5

# The share of drills that is dealt whatever the games say, and how that is split.
_FOR_ALL = 0.25
_USUAL = {pattern: 4 if pattern.has_reduced_form else 1 + pattern.reduced for pattern in DRILLED}
# How far the results of drills can raise or lower a pattern's chance.
_MOST_SWAY = 2


@dataclass(frozen=True)
class Cost:
    pattern: Pattern
    moves: int
    ms: int
    mistakes: int

    @property
    def seconds_each(self) -> float:
        return self.ms / self.moves / 1000


@dataclass(frozen=True)
class Ranked:
    cost: Cost
    seconds_lost: float
    """Beyond what as many moves take this player when one number is enough."""

    @property
    def weight(self) -> float:
        return self.seconds_lost + MISTAKE_SECONDS * self.cost.mistakes


def tally(needs: Iterable[Need], *, longest_ms: int | None = None) -> list[Cost]:
    groups = defaultdict(list)
    for need in needs:
        groups[need.pattern].append(need)
    return [
        Cost(
            pattern,
            len(group),
            sum(min(need.ms, longest_ms or need.ms) for need in group),
            sum(need.missed for need in group),
        )
        for pattern in Pattern
        if (group := groups[pattern])
    ]


def ranked(costs: Sequence[Cost]) -> list[Ranked]:
    """Those that can be drilled come first, from the costliest."""
    plain = next((cost.seconds_each for cost in costs if cost.pattern is Pattern.ONE_NUMBER), 0)
    rows = [Ranked(cost, max(cost.seconds_each - plain, 0) * cost.moves) for cost in costs]
    return sorted(rows, key=lambda row: (row.cost.pattern not in DRILLED, -row.weight))


def chances(in_games: Sequence[Cost], in_drills: Sequence[Cost]) -> dict[Pattern, float]:
    """In proportion to the cost in games, and then swayed by how the drills have gone."""
    cost = {row.cost.pattern: row.weight for row in ranked(in_games) if row.cost.pattern in DRILLED}
    effort = {
        each.pattern: each.seconds_each + MISTAKE_SECONDS * each.mistakes / each.moves
        for each in in_drills
    }
    weights = {}
    for pattern in DRILLED:
        weight = _FOR_ALL * _USUAL[pattern] / sum(_USUAL.values())
        if cost.get(pattern):
            weight += (1 - _FOR_ALL) * cost[pattern] / sum(cost.values())
        if effort.get(pattern):
            sway = effort[pattern] / fmean(effort.values())
            weight *= min(max(sway, 1 / _MOST_SWAY), _MOST_SWAY)
        weights[pattern] = weight
    return {pattern: weight / sum(weights.values()) for pattern, weight in weights.items()}
