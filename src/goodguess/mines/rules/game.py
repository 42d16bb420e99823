"""The rules."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from goodguess.mines.rules.field import Cell, Field
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.notation import CLOSED, FLAG, HIT, MINE, NUMBERS, QUESTION, WRONG_FLAG
from goodguess.mines.rules.position import Position
from goodguess.text import BadInput

Changes = dict[Cell, str]
"""The cells that a move changed, and what each shows now."""

Dealer = Callable[[Cell], Layout]
"""Gives the layout, once the first cell to be opened is known."""

_OPENABLE = CLOSED + QUESTION
_UNKNOWN = str.maketrans(dict.fromkeys(QUESTION + HIT + MINE + WRONG_FLAG, CLOSED))


class Action(StrEnum):
    OPEN = "open"  # On a number, this chords.
    CLICK = "click"  # On a number, this does nothing.
    FLAG = "flag"
    MARK = "mark"  # Like FLAG, but a flag turns into a question mark before it goes.
    CHORD = "chord"
    MISS = "miss"  # In a replay, a click that was let go off the field, near this cell.


class State(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"

    @property
    def over(self) -> bool:
        return self in (State.WON, State.LOST)


@dataclass(frozen=True)
class Move:
    action: Action
    cell: Cell
    ms: int = 0
    """Time since the first cell was opened, pauses included."""


class IllegalMove(BadInput):
    """The move is off the field, or the game is over. A move that does nothing is legal."""


class Game:
    """A game's board, as moves change it.

    The board is a position until the game is lost; then it also shows `!` for a mine that was
    hit, `*` for the others and `x` for a wrong flag. Given the `board` and `layout` of an earlier
    moment, a game goes on from there without replaying its moves.
    """

    def __init__(
        self, field: Field, deal: Dealer, board: str = "", layout: Layout | None = None
    ) -> None:
        board = board or "\n".join([CLOSED * field.width] * field.height)
        self.field = field
        self.layout = layout
        self._deal = deal
        self._grid = [list(row) for row in board.splitlines()]
        self._opened = sum(map(board.count, NUMBERS))
        self._hit = HIT in board

    def __getitem__(self, cell: Cell) -> str:
        return self._grid[cell[0]][cell[1]]

    @property
    def board(self) -> str:
        return "\n".join(map("".join, self._grid))

    @property
    def position(self) -> Position:
        """What the numbers and flags show, without what a loss gave away."""
        return Position(self.field, tuple(self.board.translate(_UNKNOWN).splitlines()))

    @property
    def state(self) -> State:
        if self._hit:
            return State.LOST
        if self._opened == self.field.area - self.field.mines:
            return State.WON
        return State.PLAYING if self._opened else State.READY

    def play(self, move: Move) -> Changes:
        cell = move.cell
        if self.state.over:
            raise IllegalMove("This game of Minesweeper is over.")
        if cell not in self.field:
            raise IllegalMove(
                "Row {row}, column {column} is off the field.", row=cell[0] + 1, column=cell[1] + 1
            )
        if move.action in (Action.FLAG, Action.MARK):
            lifted = QUESTION if move.action is Action.MARK else CLOSED
            toggled = {CLOSED: FLAG, FLAG: lifted, QUESTION: CLOSED}.get(self[cell])
            return self._show({cell: toggled} if toggled else {})
        targets = self.targets(move)
        if not targets:
            return {}
        self.layout = self.layout or self._deal(cell)
        changes = self._show(self._flood(self.layout, targets))
        if self.state.over:
            changes |= self._show(self._ending(self.layout))
        return changes

    def targets(self, move: Move) -> list[Cell]:
        """The cells that a click or a chord opens directly."""
        shown = self[move.cell]
        if move.action in (Action.FLAG, Action.MARK, Action.MISS):
            return []
        if shown in NUMBERS and move.action is not Action.CLICK:
            around = self.field.neighbours(move.cell)
            satisfied = sum(self[cell] == FLAG for cell in around) == int(shown)
            return [cell for cell in around if satisfied and self[cell] in _OPENABLE]
        return [move.cell] if shown in _OPENABLE and move.action is not Action.CHORD else []

    def _flood(self, layout: Layout, targets: list[Cell]) -> Changes:
        changes: Changes = {}
        waiting = list(targets)
        while waiting:
            cell = waiting.pop()
            if cell in changes or self[cell] not in _OPENABLE:
                continue
            changes[cell] = HIT if layout.is_mine(cell) else str(layout.number(cell))
            if changes[cell] == "0":
                waiting += self.field.neighbours(cell)
        return changes

    def _ending(self, layout: Layout) -> Changes:
        changes: Changes = {}
        for cell in self.field.cells():
            if self[cell] in _OPENABLE and layout.is_mine(cell):
                changes[cell] = MINE if self._hit else FLAG
            elif self[cell] == FLAG and not layout.is_mine(cell):
                changes[cell] = WRONG_FLAG
        return changes

    def _show(self, changes: Changes) -> Changes:
        for (row, column), symbol in changes.items():
            self._grid[row][column] = symbol
            self._opened += symbol in NUMBERS
            self._hit |= symbol == HIT
        return changes
