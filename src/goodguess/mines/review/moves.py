"""A game's moves, each judged by what the player could see before it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.game import Game, State
from goodguess.mines.rules.notation import NUMBERS
from goodguess.mines.rules.recording import Recording
from goodguess.mines.solver.odds import odds_or_estimates

if TYPE_CHECKING:
    from goodguess.mines.solver.odds import Odds


class Verdict(StrEnum):
    FIRST = "first"
    SAFE = "safe"
    FORCED_GUESS = "forced guess"  # No cell was safe.
    NEEDLESS_GUESS = "needless guess"  # Another cell was.
    CERTAIN_MINE = "certain mine"

    @property
    def is_mistake(self) -> bool:
        return self in (Verdict.NEEDLESS_GUESS, Verdict.CERTAIN_MINE)


class Loss(StrEnum):
    BAD_LUCK = "bad luck"
    MISTAKE = "mistake"


@dataclass(frozen=True)
class Opened:
    """A cell that a click or a chord opened directly."""

    number: int  # Of the move in the recording, from 0. The cells of a chord share it.
    cell: Cell
    ms: int
    risk: float
    verdict: Verdict
    is_mine: bool
    exact: bool = True  # Else the risk is an estimate, and a safe cell may have been overlooked.

    @property
    def seconds(self) -> float:
        return self.ms / 1000


@dataclass(frozen=True)
class Review:
    moves: tuple[Opened, ...]
    won: bool

    @property
    def seconds(self) -> float:
        return self.moves[-1].seconds if self.moves else 0.0

    @property
    def loss(self) -> Loss | None:
        """Why the game was lost; None if it was not."""
        hits = [move.verdict for move in self.moves if move.is_mine]
        if not hits:
            return None
        return Loss.MISTAKE if any(hit.is_mistake for hit in hits) else Loss.BAD_LUCK


def review(recording: Recording, since: int = 0) -> Review:
    """Of the moves before number `since`, only the first click is listed."""
    game, layout = recording.new_game(), recording.layout
    opened: list[Opened] = []
    odds: Odds | None = None
    started = 0
    for number, move in enumerate(recording.moves):
        if game.state.over:
            break
        cells = game.targets(move)
        if cells and not opened:
            started, hit = move.ms, layout.is_mine(move.cell)
            # The first click is safe by the rules, unless the board was dealt before it.
            risk = layout.field.mines / layout.field.area if hit else 0.0
            opened.append(Opened(number, move.cell, 0, risk, Verdict.FIRST, hit))
        elif cells and number >= since:
            exact = True
            # A cell once proven safe stays so, which spares most moves a count.
            if odds is None or any(odds[cell] for cell in cells):
                odds, exact = odds_or_estimates(game.position)
            for cell in cells:
                risk, verdict = float(odds[cell]), _verdict(game, odds, cell)
                sure = exact or risk in (0, 1)
                hit = layout.is_mine(cell)
                opened.append(Opened(number, cell, move.ms - started, risk, verdict, hit, sure))
        game.play(move)
    return Review(tuple(opened), game.state is State.WON)


def _verdict(game: Game, odds: Odds, cell: Cell) -> Verdict:
    if odds[cell] == 0:
        return Verdict.SAFE
    if odds[cell] == 1:
        return Verdict.CERTAIN_MINE
    # Open cells have no risk either.
    any_safe = (odds == 0).sum() > sum(map(game.board.count, NUMBERS))
    return Verdict.NEEDLESS_GUESS if any_safe else Verdict.FORCED_GUESS
