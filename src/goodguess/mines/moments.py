"""The moments of a game that are worth a second look: its pauses, its misses, and why."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from heapq import nlargest, nsmallest
from itertools import groupby, islice, pairwise
from math import dist

from goodguess.mines.advice import Advice, advise
from goodguess.mines.coaching import Marks, marks_of
from goodguess.mines.field import Cell
from goodguess.mines.notation import CLOSED, FLAG
from goodguess.mines.position import Position
from goodguess.mines.reasons import Argument, Reason, explain
from goodguess.mines.recording import Recording
from goodguess.mines.review import Loss, Opened, Review, Verdict, review
from goodguess.mines.wording import both, percent, place
from goodguess.text import Message

PAUSES = 5
# How many of the safe cells nearest to a move are tried, for a simple argument.
_NEAREST = 3

TITLES = {
    Verdict.FIRST: Message("First click"),
    Verdict.SAFE: Message("Safe move"),
    Verdict.FORCED_GUESS: Message("Forced guess"),
    Verdict.NEEDLESS_GUESS: Message("Needless guess"),
    Verdict.CERTAIN_MINE: Message("Certain mine"),
}


@dataclass(frozen=True)
class Lesson:
    """A sentence about a position, the cells that it speaks of by their parts, and the odds."""

    message: Message
    marks: Marks
    odds: list[list[float]]
    exact: bool

    def after(self, first: Message) -> "Lesson":
        return replace(self, message=both(first, self.message))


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
        proof = _easiest(advise(position_before(recording, number)), cell)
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


def lesson(position: Position, cell: Cell | None = None) -> Lesson:
    """Why `cell` was safe, or what was better. With no cell, the easiest move that there was."""
    advice = advise(position)
    if cell is None:
        return _best(advice)
    if proof := explain(position, cell):
        return _proven(advice, proof)
    risk = percent(advice.odds[cell])
    if cell == advice.guess:
        return _best(advice).after(Message("That was the best guess."))
    taken = Message("The risk at {cell} was {risk}.", cell=place(cell), risk=risk)
    return _best(advice, cell).after(taken)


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


def _easiest(advice: Advice, near: Cell | None) -> Reason | None:
    """The simplest proof of a safe cell and, of equals, one close to where the player looked."""
    if not advice.safe:
        return None
    close = nsmallest(_NEAREST, advice.safe, key=lambda cell: dist(cell, near)) if near else []
    proofs = []
    for cell in [*close, None]:
        if proof := explain(advice.position, cell):
            if proof.argument is Argument.ONE_NUMBER:
                return proof
            proofs.append(proof)
    return min(proofs, key=lambda proof: list(Argument).index(proof.argument), default=None)


def _best(advice: Advice, near: Cell | None = None) -> Lesson:
    if proof := _easiest(advice, near):
        return _proven(advice, proof)
    marks = {"guess": [advice.guess] if advice.guess else []}
    return Lesson(advice.message, marks, advice.odds.tolist(), advice.exact)


def _proven(advice: Advice, proof: Reason) -> Lesson:
    marks = {**marks_of(proof), "open": [proof.cell]}
    if proof.is_mine:
        better = _best(advice, proof.cell).marks
        marks["mines"] = [*proof.mines, proof.cell]
        marks |= {name: better.get(name, []) for name in ("open", "guess")}
    return Lesson(proof.message, marks, advice.odds.tolist(), advice.exact)
