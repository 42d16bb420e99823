"""Smooth outlines, on a page 240 wide and 300 high whose middle is x = 0."""

import re
from dataclasses import dataclass

# A point is x + yj, so that moving and blending points is plain arithmetic.
Point = complex
STEPS = 14
# How far along its tangent a control point lies, for a cubic that follows a quarter circle.
KAPPA = 0.5523


@dataclass(frozen=True)
class Shape:
    """A chain of cubic Bézier curves: a start, then two controls and an end for each curve."""

    points: tuple[Point, ...]

    def moved(self, x: float, y: float) -> "Shape":
        return Shape(tuple(point + complex(x, y) for point in self.points))

    def mirrored(self) -> "Shape":
        return Shape(tuple(-point.conjugate() for point in self.points))

    def trace(self) -> list[Point]:
        """Points along the outline, close enough to be joined by straight lines."""
        traced = [self.points[0]]
        for start in range(0, len(self.points) - 1, 3):
            a, b, c, d = self.points[start : start + 4]
            for step in range(1, STEPS + 1):
                t = step / STEPS
                s = 1 - t
                traced.append(s**3 * a + 3 * s * t * (s * b + t * c) + t**3 * d)
        return traced


def path(notation: str) -> Shape:
    """Read SVG path notation: one M, then any of L, Q and C."""
    points: list[Point] = []
    for command, text in re.findall(r"([MLQC])([^MLQC]+)", notation):
        numbers = [float(number) for number in text.split()]
        given = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command == "L":
            given = [points[-1], given[0], given[0]]
        elif command == "Q":
            control, end = given
            given = [(points[-1] + 2 * control) / 3, (end + 2 * control) / 3, end]
        points += given
    return Shape(tuple(points))


def symmetric(right_half: str) -> Shape:
    """A whole outline from a half that starts and ends on the middle line."""
    half = path(right_half)
    return Shape(half.points + half.mirrored().points[-2::-1])


def pair(*shapes: Shape) -> tuple[Shape, ...]:
    return (*shapes, *(shape.mirrored() for shape in shapes))


def oval(x: float, y: float, across: float, down: float | None = None) -> Shape:
    """An ellipse by its centre and radii, or with one radius a circle."""
    quarter = (1 + KAPPA * 1j, KAPPA + 1j, 1j)
    circle = [1 + 0j, *(point * 1j**turn for turn in range(4) for point in quarter)]
    return Shape(tuple(complex(x + p.real * across, y + p.imag * (down or across)) for p in circle))


def beads(notation: str, radius: float, count: int) -> tuple[Shape, ...]:
    """Circles strung along a path: curls, plaits and pearls."""
    traced = path(notation).trace()
    spots = (traced[round(n * (len(traced) - 1) / (count - 1))] for n in range(count))
    return tuple(oval(spot.real, spot.imag, radius) for spot in spots)
