"""The moments of a game that are worth a second look: its pauses, its misses, and why."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import groupby, islice, pairwise

from goodguess.mines.advice import Advice, advise
from goodguess.mines.field import Cell
from goodguess.mines.notation import CLOSED, FLAG
from goodguess.mines.position import Position
from goodguess.mines.reasons import Reason, explain
from goodguess.mines.recording import Recording
from goodguess.mines.review import Loss, Opened, Review, Verdict, review
from goodguess.mines.wording import percent, place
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
class Lesson:
    """A sentence about a position, the cells that it speaks of by their parts, and the odds."""

    message: Message
    marks: dict[str, Sequence[Cell]]
    odds: list[list[float]]
    exact: bool

    def after(self, first: Message) -> "Lesson":
        return replace(self, message=Message("{first} {then}", first=first, then=self.message))


@dataclass(frozen=True)
class Pause:
    number: int  # Of the move that ended it.
    ms: int
    found: Message  # What there was to find.


@dataclass(frozen=True)
class Miss:
    """A position with a safe cell, in which the player opened one that was not."""

    move: Opened
    position: Position


def study(recording: Recording) -> tuple[Review, list[Pause]]:
    """The review, and the longest waits between two moves that opened something."""
    found = review(recording)
    gaps = [(b.ms - a.ms, b.number) for a, b in pairwise(found.moves) if b.ms > a.ms]
    return found, [
        Pause(number, ms, _there_to_find(position_before(recording, number)))
        for ms, number in nlargest(PAUSES, gaps)
    ]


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
    return _best(advice).after(taken)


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


def _there_to_find(position: Position) -> Message:
    if proof := explain(position):
        return Message("Safe: {cell}", cell=place(proof.cell))
    return Message("Nothing was safe")


def _best(advice: Advice) -> Lesson:
    if proof := explain(advice.position):
        return _proven(advice, proof)
    marks: dict[str, Sequence[Cell]] = {"guess": [advice.guess] if advice.guess else []}
    return Lesson(advice.message, marks, advice.odds.tolist(), advice.exact)


def _proven(advice: Advice, proof: Reason) -> Lesson:
    marks: dict[str, Sequence[Cell]] = {
        "numbers": proof.numbers,
        "mines": proof.mines,
        "safe": proof.safe,
        "open": [proof.cell],
    }
    if proof.is_mine:
        better = _best(advice).marks
        marks["mines"] = [*proof.mines, proof.cell]
        marks |= {name: better.get(name, []) for name in ("open", "guess")}
    return Lesson(proof.message, marks, advice.odds.tolist(), advice.exact)
