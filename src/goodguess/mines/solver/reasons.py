"""The simplest argument that proves a cell safe or a mine."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.notation import NUMBERS
from goodguess.mines.rules.position import Position
from goodguess.mines.solver.deduction import Deduction, Step
from goodguess.mines.solver.odds import count, odds_or_estimates
from goodguess.mines.solver.wording import both, place
from goodguess.text import Message, counted

if TYPE_CHECKING:
    from goodguess.mines.solver.odds import Odds

# Beyond this many numbers nobody follows an argument, so it is not pruned to the needed ones.
_PRUNED_UP_TO = 80


class Argument(StrEnum):
    """From the simplest to the hardest."""

    ONE_NUMBER = "one number"
    TWO_NUMBERS = "two numbers"
    REGION = "region"
    MINE_COUNT = "mine count"


@dataclass(frozen=True)
class Reason:
    cell: Cell
    is_mine: bool
    argument: Argument  # The hardest that the proof uses.
    # To highlight: the numbers that the sentence speaks of, and the cells that it takes as proven.
    numbers: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    # Every number that the proof rests on. These alone prove it, with the count for MINE_COUNT.
    evidence: tuple[Cell, ...]
    message: Message

    def __str__(self) -> str:
        return str(self.message)


def explain(position: Position, cell: Cell | None = None) -> Reason | None:
    """Why a closed cell is certain, or None if it is not. With no cell, the easiest safe one."""
    odds, _ = odds_or_estimates(position)
    proof = _Proof(position)
    if cell is None:
        wanted = {other for other in proof.known.watchers if odds[other] == 0}
    else:
        cell = (cell[0], cell[1])
        wanted = {cell} if cell in proof.known.watchers and odds[cell] in (0, 1) else set()
    if not wanted:
        return None
    for step in proof.known.run():
        if found := wanted & (step.safe | step.mines):
            return proof.by_steps(min(found))
    free = proof.count(list(proof.known.closed), any_total=True)
    local = sorted(other for other in wanted if free and free[0][other] in (0, 1))
    reasons = [
        proof.by_counting(c, odds[c] == 1, bool(local)) for c in (local or sorted(wanted))[:4]
    ]
    return min(reasons, key=lambda reason: len(reason.numbers))


class _Proof:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.known = Deduction(position)

    def by_steps(self, cell: Cell) -> Reason:
        chain = self._chain([cell])
        # Mines that single numbers prove are plain to see. Anything harder is spelled out.
        told = [(proven, step) for step, proven in chain.items() if len(step.numbers) > 1][-2:]
        last = self.known.steps[cell]
        told = [pair for pair in told if pair[1] is not last] + [(cell, last)]
        message = self._sentence(*told[0])
        for pair in told[1:]:
            message = both(message, self._sentence(*pair))
        hard = any(len(step.numbers) > 1 for step in chain)
        return self._reason(
            cell,
            self.known.is_mine(cell),
            Argument.TWO_NUMBERS if hard else Argument.ONE_NUMBER,
            [number for _, step in told for number in step.numbers],
            [premise for _, step in told for premise in step.premises],
            message,
        )

    def by_counting(self, cell: Cell, is_mine: bool, any_total: bool) -> Reason:
        numbers = self._needed_numbers(cell, any_total)
        words = {"cell": place(cell), "verdict": _verdict(is_mine)}
        if any_total:
            message = Message(
                "Taken together, {n} numbers near {cell} leave only layouts in which it is "
                "{verdict}.",
                n=len(numbers),
                **words,
            )
            premises = list(self.known.proven_around(tuple(numbers)))
        else:
            premises = list(self.known.steps)
            message = counted(
                "{n} mine is left to find, and wherever the numbers let it lie, {cell} is "
                "{verdict}.",
                "{n} mines are left to find, and however the numbers let them lie, {cell} is "
                "{verdict}.",
                self.position.field.mines - sum(map(self.known.is_mine, premises)),
                **words,
            )
        argument = Argument.REGION if any_total else Argument.MINE_COUNT
        return self._reason(cell, bool(is_mine), argument, numbers, premises, message)

    def count(self, numbers: list[Cell], any_total: bool) -> "tuple[Odds, bool] | None":
        """The odds from these numbers and the proven cells alone."""
        rows, width = self.position.rows, self.position.field.width
        text = bytearray("".join(rows).translate(dict.fromkeys(map(ord, NUMBERS), "s")).encode())
        for row, column in numbers:
            text[row * width + column] = ord(rows[row][column])
        for row, column in self.known.steps:
            text[row * width + column] = ord("*" if self.known.is_mine((row, column)) else "s")
        return count(bytes(text), self.position.field, any_total)

    def _needed_numbers(self, cell: Cell, any_total: bool) -> list[Cell]:
        """Take in numbers ring by ring until they prove it, then drop each that is not needed."""

        def prove(numbers: list[Cell]) -> bool:
            found = self.count(numbers, any_total)
            return bool(found and found[0][cell] in (0, 1))

        ring = numbers = list(self.known.watchers[cell])
        while any_total and ring and not prove(numbers):
            ring = sorted({other for n in ring for other in self.known.partners(n)} - set(numbers))
            numbers = numbers + ring
        if not any_total:
            numbers = [number for number, cells in self.known.unknown.items() if cells]
        for number in reversed(numbers if len(numbers) <= _PRUNED_UP_TO else []):
            if prove(fewer := [other for other in numbers if other != number]):
                numbers = fewer
        return numbers

    def _chain(self, cells: list[Cell]) -> dict[Step, Cell]:
        """The steps that these cells rest on, earliest first, each with a cell that it proved."""
        needed, waiting = set(cells), list(cells)
        while waiting:
            premises = set(self.known.steps[waiting.pop()].premises) - needed
            needed |= premises
            waiting += premises
        return {step: cell for cell, step in self.known.steps.items() if cell in needed}

    def _reason(
        self,
        cell: Cell,
        is_mine: bool,
        argument: Argument,
        numbers: list[Cell],
        premises: list[Cell],
        message: Message,
    ) -> Reason:
        earlier = [number for step in self._chain(premises) for number in step.numbers]
        return Reason(
            cell,
            is_mine,
            argument,
            numbers=tuple(dict.fromkeys(numbers)),
            mines=tuple(sorted({c for c in premises if self.known.is_mine(c)})),
            safe=tuple(sorted({c for c in premises if not self.known.is_mine(c)})),
            evidence=tuple(sorted({*numbers, *earlier})),
            message=message,
        )

    def _sentence(self, cell: Cell, step: Step) -> Message:
        shown = [int(self.position.rows[row][column]) for row, column in step.numbers]
        a, b = (
            Message("{number} at {cell}", number=shown[index], cell=place(step.numbers[index]))
            for index in (0, -1)
        )
        if len(step.numbers) == 1:
            return _one_number(a, shown[0], place(cell), cell in step.mines)
        words = {"a": a, "b": b, "cell": place(cell)}
        if cell in step.mines:
            return Message(
                "The {b} needs {n} more and can share only {shared} with the {a}, so its other "
                "cells are mines, {cell} among them.",
                n=step.needs[1],
                shared=step.needs[0],
                **words,
            )
        return counted(
            "The {b} must have {n} mine in the cells that it shares with the {a}, which then needs "
            "no more, so {cell} is safe.",
            "The {b} must have {n} mines in the cells that it shares with the {a}, which then "
            "needs no more, so {cell} is safe.",
            step.needs[0],
            **words,
        )


def _one_number(number: Message, shown: int, cell: Message, is_mine: bool) -> Message:
    if is_mine:
        return counted(
            "The {number} has only {n} cell that can be a mine, so {cell} is one.",
            "The {number} has only {n} cells that can be mines, so {cell} is one.",
            shown,
            number=number,
            cell=cell,
        )
    if not shown:
        return Message("The {number} touches no mine, so {cell} is safe.", number=number, cell=cell)
    return counted(
        "The {number} already touches {n} certain mine, so {cell} is safe.",
        "The {number} already touches {n} certain mines, so {cell} is safe.",
        shown,
        number=number,
        cell=cell,
    )


def _verdict(is_mine: bool) -> Message:
    return Message("a mine") if is_mine else Message("safe")
