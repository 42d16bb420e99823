"""The moments of a game that are worth a second look: its pauses and its misses."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import groupby, islice, pairwise

from goodguess.mines.review.explanations import easiest_proof
from goodguess.mines.review.moves import Loss, Opened, Review, Verdict, review
from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.notation import CLOSED, FLAG
from goodguess.mines.rules.position import Position
from goodguess.mines.rules.recording import Recording
from goodguess.mines.solver.advice import Advice, advise
from goodguess.mines.solver.wording import place
from goodguess.text import Message

PAUSES = 5

TITLES = {
    Verdict.FIRST: Message("First click"),
    Verdict.SAFE: Message("Safe move"),
    Verdict.FORCED_GUESS: Message("Forced guess"),
    Verdict.NEEDLESS_GUESS: Message("Needless guess"),
    Verdict.CERTAIN_MINE: Message("Certain mine"),
}


@dataclass(frozen=True)
class Pause:
    number: int  # Of the move that ended it.
    ms: int
    safe: Cell | None  # What there was to find.

    @property
    def found(self) -> Message:
        if self.safe is None:
            return Message("Nothing was safe")
        return Message("Safe: {cell}", cell=place(self.safe))


@dataclass(frozen=True)
class Miss:
    """A position with a safe cell, in which the player opened one that was not."""

    move: Opened
    position: Position


def study(recording: Recording) -> tuple[Review, list[Pause]]:
    """The review, and the longest waits between two moves that opened something."""
    found = review(recording)
    gaps = [(b.ms - a.ms, b.number, b.cell) for a, b in pairwise(found.moves) if b.ms > a.ms]
    pauses = []
    for ms, number, cell in nlargest(PAUSES, gaps):
        proof = easiest_proof(advise(position_before(recording, number)), cell)
        pauses.append(Pause(number, ms, proof.cell if proof else None))
    return found, pauses


def riskiest(moves: Iterable[Opened]) -> list[Opened]:
    """One cell for each click or chord: a mine if it hit one, and otherwise the riskiest."""
    return [
        max(cells, key=lambda cell: (cell.is_mine, cell.risk))
        for _, cells in groupby(moves, lambda cell: cell.number)
    ]


def outcome(found: Review) -> Message:
    if found.loss is Loss.MISTAKE:
        return Message("Lost by a mistake")
    if found.loss is Loss.BAD_LUCK:
        return Message("Lost by bad luck")
    if not found.won:
        return Message("Left unfinished")
    guessed = any(move.risk for move in found.moves)
    return Message("Won, with some luck") if guessed else Message("Won without a guess")


def position_before(recording: Recording, number: int) -> Position:
    game = recording.new_game()
    for _ in islice(recording.replay(game), number):
        pass
    return game.position


def misses(recordings: Iterable[Recording]) -> list[list[Miss]]:
    """For each game. Of the misses in a row that share a safe cell, only the last is kept."""
    return [_misses(recording) for recording in recordings]


def _misses(recording: Recording) -> list[Miss]:
    mistakes = riskiest(move for move in review(recording).moves if move.verdict.is_mistake)
    game, played = recording.new_game(), 0
    found: list[Miss] = []
    overlooked: set[Cell] = set()
    for move in mistakes:
        for earlier in recording.moves[played : move.number]:
            game.play(earlier)
        played, advice = move.number, advise(game.position)
        if not advice.safe or not advice.exact:
            continue
        if overlooked.intersection(advice.safe):
            found.pop()
        overlooked = set(advice.safe)
        found.append(Miss(move, _with_sound_flags(advice)))
    return found


def _with_sound_flags(advice: Advice) -> Position:
    rows = (
        "".join(CLOSED if s == FLAG and p < 1 else s for s, p in zip(row, odds, strict=True))
        for row, odds in zip(advice.position.rows, advice.odds, strict=True)
    )
    return replace(advice.position, rows=tuple(rows))
