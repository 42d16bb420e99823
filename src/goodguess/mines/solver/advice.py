"""What to do in a position, and why."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.notation import CLOSED, FLAG
from goodguess.mines.rules.position import Position
from goodguess.mines.solver import player
from goodguess.mines.solver.odds import odds_or_estimates
from goodguess.mines.solver.reasons import explain
from goodguess.mines.solver.wording import percent, place
from goodguess.text import Message

if TYPE_CHECKING:
    from goodguess.mines.solver.odds import Odds


@dataclass(frozen=True)
class Advice:
    position: Position = field(repr=False)
    odds: Odds = field(repr=False, compare=False)  # Estimates, unless `exact`.
    safe: list[Cell]
    guess: Cell | None
    exact: bool

    @property
    def reason(self) -> str:
        """A sentence for a person. It is worked out only when asked for."""
        return str(self.message)

    @cached_property
    def message(self) -> Message:
        if self.safe and (proof := explain(self.position)):
            return proof.message
        if self.guess is None:
            return Message("Every safe cell is open: the game is won.")
        cell, risk = place(self.guess), percent(self.odds[self.guess])
        if _is_untouched(self.position):
            return Message("Start in a corner, which is the likeliest cell to open a region.")
        if not self.exact:
            return Message(
                "This position is too tangled to count exactly. By an estimate, {cell} is the "
                "safest, with a risk of about {risk}.",
                cell=cell,
                risk=risk,
            )
        return _why_guess(self, self.guess)


def advise(position: Position) -> Advice:
    """The cells that are safe or, if there are none, the best one to risk."""
    odds, exact = odds_or_estimates(position)
    rows, columns = (odds == 0).nonzero()
    clear = zip(rows.tolist(), columns.tolist(), strict=True)
    safe = [(row, column) for row, column in clear if position.rows[row][column] in CLOSED + FLAG]
    if safe:
        return Advice(position, odds, safe, None, exact)
    if _is_untouched(position) and position.field.mines < position.field.area:
        return Advice(position, odds, [], player.first_cell(position.field, opening=False), exact)
    return Advice(position, odds, [], _guess(position), exact)


def _is_untouched(position: Position) -> bool:
    return not any(row.strip(CLOSED + FLAG) for row in position.rows)


def _ask(kernel: Callable[..., int], position: Position, *more: object) -> int:
    import numpy as np

    from goodguess.mines.solver.uncompiled import call

    size, text = position.field, np.frombuffer("".join(position.rows).encode(), np.uint8)
    return call(kernel, text, size.width, size.height, size.mines, *more, method=player.STRONGEST)


def _guess(position: Position) -> Cell | None:
    from goodguess.mines.solver.engine import playing

    index = _ask(playing.guess, position)
    return player.cell_at(index, position.field) if index != playing.GOES_ON else None


def _why_guess(advice: Advice, guess: Cell) -> Message:
    import numpy as np

    from goodguess.mines.solver.engine import comparing, guessing

    size, odds, weighed = advice.position.field, advice.odds, np.zeros((2, 3))
    safest = min((cell for cell in size.cells() if odds[cell] > 0), key=odds.__getitem__)
    is_safest = odds[guess] <= odds[safest] + 1e-9
    rival = -1 if is_safest else player.index_of(safest, size)
    why = _ask(comparing.compare, advice.position, player.index_of(guess, size), rival, weighed)
    (score, progress, bonus), (their_score, their_progress, their_bonus) = weighed.tolist()
    words = {"cell": place(guess), "risk": percent(odds[guess])}
    if why == guessing.TOSS:
        return Message(
            "No cell is safe. If {cell} is a mine ({risk}), it is part of a 50/50 that nothing can "
            "settle, so it is best tried now.",
            **words,
        )
    if why == guessing.POCKET:
        return Message(
            "No cell is safe. Nothing elsewhere can help with the walled-off cells around {cell}, "
            "and it is the best way into them, with a risk of {risk}.",
            **words,
        )
    if is_safest:
        if why == guessing.ENDGAME:
            return Message(
                "No cell is safe. None is safer than {cell}, with a risk of {risk}, and the best "
                "play found from it wins {wins} of games.",
                **words,
                wins=percent(score),
            )
        return Message(
            "No cell is safe. None is safer than {cell}, with a risk of {risk}, and it has a "
            "{progress} chance of freeing another cell.",
            **words,
            progress=percent(max(progress, 0)),
        )
    figures = {"mine": percent(score), "theirs": percent(their_score)}
    if why == guessing.ENDGAME and their_score >= 0:
        edge = Message(
            "the best play found from it wins {mine} of games, against {theirs}", **figures
        )
    elif their_progress < 0:
        edge = Message("the safer cell can show only one number, and so would tell nothing")
    elif score > their_score + 1e-9 and why != guessing.ENDGAME:
        edge = Message(
            "the chance of surviving the next move too is {mine}, against {theirs}", **figures
        )
    elif bonus > their_bonus:
        edge = Message("it may settle or prevent a 50/50 that would have to be risked later")
    else:
        edge = Message("it leaves better moves to follow")
    return Message(
        "No cell is safe. Try {cell}, with a risk of {risk}, rather than the safest, {safest}, "
        "with {least}: {edge}.",
        **words,
        safest=place(safest),
        least=percent(odds[safest]),
        edge=edge,
    )
