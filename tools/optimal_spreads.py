"""Works out the spreads of best play for the statistics: `python -m tools.optimal_spreads`."""

import json
from collections import Counter
from collections.abc import Iterator

from goodguess.bulls import spreads
from goodguess.bulls.game import Turn
from goodguess.bulls.position import Position
from goodguess.bulls.rules import SYMBOLS, Rules

COVERED = [
    Rules(),
    *(Rules(3, symbols, repeats=True) for symbols in SYMBOLS),
    *(Rules(3, symbols) for symbols in range(3, 11)),
    *(Rules(4, symbols, repeats=True) for symbols in range(2, 7)),
    *(Rules(4, symbols) for symbols in range(4, 9)),
]


def spread(rules: Rules) -> list[int]:
    found = Counter(_wins(rules, []))
    return [found[guesses] for guesses in range(1, max(found) + 1)]


def _wins(rules: Rules, turns: list[Turn]) -> Iterator[int]:
    """For each secret that fits, the number of the guess that finds it."""
    position = Position(rules, turns)
    plan = position.best()
    if not plan.exact:
        raise SystemExit(f"{rules} is too large to search exactly.")
    for reply, size in position.split(plan.guess).items():
        if reply.bulls == rules.length:
            yield len(turns) + 1
        elif size == 1:
            yield len(turns) + 2
        else:
            yield from _wins(rules, [*turns, Turn(plan.guess, reply)])


def main() -> None:
    lines = []
    for rules in COVERED:
        lines.append(f"{json.dumps(spreads.key(rules))}: {spread(rules)}")
        print(lines[-1], flush=True)
    spreads.PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
