"""Trend plots, for any game: give a `trend` to shared/trend.html, and load shared/trend.css.

Places are percentages of the plot, so that it fills any width while its text keeps its size.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

MOST_POINTS = 100
SMOOTHING = 10


@dataclass(frozen=True)
class Trend:
    count: int
    dots: list[tuple[str, str]]
    line: str
    ticks: list[tuple[str, str]]
    """The height and the label of each grid line."""
    first: str
    last: str
    """The means of the earliest and of the latest values, to say in words what the line shows."""


def trend(
    values: Sequence[float], *, digits: int = 0, unit: str = "", dots: bool = True
) -> Trend | None:
    """Values in order as dots, and their moving mean as a line. A single value has no trend.

    Beyond `MOST_POINTS`, each dot is the mean of a run of values.
    """
    if len(values) < 2:
        return None
    runs = min(len(values), MOST_POINTS)
    edges = [len(values) * run // runs for run in range(runs + 1)]
    points = [fmean(values[start:end]) for start, end in pairwise(edges)]
    window = min(SMOOTHING, runs // 2)
    means = [fmean(points[end - window : end]) for end in range(window, runs + 1)]
    ticks = _ticks(points if dots else means)

    def height(value: float) -> str:
        return f"{100 * (ticks[-1] - value) / (ticks[-1] - ticks[0]):.1f}"

    def placed(heights: list[float], start: float) -> list[tuple[str, str]]:
        return [(f"{100 * (start + i) / (runs - 1):.1f}", height(y)) for i, y in enumerate(heights)]

    return Trend(
        count=len(values),
        dots=placed(points, 0) if dots else [],
        line=" ".join(map(",".join, placed(means, (window - 1) / 2))),
        ticks=[(height(tick), f"{tick:g}{unit}") for tick in ticks],
        first=f"{means[0]:.{digits}f}{unit}",
        last=f"{means[-1]:.{digits}f}{unit}",
    )


def _ticks(values: list[float]) -> list[float]:
    """A few round numbers that enclose the values."""
    low, high = min(values), max(values)
    if math.isclose(low, high, rel_tol=1e-3):
        low, high = (0, high) if high > 0 else (low, 0 if low else 1)
    rough = (high - low) / 4
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10, 20) if power * times >= rough)
    return [step * i for i in range(math.floor(low / step), math.ceil(high / step) + 1)]
