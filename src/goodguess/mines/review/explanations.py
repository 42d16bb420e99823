"""Why a move was right or wrong, in a sentence and with the cells that show it."""

from dataclasses import dataclass, replace
from heapq import nsmallest
from math import dist

from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.position import Position
from goodguess.mines.solver.advice import Advice, advise
from goodguess.mines.solver.coaching import Marks, marks_of
from goodguess.mines.solver.reasons import Argument, Reason, explain
from goodguess.mines.solver.wording import both, percent, place
from goodguess.text import Message

# How many of the safe cells nearest to a move are tried, for a simple argument.
_NEAREST = 3


@dataclass(frozen=True)
class Explanation:
    """A sentence about a position, the cells that it speaks of by their parts, and the odds."""

    message: Message
    marks: Marks
    odds: list[list[float]]
    exact: bool

    def after(self, first: Message) -> "Explanation":
        return replace(self, message=both(first, self.message))


def explain_move(position: Position, cell: Cell | None = None) -> Explanation:
    """Why `cell` was safe, or what was better. With no cell, the easiest move that there was."""
    advice = advise(position)
    if cell is None:
        return _best(advice)
    if proof := explain(position, cell):
        return _proven(advice, proof)
    risk = percent(advice.odds[cell])
    if cell == advice.guess:
        return _best(advice).after(Message("That was the best guess."))
    taken = Message("The risk at {cell} was {risk}.", cell=place(cell), risk=risk)
    return _best(advice, cell).after(taken)


def easiest_proof(advice: Advice, near: Cell | None) -> Reason | None:
    """The simplest proof of a safe cell and, of equals, one close to where the player looked."""
    if not advice.safe:
        return None
    close = nsmallest(_NEAREST, advice.safe, key=lambda cell: dist(cell, near)) if near else []
    proofs = []
    for cell in [*close, None]:
        if proof := explain(advice.position, cell):
            if proof.argument is Argument.ONE_NUMBER:
                return proof
            proofs.append(proof)
    return min(proofs, key=lambda proof: list(Argument).index(proof.argument), default=None)


def _best(advice: Advice, near: Cell | None = None) -> Explanation:
    if proof := easiest_proof(advice, near):
        return _proven(advice, proof)
    marks = {"guess": [advice.guess] if advice.guess else []}
    return Explanation(advice.message, marks, advice.odds.tolist(), advice.exact)


def _proven(advice: Advice, proof: Reason) -> Explanation:
    marks = {**marks_of(proof), "open": [proof.cell]}
    if proof.is_mine:
        better = _best(advice, proof.cell).marks
        marks["mines"] = [*proof.mines, proof.cell]
        marks |= {name: better.get(name, []) for name in ("open", "guess")}
    return Explanation(proof.message, marks, advice.odds.tolist(), advice.exact)
