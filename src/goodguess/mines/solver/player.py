"""The guessing method's settings, and the cells as the kernels number them."""

from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from goodguess.mines.rules.field import Cell, Field

WEIGHTS = Path(__file__).with_name("weights.npy")


@dataclass(frozen=True)
class Method:
    """The parts of the method. Only the benchmark turns any off, to see what each adds."""

    look_ahead: bool = True
    fifty_fifty: bool = True
    # The second look is for the best few guesses that score within this share of the best.
    margin: float = 0.05
    longest_list: int = 5
    # It opens up to `deepest` freed cells in turn, while few are free and the outcome is likely.
    deepest: int = 3
    most_free: int = 3
    least_share: float = 0.05
    # The first look's score, raised to this power, still counts.
    blend: float = 0.5
    endgame_layouts: int = 4000
    endgame_work: int = 10_000_000

    @cached_property
    def settings(self) -> dict[str, Any]:
        """What to put in the kernels' working memory."""
        import numpy as np

        return asdict(self) | {"weights": np.load(WEIGHTS)}

    def space(self) -> Any:
        """This thread's working memory, set up to play this way."""
        from goodguess.mines.solver.engine.space import space

        found = space()
        for name, value in self.settings.items():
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
