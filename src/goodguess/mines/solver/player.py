"""The guessing method's settings, and the cells as the kernels number them."""

import json
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from goodguess.mines.rules.field import Cell, Field

WEIGHTS = Path(__file__).with_name("weights.json")


@dataclass(frozen=True)
class Method:
    """The parts of the method. Only the benchmark turns any off, to see what each adds."""

    look_ahead: bool = True
    fifty_fifty: bool = True
    # The second look is for guesses that score within this share of the best. It follows the
    # outcomes that have at least `least_share` of the chance.
    margin: float = 0.08
    least_share: float = 0.05
    endgame_layouts: int = 50_000
    endgame_work: int = 80_000_000

    @cached_property
    def settings(self) -> dict[str, Any]:
        """What to put in the kernels' working memory."""
        import numpy as np

        from goodguess.mines.solver.engine.space import SPACE

        stored, weights = json.loads(WEIGHTS.read_bytes()), np.zeros(SPACE["weights"].shape)
        units = {f"unit_{name}": np.array(row) for name, row in stored.pop("units").items()}
        for row, stage in zip(weights, stored.values(), strict=True):
            row[: len(stage)] = list(stage.values())
        return asdict(self) | units | {"weights": weights}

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
