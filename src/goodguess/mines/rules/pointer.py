"""Where the mouse went during a game."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist
from typing import Self

Point = tuple[int, float, float]
"""Milliseconds, then cells across and down from the field's top left corner."""

# A mouse reports up to a thousand times a second, which is more than a drawing needs.
_LEAST_GAP_MS = 30
_MOST_POINTS = 20_000
_STORED = struct.Struct("<IHH")
_STEPS_A_CELL = 100


@dataclass(frozen=True)
class Pointer:
    points: tuple[Point, ...]
    """Enough of them to draw the path."""
    cells: float
    """The length of the whole path."""

    @classmethod
    def along(cls, track: Sequence[Point]) -> Self:
        gap = max(_LEAST_GAP_MS, track[-1][0] // _MOST_POINTS)
        kept = [track[0]]
        for point in track[1:-1]:
            if point[0] - kept[-1][0] >= gap:
                kept.append(point)
        return cls((*kept, track[-1]), sum(dist(a[1:], b[1:]) for a, b in pairwise(track)))

    @classmethod
    def unpack(cls, data: bytes, cells: float) -> Self:
        rows = _STORED.iter_unpack(data)
        return cls(tuple((ms, x / _STEPS_A_CELL, y / _STEPS_A_CELL) for ms, x, y in rows), cells)

    def pack(self) -> bytes:
        return b"".join(
            _STORED.pack(ms, round(x * _STEPS_A_CELL), round(y * _STEPS_A_CELL))
            for ms, x, y in self.points
        )
