"""The pattern that each move of a game needed, and how long the player took over it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from math import dist

from goodguess.mines.review import key_moments
from goodguess.mines.review.moves import Opened, Review, Verdict, review
from goodguess.mines.review.plain_sight import PlainSight
from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.recording import Recording
from goodguess.mines.solver.coaching import Marks
from goodguess.mines.solver.odds import odds_or_estimates
from goodguess.mines.training.patterns import Pattern, Sighting, name


@dataclass(frozen=True)
class Need:
    number: int  # Of the click or chord in the recording.
    pattern: Pattern
    marks: Marks  # Its cells, if it has a shape.
    ms: int  # Since the last move that opened something, so the flags between are included.
    missed: bool  # The move was a mistake, and this pattern would have avoided it.


def study(recording: Recording) -> tuple[Review, list[key_moments.Pause], list[Need]]:
    found, pauses = key_moments.study(recording)
    return found, pauses, needs(recording, found)


def of_games(recordings: Iterable[Recording]) -> list[list[Need]]:
    return [needs(recording, review(recording)) for recording in recordings]


def needs(recording: Recording, judged: Review) -> list[Need]:
    """For each click or chord that opened something, after the first."""
    game, sight = recording.new_game(), PlainSight(recording.layout.field)
    found, played, before = [], 0, 0
    for number, group in groupby(judged.moves[1:], lambda opened: opened.number):
        for move in recording.moves[played:number]:
            sight.see(game.play(move))
        played, cells = number, list(group)
        [worst] = key_moments.riskiest(cells)
        by, missed = _needed(sight, cells, worst), worst.verdict.is_mistake
        found.append(Need(number, by.pattern, by.marks, worst.ms - before, missed))
        before = worst.ms
    return found


def _needed(sight: PlainSight, cells: list[Opened], worst: Opened) -> Sighting:
    if worst.verdict is Verdict.FORCED_GUESS:
        return Sighting(Pattern.GUESS)
    if worst.verdict is Verdict.SAFE:
        named = (name(sight, opened.cell) for opened in cells)
        return max(named, key=lambda each: list(Pattern).index(each.pattern))
    if worst.verdict is Verdict.CERTAIN_MINE:
        return name(sight, worst.cell)
    return name(sight, overlooked(sight, worst.cell))


def overlooked(sight: PlainSight, clicked: Cell) -> Cell:
    """The safe cell that is nearest to where the player was looking. There must be one."""
    rows, columns = (odds_or_estimates(sight.position)[0] == 0).nonzero()
    safe = set(zip(rows.tolist(), columns.tolist(), strict=True)) - sight.shown.keys()
    return min(safe, key=lambda cell: (dist(cell, clicked), cell not in sight.safe, cell))
