"""Fresh positions in which one pattern is the way forward."""

from dataclasses import dataclass
from random import Random

from goodguess.mines.review.plain_sight import PlainSight
from goodguess.mines.rules.field import Cell, Field
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.notation import CLOSED
from goodguess.mines.rules.position import Position
from goodguess.mines.solver.odds import odds
from goodguess.mines.training.patterns import Pattern, name
from goodguess.text import BadInput

SIDE = 9
_OPEN, _OUTSIDE = "o", "#"
_DENSITY = {CLOSED: 0.3, _OPEN: 0.08}
_REDUCING_DENSITY = 0.25
# With few closed cells, a blind click would be right too often.
_LEAST_IN_DOUBT = 6

# Where to start looking: the pattern's numbers among closed cells, open ones and the field's edge.
# A sketch's outer rows and columns are repeated to fill the field.
_SKETCHES = {
    Pattern.ONE_ONE: ["#... #11o #ooo", "#... #11. #oo.", "..... ..1.. oo1oo ooooo"],
    Pattern.ONE_TWO: [
        *("...... o1222o oooooo", "...... o2122o oooooo", "..... o123. oooo."),
        *(".... .12o .ooo", "..... .12o. ..oo. ....."),
    ],
    Pattern.ONE_TWO_ONE: ["..... o121o ooooo"],
    Pattern.ONE_TWO_TWO_ONE: ["...... o1221o oooooo"],
    Pattern.ONE_THREE: [".... .13. ####", ".... o13. ####"],
    Pattern.ONE_FOUR: [".... .14. .oo. ....", ".... .14. ...."],
    Pattern.TWO_TWO: ["#... #22. #...", "#... #22o #..."],
    Pattern.TWO_THREE: ["..... .23o. ...o. ....."],
    Pattern.TWO_NUMBERS: [".... .25. ....", "..... .24o. ....."],
    Pattern.ONE_THREE_ONE: [".... o13. oo1. ooo."],
    Pattern.TWO_TWO_TWO: [".... o22. oo2. ooo."],
    Pattern.REGION: ["... .o. ooo", "... oo. oo."],
    Pattern.MINE_COUNT: ["... ooo", "o.. o.. ooo"],
}

DRILLED = [pattern for pattern in Pattern if pattern.base in _SKETCHES]
_CELLS = [(row, column) for row in range(SIDE) for column in range(SIDE)]


@dataclass(frozen=True)
class Drill:
    pattern: Pattern
    position: Position
    """The mines that single numbers prove are flagged."""
    safe: list[Cell]


def pattern_called(text: str, *, reduced: bool = False) -> Pattern:
    bases = [pattern for pattern in DRILLED if not pattern.reduced]
    base = next((pattern for pattern in bases if pattern == text.strip().lower()), None)
    if not base:
        raise BadInput(
            "There is no drill called {name}. There are: {known}.", name=text, known=bases
        )
    if reduced and not base.has_reduced_form:
        known = [pattern for pattern in bases if pattern.has_reduced_form]
        raise BadInput("Only these have a reduced drill: {known}.", known=known)
    return Pattern(f"{base}R") if reduced else base


def deal(pattern: Pattern, rng: Random) -> Drill:
    """No single number proves a cell safe, and no other named pattern offers a way round."""
    sketch = rng.choice(_SKETCHES[pattern.base]).split()
    while True:
        if drill := _attempt(pattern, _spread(sketch, rng), rng):
            return drill


def _spread(sketch: list[str], rng: Random) -> dict[Cell, str]:
    """The sketch at a random place on the field, and in one of the eight orientations."""
    height, width = len(sketch), len(sketch[0])
    top = SIDE + 1 - height if sketch[-1][-1] == _OUTSIDE else rng.randint(0, SIDE - height)
    left = -1 if sketch[0][0] == _OUTSIDE else rng.randint(0, SIDE - width)
    plan = {
        (r, c): sketch[min(max(r - top, 0), height - 1)][min(max(c - left, 0), width - 1)]
        for r, c in _CELLS
    }
    for _ in range(rng.randrange(4)):
        plan = {(c, SIDE - 1 - r): symbol for (r, c), symbol in plan.items()}
    return {(c, r): symbol for (r, c), symbol in plan.items()} if rng.random() < 0.5 else plan


def _lay_mines(plan: dict[Cell, str], reduced: bool, rng: Random) -> set[Cell]:
    field = Field(SIDE, SIDE, 1)
    numbers = {cell: set(field.neighbours(cell)) for cell in _CELLS if plan[cell].isdigit()}
    touched = sorted({near for around in numbers.values() for near in around} - numbers.keys())
    closed = [cell for cell in touched if plan[cell] == CLOSED]
    while True:
        mines = {cell for cell in closed if rng.random() < _DENSITY[CLOSED]}
        if all(len(mines & around) == int(plan[cell]) for cell, around in numbers.items()):
            break
    chances = {cell: _DENSITY.get(plan[cell], 0) for cell in _CELLS}
    for cell in touched:
        chances[cell] = _REDUCING_DENSITY if reduced and plan[cell] == _OPEN else 0
    return mines | {cell for cell, chance in chances.items() if rng.random() < chance}


def _attempt(pattern: Pattern, plan: dict[Cell, str], rng: Random) -> Drill | None:
    """Lay mines to fit the plan, and play on by every other means until the pattern is needed."""
    if not (mines := _lay_mines(plan, pattern.reduced, rng)):
        return None
    layout = Layout.of(Field(SIDE, SIDE, len(mines)), mines)
    sight = PlainSight(layout.field)
    numbers = {cell for cell in _CELLS if plan[cell].isdigit()}
    no_way_round = {pattern, Pattern.MINE_COUNT}
    if pattern is not Pattern.MINE_COUNT:
        no_way_round.add(Pattern.REGION)
    opening = {cell for cell in _CELLS if plan[cell] != CLOSED} - mines
    while opening:
        sight.see({cell: str(layout.number(cell)) for cell in opening})
        if not numbers <= sight.unknown.keys():
            return None
        if opening := sight.safe - sight.shown.keys():
            continue
        position = sight.position
        chances = odds(position)
        in_doubt = [cell for cell in _CELLS if cell not in sight.safe and cell not in sight.mines]
        safe = {cell: name(sight, cell) for cell in in_doubt if chances[cell] == 0}
        opening = {cell for cell, by in safe.items() if by.pattern not in no_way_round}
    proven = [
        cell
        for cell, by in safe.items()
        if by.pattern is pattern and (cell in by.safe or not by.numbers)
    ]
    fair = len(in_doubt) >= max(_LEAST_IN_DOUBT, 2 * len(safe))
    return Drill(pattern, position, proven) if proven and fair else None
