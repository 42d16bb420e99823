"""Judging the answer to a drill."""

from dataclasses import dataclass

from goodguess.mines.review.explanations import explain_move
from goodguess.mines.review.plain_sight import PlainSight
from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.position import Position
from goodguess.mines.solver.coaching import Marks
from goodguess.mines.solver.odds import odds
from goodguess.mines.training import wording
from goodguess.mines.training.patterns import Pattern, name
from goodguess.text import Message


@dataclass(frozen=True)
class Judgement:
    right: bool
    message: Message
    marks: Marks


def judge(pattern: Pattern, position: Position, cell: Cell | None) -> Judgement:
    """Any cell that the engine proves safe is right. A lucky one is not, and None is giving up."""
    chances, sight = odds(position), PlainSight.of(position)
    right = cell is not None and bool(chances[cell] == 0)
    safe = [c for c in position.field.cells() if c not in sight.shown and chances[c] == 0]
    if cell in safe:
        safe.insert(0, cell)
    shown, by = next((c, by) for c in safe if (by := name(sight, c)).pattern is pattern)
    reduced = any(sight.need[number] != sight.shown[number] for number in by.numbers)
    if not (rule := wording.rule(pattern, reduced=reduced)):
        proof = explain_move(position, shown)
        return Judgement(right, proof.message, proof.marks)
    return Judgement(right, rule, by.marks)
