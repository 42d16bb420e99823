"""How many fakers a spot check finds out: `python -m benchmarks.spot_checks [--terms 100]`.

Method. Terms are lived with the real `spot_check_chances` and `draw`: see `tools.fakers`. Unless a
row says otherwise, 300 students have 28 lessons with 10 calls each. A tenth miss half the lessons
and have a friend check them in for some of those, and the rest miss 2% and fake none. A figure is
the share of the fakers who are found out at least once, ± a standard error. The rule was tuned on
seeds below 100, and these start at two million. The exit status is 1 if a target is missed.
"""

import argparse
import math
import sys
from statistics import fmean, stdev

from goodguess.classroom import spot_check_chances
from tools.fakers import Pattern, Rule, found_out, uniform

FIRST_SEED = 2_000_000
PATTERNS = {
    "They fake half of their absences": Pattern(fakes=0.5),
    "They fake all": Pattern(fakes=1),
    "They fake a fifth": Pattern(fakes=0.2),
    "They fake four fifths": Pattern(fakes=0.8),
    "They miss a fifth of the lessons, and fake half": Pattern(fakes=0.5, misses=0.2),
    "They miss a fifth, and fake all": Pattern(fakes=1, misses=0.2),
    "They miss nine tenths, and fake all": Pattern(fakes=1, misses=0.9),
    "They begin at mid-term, and fake half": Pattern(fakes=0.5, from_lesson=14),
    "They begin at mid-term, and fake all": Pattern(fakes=1, from_lesson=14),
    "They fake half, and the rest miss 15%": Pattern(fakes=0.5, honest_misses=0.15),
    "They fake all, and the rest miss 15%": Pattern(fakes=1, honest_misses=0.15),
    "They fake half, and a fifth miss as much honestly": Pattern(fakes=0.5, often_absent=0.2),
    "They fake all, and a fifth miss as much honestly": Pattern(fakes=1, often_absent=0.2),
    "They fake half, in a class of 40 with 3 calls": Pattern(fakes=0.5, students=40, calls=3),
    "They fake all, in a class of 40 with 3 calls": Pattern(fakes=1, students=40, calls=3),
}
TARGETS = {Pattern(fakes=0.5): 0.75, Pattern(fakes=1): 0.38}


def estimate(rule: Rule, pattern: Pattern, terms: int) -> tuple[float, str]:
    shares = found_out(rule, pattern, range(FIRST_SEED, FIRST_SEED + terms))
    return fmean(shares), f"{fmean(shares):.0%} ± {100 * stdev(shares) / math.sqrt(terms):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--terms", type=int, default=100)
    terms, met = parser.parse_args().terms, True
    print("| The fakers | Found out | By a uniform draw | Target |\n| --- | --- | --- | --- |")
    for name, pattern in PATTERNS.items():
        target = TARGETS.get(pattern, 0)
        lived = terms if target else max(2, terms // 4)
        share, ours = estimate(spot_check_chances, pattern, lived)
        wanted = f"{target:.0%}" if target else ""
        print(
            f"| {name} | {ours} | {estimate(uniform, pattern, lived)[1]} | {wanted} |", flush=True
        )
        met &= share >= target
    sys.exit(not met)


if __name__ == "__main__":
    main()
