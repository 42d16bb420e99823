"""What one number, or two together, prove: step by step, with what each step rests on."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.notation import NUMBERS
from goodguess.mines.rules.position import Position


@dataclass(frozen=True, eq=False)
class Step:
    """With two numbers, the second needs as many more mines as it has cells of its own."""

    numbers: tuple[Cell, ...]
    needs: tuple[int, ...]  # The mines that each number still lacked.
    safe: frozenset[Cell]
    mines: frozenset[Cell]
    premises: tuple[Cell, ...]  # The numbers' neighbours that earlier steps had proven.


class Deduction:
    def __init__(self, position: Position) -> None:
        field, rows = position.field, position.rows
        self.steps: dict[Cell, Step] = {}  # In the order in which the cells were proven.
        self.closed: dict[Cell, list[Cell]] = {}  # Each number's closed neighbours.
        self.watchers: dict[Cell, list[Cell]] = {}  # Each closed cell's numbers.
        for cell in field.cells():
            if rows[cell[0]][cell[1]] not in NUMBERS:
                self.watchers[cell] = [
                    c for c in field.neighbours(cell) if rows[c[0]][c[1]] in NUMBERS
                ]
                for number in self.watchers[cell]:
                    self.closed.setdefault(number, []).append(cell)
        self.unknown = {number: set(cells) for number, cells in self.closed.items()}
        self.need = {(row, column): int(rows[row][column]) for row, column in self.closed}

    def run(self) -> Iterator[Step]:
        """Two numbers are compared only while no single one proves anything."""
        singles, pairs = deque(self.closed), deque(self.closed)
        while singles or pairs:
            if singles:
                step = self._alone(singles.popleft())
            elif not (step := self._paired(pairs[0])):
                pairs.popleft()
            if step:
                changed = self._take(step)
                singles += changed
                pairs += changed
                yield step

    def is_mine(self, cell: Cell) -> bool:
        return cell in self.steps[cell].mines

    def proven_around(self, numbers: tuple[Cell, ...]) -> tuple[Cell, ...]:
        return tuple(
            {c: None for number in numbers for c in self.closed[number] if c in self.steps}
        )

    def partners(self, number: Cell) -> list[Cell]:
        """The other numbers that share an unproven cell with this one."""
        return sorted({n for cell in self.unknown[number] for n in self.watchers[cell]} - {number})

    def _alone(self, number: Cell) -> Step | None:
        cells, need = frozenset(self.unknown[number]), self.need[number]
        if not cells or 0 < need < len(cells):
            return None
        safe, mines = (frozenset[Cell](), cells) if need else (cells, frozenset[Cell]())
        # Proving cells safe uses only the known mines, and proving mines only the safe cells.
        premises = tuple(c for c in self.proven_around((number,)) if self.is_mine(c) != bool(need))
        return Step((number,), (need,), safe, mines, premises)

    def _paired(self, number: Cell) -> Step | None:
        for other in self.partners(number):
            for a, b in ((number, other), (other, number)):
                safe, mines = self.unknown[a] - self.unknown[b], self.unknown[b] - self.unknown[a]
                if (safe or mines) and self.need[b] - self.need[a] == len(mines):
                    needs, premises = (self.need[a], self.need[b]), self.proven_around((a, b))
                    return Step((a, b), needs, frozenset(safe), frozenset(mines), premises)
        return None

    def _take(self, step: Step) -> list[Cell]:
        changed = []
        for cell in sorted(step.safe | step.mines):
            self.steps[cell] = step
            for number in self.watchers[cell]:
                self.unknown[number].remove(cell)
                self.need[number] -= cell in step.mines
                changed.append(number)
        return changed
