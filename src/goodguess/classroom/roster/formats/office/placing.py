"""Which row a picture belongs to, by where it lies on the sheet. Lengths are in points."""

from bisect import bisect_right
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from goodguess.classroom.roster.tables import headers
from goodguess.classroom.roster.types import NAMING, Source, Table

# A first row or column and a distance into it, then the same for the far edge.
Span = tuple[int, float, int, float]

_MOST = 0.6  # The share of a picture's height that one row must hold.
_BANNER = 2  # No portrait is this many times as wide as it is high.


@dataclass
class Axis:
    """The heights of rows, or the widths of columns."""

    usual: float
    count: int
    sizes: dict[int, float] = field(default_factory=dict)

    def resize(self, first: int, count: int, size: float) -> None:
        for index in range(max(0, first), min(first + count, self.count)):
            self.sizes[index] = max(0, size)

    def size(self, index: int) -> float:
        return self.sizes.get(index, self.usual)

    @cached_property
    def edges(self) -> list[float]:
        return list(accumulate(map(self.size, range(self.count)), initial=0.0))

    def extent(self, span: Span) -> tuple[float, float]:
        first, last = (self.edges[max(0, min(index, self.count))] for index in span[::2])
        return first + span[1], last + span[3]

    def index(self, position: float) -> int:
        return max(0, min(bisect_right(self.edges, position), self.count) - 1)


@dataclass(frozen=True)
class Floating:
    picture: Source
    down: Span
    across: Span


def place(
    table: Table, pictures: list[Floating], heights: Axis, widths: Axis, owners: dict[int, int]
) -> None:
    """Fill in `table.pictures` and `table.loose`. `owners` are the rows merged into others."""
    if not pictures:
        return
    header, lists = _header(table.rows)
    by_row: dict[int, dict[Source, int]] = defaultdict(dict)
    for item in pictures:
        (top, bottom), (left, right) = heights.extent(item.down), widths.extent(item.across)
        row, share = _fullest_row(top, bottom, heights, owners)
        if bottom <= top:  # The picture has no height, because its row is hidden.
            row, share = item.down[0], 1
        sure = share >= _MOST and row < len(table.rows) and bool(table.rows[row])
        banner = right - left > _BANNER * (bottom - top)
        in_heading = row <= header or (not sure and heights.index(top) < header)
        if in_heading or (banner and not (sure and share > 0.95)):
            continue
        if sure:
            by_row[row][item.picture] = widths.index((left + right) / 2)
        else:
            table.loose.append(item.picture)
    for row, found in by_row.items():
        if len(found) <= lists and len(set(found.values())) == len(found):
            table.pictures |= {(row, column): picture for picture, column in found.items()}
        else:
            table.loose += found


def _fullest_row(
    top: float, bottom: float, heights: Axis, owners: dict[int, int]
) -> tuple[int, float]:
    held: dict[int, float] = defaultdict(float)
    first = heights.index(top)
    for row in range(first, min(heights.index(bottom), first + 100) + 1):
        overlap = min(bottom, heights.edges[row + 1]) - max(top, heights.edges[row])
        held[owners.get(row, row)] += overlap
    row = max(held, key=held.__getitem__, default=first)
    return row, held[row] / max(bottom - top, 0.001)


def _header(rows: list[list[str]]) -> tuple[int, int]:
    """The header's row, or -1, and the number of lists that stand side by side under it."""
    strengths = [headers.strength(row) for row in rows[:50]]
    if not any(strengths):
        return -1, 1
    index = strengths.index(max(strengths))
    meanings = zip(rows[index], map(headers.meaning, rows[index]), strict=True)
    times = Counter(cell for cell, meaning in meanings if meaning and meaning.role in NAMING)
    return index, max(times.values(), default=1)
