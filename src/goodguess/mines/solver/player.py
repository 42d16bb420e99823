"""The guessing method's settings, and the cells as the kernels number them."""

from dataclasses import dataclass
from typing import Any

from goodguess.mines.rules.field import Cell, Field


@dataclass(frozen=True)
class Method:
    """The parts of the method. Only the benchmark turns any off, to see what each adds."""

    look_ahead: bool = True
    fifty_fifty: bool = True
    endgame_layouts: int = 4000
    endgame_work: int = 10_000_000

    def space(self) -> Any:
        """This thread's working memory, set up to play this way."""
        from goodguess.mines.solver.engine.space import space

        found = space()
        for name, value in vars(self).items():
            found[name] = value
        return found


STRONGEST = Method()


def index_of(cell: Cell, field: Field) -> int:
    return (cell[0] + 1) * (field.width + 2) + cell[1] + 1


def cell_at(index: int, field: Field) -> Cell:
    row, column = divmod(index, field.width + 2)
    return row - 1, column - 1


def first_cell(field: Field, opening: bool) -> Cell:
    """A corner is likeliest to be a 0. Where a 0 is certain, it opens more away from the edges."""
    return (min(3, (field.height - 1) // 2), min(3, (field.width - 1) // 2)) if opening else (0, 0)
