"""Hints and the study of a position, as sentences with the cells that they point at."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.notation import FLAG, NUMBERS
from goodguess.mines.rules.position import Position
from goodguess.mines.solver.advice import Advice, advise
from goodguess.mines.solver.odds import NoLayout, odds_or_estimates
from goodguess.mines.solver.reasons import Argument, Reason, explain
from goodguess.mines.solver.wording import both, percent, place
from goodguess.text import Message

Marks = Mapping[str, Sequence[Cell]]
"""Cells to highlight: `look`, `numbers`, `mines`, `safe`, `chosen`, `guess`, `open`, `played`."""


@dataclass(frozen=True)
class Remark:
    message: Message
    marks: Marks = field(default_factory=dict)


@dataclass(frozen=True)
class Heat:
    """The odds as plain lists, which a process without NumPy can read."""

    odds: list[list[float]]
    exact: bool


@dataclass(frozen=True)
class Study:
    heat: Heat
    best: Remark
    chosen: Remark | None


def heat(position: Position) -> Heat:
    odds, exact = odds_or_estimates(position)
    return Heat(odds.tolist(), exact)


def hint(position: Position) -> list[Remark]:
    """Where to look, the argument, and the move."""
    if reason := explain(position):
        cell, marks = reason.cell, marks_of(reason)
        centres = reason.numbers or (cell,)
        where, why = _where(reason.argument, place(centres[-1])), reason.message
        move = Remark(Message("Open {cell}.", cell=place(cell)), {**marks, "open": [cell]})
    else:
        advice = advise(position)
        if advice.guess is None:
            return [Remark(advice.message)]
        cell, centres = advice.guess, (advice.guess,)
        where = Message("No cell can be proven safe, so you must guess. Look in the marked area.")
        why, marks = advice.message, {"guess": [cell]}
        move = Remark(Message("Take the risk, and open {cell}.", cell=place(cell)), marks)
    if _shown(position, cell) == FLAG:
        move = Remark(both(_lift_flag(certain=bool(reason)), move.message), move.marks)
    area = {*centres, *(near for centre in centres for near in position.field.neighbours(centre))}
    return [Remark(where, {"look": sorted(area)}), Remark(why, marks), move]


def study(position: Position, cell: Cell | None = None) -> Study:
    """The odds, the best move, and what can be said of one cell."""
    _check_numbers(position)
    advice = advise(position)
    if reason := explain(position):
        best = Remark(reason.message, {**marks_of(reason), "open": [reason.cell]})
    else:
        best = Remark(advice.message, {"guess": [advice.guess] if advice.guess else []})
    return Study(Heat(advice.odds.tolist(), advice.exact), best, cell and _about(advice, cell))


def marks_of(reason: Reason) -> Marks:
    return {"numbers": reason.numbers, "mines": reason.mines, "safe": reason.safe}


def _shown(position: Position, cell: Cell) -> str:
    return position.rows[cell[0]][cell[1]]


def _where(argument: Argument, near: Message) -> Message:
    if argument is Argument.ONE_NUMBER:
        return Message("There is a safe cell near {cell}. Take one number at a time.", cell=near)
    if argument is Argument.TWO_NUMBERS:
        return Message("There is a safe cell near {cell}. Compare two numbers.", cell=near)
    if argument is Argument.REGION:
        return Message("There is a safe cell near {cell}. It takes several numbers.", cell=near)
    return Message("There is a safe cell. Count the mines that are left.")


def _lift_flag(certain: bool) -> Message:
    if certain:
        return Message("Your flag there is wrong, so take it off.")
    return Message("Nothing proves your flag there, so take it off.")


def _check_numbers(position: Position) -> None:
    """Name any number that has too few closed neighbours, which is a common typing mistake."""
    for cell in position.field.cells():
        if (shown := _shown(position, cell)) in NUMBERS:
            around = position.field.neighbours(cell)
            if int(shown) > sum(_shown(position, near) not in NUMBERS for near in around):
                raise NoLayout(
                    "The {number} at {cell} touches too few closed cells to hold its mines.",
                    number=shown,
                    cell=place(cell),
                )


def _about(advice: Advice, cell: Cell) -> Remark:
    position, chosen = advice.position, {"chosen": [cell]}
    if _shown(position, cell) in NUMBERS:
        return Remark(Message("The cell at {cell} is already open.", cell=place(cell)), chosen)
    if reason := explain(position, cell):
        return Remark(reason.message, {**marks_of(reason), **chosen})
    words = {"cell": place(cell), "risk": percent(advice.odds[cell])}
    if not advice.exact:
        message = Message("By an estimate, {cell} is about {risk} a mine.", **words)
    elif any(_shown(position, near) in NUMBERS for near in position.field.neighbours(cell)):
        message = Message(
            "Of all the layouts that fit the numbers and the mine count, {risk} have a mine at "
            "{cell}.",
            **words,
        )
    else:
        message = Message(
            "No number touches {cell}. Such cells share the remaining mines evenly, at {risk} "
            "each.",
            **words,
        )
    return Remark(message, chosen)
