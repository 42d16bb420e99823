"""How many absences sampling catches.

    python -m benchmarks.sampling [--effort 250000] [--plot docs/images/sampling.svg]

Method. Terms are lived with the real `roll_chances` and `draw`. Each cell of a table has
as many terms as make `effort` student-lessons, and the steady class has three times that. A term's
gain is the sum of chance times absence rate, over the same sum for a uniform draw: it has the mean
of a count of the absences caught, with less noise. Both rules meet the same absences.
± is a standard error.
"""

import argparse
import math
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, stdev

from benchmarks.terms import SIZES, STEADY, UNTIDY, Size, baseline, live
from goodguess.classroom.sampling import roll_chances


def _estimate(values: Sequence[float], form: str = ".2f") -> str:
    error = stdev(values) / math.sqrt(len(values))
    return f"{fmean(values):{form}} ± {error:{form.lstrip('+')}}"


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def _head(*cells: object) -> None:
    print()
    _row(*cells)
    _row(*["---"] * len(cells))


def _seeds(size: Size, effort: int) -> range:
    return range(max(2, effort // (size.students * size.lessons)))


def _print_untidy(effort: int) -> None:
    _head("Gain (and lead over the baseline)", *SIZES)
    never_checked = 0.0
    for habits in UNTIDY:
        cells = []
        for size in SIZES:
            ours = [live(roll_chances, size, habits, seed) for seed in _seeds(size, effort)]
            leads = [
                t.gain - live(baseline, size, habits, seed).gain for seed, t in enumerate(ours)
            ]
            cells.append(f"{fmean(t.gain for t in ours):.2f} ({_estimate(leads, '+.2f')})")
            never_checked = max(never_checked, fmean(t.never_checked for t in ours))
        _row(habits.name, *cells)
    print(f"\nNever checked, in the worst of these: {never_checked:.2f}")


def plot(gains: dict[Size, tuple[float, float]]) -> str:
    """Bars in colours that can be read on both white and black."""
    parts = []
    for group, (size, (ours, other)) in enumerate(gains.items()):
        top = 46 + 84 * group
        parts.append(f'<text x="0" y="{top + 37}">{size}</text>')
        bars = [("uniform draw", 1, "#8b9099"), ("baseline", other, "#c08a2e")]
        for line, (name, gain, colour) in enumerate([*bars, ("Goodguess", ours, "#3b82e0")]):
            y, width = top + 22 * line, round(100 * gain)
            parts.append(f'<rect x="170" y="{y}" width="{width}" height="18" fill="{colour}"/>')
            parts.append(f'<text x="{178 + width}" y="{y + 14}">{gain:.2f} {name}</text>')
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="640" height="290" viewBox="0 0 640 290" '
        'font-family="sans-serif" font-size="14" fill="#737983">\n'
        '<text y="20" font-weight="bold">Absences caught, as a multiple of a uniform draw</text>\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--effort", type=int, default=250_000)
    parser.add_argument("--plot", type=Path)
    options = parser.parse_args()
    gains = {}
    _head("Class", "Terms", "Gain", "Baseline's gain", "Never checked", "Lowest chance", "Highest")
    for size in SIZES:
        seeds = _seeds(size, 3 * options.effort)
        terms = [live(roll_chances, size, STEADY, seed) for seed in seeds]
        both = [t.gain for t in terms], [live(baseline, size, STEADY, seed).gain for seed in seeds]
        gains[size] = fmean(both[0]), fmean(both[1])
        chances = [chance for term in terms for lesson in term.chances for chance in lesson]
        never = f"{fmean(term.never_checked for term in terms):.2f}"
        limits = f"{min(chances):.0%}", f"{max(chances):.0%}"
        _row(size, len(terms), *map(_estimate, both), never, *limits)
    if options.plot:
        options.plot.write_text(plot(gains), encoding="utf-8")
    _print_untidy(options.effort)


if __name__ == "__main__":
    main()
