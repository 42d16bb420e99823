"""The patterns that players know by name, and finding the one that proves a cell."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations
from math import dist

from goodguess.mines.review.plain_sight import PlainSight
from goodguess.mines.rules.field import Cell
from goodguess.mines.solver.coaching import Marks
from goodguess.mines.solver.odds import count

# Nobody follows a pattern's consequences further than this many cells.
_REACH = 7


class Pattern(StrEnum):
    """A name's figures are the mines that its numbers still lack, once plain mines are taken off.

    Where that changes what the numbers show, the four commonest are told apart as reduced.
    """

    ONE_NUMBER = "one number"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    ONE_ONE_REDUCED = "1-1R"
    ONE_TWO_REDUCED = "1-2R"
    ONE_TWO_ONE_REDUCED = "1-2-1R"
    ONE_TWO_TWO_ONE_REDUCED = "1-2-2-1R"
    ONE_THREE = "1-3"
    ONE_FOUR = "1-4"
    TWO_TWO = "2-2"
    TWO_THREE = "2-3"
    TWO_NUMBERS = "two numbers"  # Any other pair.
    ONE_THREE_ONE = "1-3-1"
    TWO_TWO_TWO = "2-2-2"
    REGION = "region"
    MINE_COUNT = "mine count"
    GUESS = "guess"

    @property
    def reduced(self) -> bool:
        return self.endswith("R")

    @property
    def has_reduced_form(self) -> bool:
        return f"{self}R" in _NAMED

    @property
    def base(self) -> "Pattern":
        return Pattern(self.removesuffix("R"))


_NAMED = {pattern.value: pattern for pattern in Pattern}
_WALLS = (Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE)


@dataclass(frozen=True)
class Sighting:
    """A pattern on a board, and the cells that it proves. Only one with a shape has cells."""

    pattern: Pattern
    numbers: tuple[Cell, ...] = ()
    safe: frozenset[Cell] = frozenset()
    mines: frozenset[Cell] = frozenset()

    @property
    def marks(self) -> Marks:
        return {
            "numbers": list(self.numbers),
            "mines": sorted(self.mines),
            "open": sorted(self.safe),
        }


def name(sight: PlainSight, cell: Cell) -> Sighting:
    """The simplest way to prove a cell that the engine has found to be safe, or a mine."""
    if cell in sight.safe or cell in sight.mines:
        return Sighting(Pattern.ONE_NUMBER)
    if sighting := _proving(sight, cell):
        return sighting
    free = count("".join(sight.position.rows).encode(), sight.field, any_total=True)
    return Sighting(Pattern.REGION if free and free[0][cell] in (0, 1) else Pattern.MINE_COUNT)


def _proving(sight: PlainSight, cell: Cell) -> Sighting | None:
    """The pattern that settles a cell which single numbers do not: by itself if any does, and else
    with single numbers after it."""
    near = sorted(
        (n for n in sight.unknown if dist(n, cell) <= _REACH), key=lambda n: dist(n, cell)
    )
    found = sorted((each for number in near for each in _at(sight, number)), key=_plainness)
    for each in found:
        if cell in each.safe or cell in each.mines:
            return each
    return next((each for each in found if cell in sight.following(each.safe, each.mines)), None)


def _plainness(found: Sighting) -> tuple[bool, bool, int]:
    """A 1-2-1 is seen whole, although it holds a 1-2, and often a 1-1."""
    pattern = found.pattern
    whole = pattern.base in _WALLS
    unreduced_pair = pattern in (Pattern.ONE_ONE, Pattern.ONE_TWO)
    return not (pattern in _WALLS or unreduced_pair), not whole, list(Pattern).index(pattern)


def _at(sight: PlainSight, number: Cell) -> Iterator[Sighting]:
    partners = sight.partners(number)
    found = [
        *(_pair(sight, number, other) for other in partners),
        *(_wall(sight, number, step, length) for step in ((0, 1), (1, 0)) for length in (3, 4)),
        *(_corner(sight, a, number, b) for a, b in combinations(partners, 2)),
    ]
    return filter(None, found)


def _name(sight: PlainSight, numbers: tuple[Cell, ...]) -> Pattern | None:
    name = "-".join(str(sight.need[number]) for number in numbers)
    reduced = any(sight.need[number] != sight.shown[number] for number in numbers)
    return (reduced and _NAMED.get(f"{name}R")) or _NAMED.get(name)


def _pair(sight: PlainSight, a: Cell, b: Cell) -> Sighting | None:
    """`b` cannot be met unless its own cells are mines and it shares all of `a`'s."""
    safe, mines = sight.unknown[a] - sight.unknown[b], sight.unknown[b] - sight.unknown[a]
    if (safe or mines) and sight.need[b] - sight.need[a] == len(mines):
        return Sighting(_name(sight, (a, b)) or Pattern.TWO_NUMBERS, (a, b), safe, mines)
    return None


def _wall(sight: PlainSight, first: Cell, step: Cell, length: int) -> Sighting | None:
    """Numbers in a line, with a 1-2 at each end, whose two mines meet them all."""
    line = tuple((first[0] + i * step[0], first[1] + i * step[1]) for i in range(length))
    if [sight.need.get(number) for number in line] != [1, *[2] * (length - 2), 1]:
        return None
    left, right = _pair(sight, line[0], line[1]), _pair(sight, line[-1], line[-2])
    if not (left and right and (pattern := _name(sight, line))):
        return None
    mines = left.mines | right.mines
    if any(len(sight.unknown[number] & mines) != sight.need[number] for number in line):
        return None
    around = frozenset(cell for number in line for cell in sight.unknown[number])
    return Sighting(pattern, line, around - mines, mines)


def _corner(sight: PlainSight, a: Cell, middle: Cell, b: Cell) -> Sighting | None:
    """A number that shares some cells with one neighbour, and others with a second."""
    needs = sight.need[a], sight.need[middle], sight.need[b]
    if needs not in ((1, 3, 1), (2, 2, 2)):
        return None
    left, centre, right = (sight.unknown[number] for number in (a, middle, b))
    if left & right:
        return None
    own, outer = centre - left - right, (left | right) - centre
    if needs == (1, 3, 1) and len(own) == 1:
        return Sighting(Pattern.ONE_THREE_ONE, (a, middle, b), outer, own)
    if needs == (2, 2, 2) and len(left - centre) == len(right - centre) == 1:
        return Sighting(Pattern.TWO_TWO_TWO, (a, middle, b), own, outer)
    return None
