"""What one number at a time proves, and small boards that need no more. Neither needs the engine,
so a beginner never waits for a worker to start."""

from random import Random

from goodguess.mines.generation.boards import Board
from goodguess.mines.generation.modes import with_opening
from goodguess.mines.rules.field import Cell, Field
from goodguess.mines.rules.game import Action, Game, Move, State
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.position import Position
from goodguess.mines.solver.deduction import Deduction
from goodguess.mines.solver.reasons import Argument

# Up to Beginner's size and density, about every other random board will do.
_LARGEST, _DENSEST = 81, 0.16
_TRIES = 100

Proofs = dict[Cell, set[Cell]]
"""For each number, the closed cells that it proves."""


def plain_proofs(position: Position) -> tuple[Proofs, Proofs]:
    """The numbers with no closed cell to spare, and then those that such mines complete."""
    sight = Deduction(position)
    closed = {number: set(cells) for number, cells in sight.closed.items()}
    full = {number: cells for number, cells in closed.items() if len(cells) == sight.need[number]}
    mines = {cell for cells in full.values() for cell in cells}
    met = {
        number: cells - mines
        for number, cells in closed.items()
        if cells - mines and len(cells & mines) == sight.need[number]
    }
    return full, met


def is_gentle(game: Game) -> bool:
    """Plays the game on for as long as one number proves a cell safe, and says whether that won."""
    while safe := set[Cell]().union(*plain_proofs(game.position)[1].values()):
        for cell in safe:
            if not game.state.over:
                game.play(Move(Action.CLICK, cell))
    return game.state is State.WON


def generate(field: Field, start: Cell, rng: Random) -> Board | None:
    """None if the field is one for the engine."""
    if field.area > _LARGEST or field.mines > _DENSEST * field.area:
        return None
    for _ in range(_TRIES):
        layout = with_opening(field, start, rng)
        game = _begun(layout, start)
        if game.state is State.PLAYING and is_gentle(game):
            return Board(layout, start, Argument.ONE_NUMBER)
    return None


def _begun(layout: Layout, start: Cell) -> Game:
    game = Game(layout.field, lambda _: layout)
    game.play(Move(Action.CLICK, start))
    return game
