"""Where a game's clicks and seconds went. This needs no engine."""

from dataclasses import dataclass
from enum import StrEnum

from goodguess.mines.review.metrics import Measures, measure
from goodguess.mines.review.plain_sight import PlainSight
from goodguess.mines.review.units import units_of
from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.game import Action, Changes, Game, Move
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.notation import FLAG, HIT, NUMBERS
from goodguess.mines.rules.recording import Recording

_FLAGGING = (Action.FLAG, Action.MARK)


class Waste(StrEnum):
    NO_CHANGE = "no change"
    OFF_THE_FIELD = "off the field"
    WRONG_FLAG = "wrong flag"
    FLAG_LIFTED = "flag lifted"
    FLAG_AGAIN = "flag again"
    MINE = "mine"


@dataclass(frozen=True)
class Chord:
    """One that could have been made in place of move `number` and some later clicks."""

    number: int
    cell: Cell
    clicked: list[Cell]
    flags: list[Cell]
    """Those that it needed first. Single numbers had proven each."""

    @property
    def saved(self) -> int:
        return len(self.clicked) - len(self.flags) - 1


@dataclass(frozen=True)
class Speed:
    """Moves are given by their numbers in the recording."""

    measures: Measures
    wasted: dict[int, Waste]
    unused_flags: list[int]
    chords: list[Chord]
    pace: list[int]
    """The time at which each unit of 3BV was solved, in order."""

    @property
    def saved_by_chords(self) -> int:
        return sum(chord.saved for chord in self.chords)


def speed_of(recording: Recording) -> Speed:
    played = list(recording.replay(recording.new_game()))
    return Speed(
        measure(recording),
        _wasted(recording.layout, played),
        _unused_flags(recording.layout, played),
        _missed_chords(recording, played),
        _pace(recording.layout, played),
    )


Played = list[tuple[Move, Changes]]


def _wasted(layout: Layout, played: Played) -> dict[int, Waste]:
    """All but the effective clicks, as the community counts those: a click that opens a safe cell,
    a chord that opens anything, and the first flag on each mine."""
    wasted: dict[int, Waste] = {}
    flagged: set[Cell] = set()
    for number, (move, changes) in enumerate(played):
        if move.action is Action.MISS:
            wasted[number] = Waste.OFF_THE_FIELD
        elif not changes:
            wasted[number] = Waste.NO_CHANGE
        elif move.action not in _FLAGGING:
            if changes.get(move.cell) == HIT:
                wasted[number] = Waste.MINE
        elif changes[move.cell] != FLAG:
            wasted[number] = Waste.FLAG_LIFTED
        elif not layout.is_mine(move.cell):
            wasted[number] = Waste.WRONG_FLAG
        elif move.cell in flagged:
            wasted[number] = Waste.FLAG_AGAIN
        else:
            flagged.add(move.cell)
    return wasted


def _unused_flags(layout: Layout, played: Played) -> list[int]:
    """Those that stood at the end, and that no chord had opened anything by."""
    standing: dict[Cell, int] = {}
    used: set[Cell] = set()
    for number, (move, changes) in enumerate(played):
        if move.action in _FLAGGING:
            standing.pop(move.cell, None)
            if changes.get(move.cell) == FLAG:
                standing[move.cell] = number
        elif changes and move.cell not in changes:
            used.update(cell for cell in layout.field.neighbours(move.cell) if cell in standing)
    return [number for cell, number in standing.items() if cell not in used]


def _missed_chords(recording: Recording, played: Played) -> list[Chord]:
    """At each click in turn, the chord that saves most. No click or flag is counted twice."""
    game, sight = recording.new_game(), PlainSight(recording.layout.field)
    neighbours = game.field.neighbours
    to_click = {
        move.cell
        for move, changes in played
        if move.action not in _FLAGGING and changes.get(move.cell, HIT) in NUMBERS
    }
    chords: list[Chord] = []
    paid: set[Cell] = set()
    for number, (move, changes) in enumerate(played):
        if move.cell in to_click and move.action not in _FLAGGING and move.cell in changes:
            choices = []
            for cell in neighbours(move.cell):
                if (flags := _flags_to_chord(game, sight, cell)) is not None:
                    clicked = [near for near in neighbours(cell) if near in to_click]
                    choices.append(Chord(number, cell, clicked, sorted(flags - paid)))
            best = max(choices, key=lambda chord: chord.saved, default=None)
            if best and best.saved > 0:
                chords.append(best)
                to_click.difference_update(best.clicked)
                paid.update(best.flags)
            to_click.discard(move.cell)
        sight.see(game.play(move))
    return chords


def _flags_to_chord(game: Game, sight: PlainSight, cell: Cell) -> set[Cell] | None:
    """The flags that a number lacks. None unless all its mines are flagged or plain to see."""
    if game[cell] not in NUMBERS or not game.layout:
        return None
    around = game.field.neighbours(cell)
    flags = {near for near in around if game[near] == FLAG}
    mines = set(filter(game.layout.is_mine, around))
    return mines - flags if flags <= mines and mines - flags <= sight.mines else None


def _pace(layout: Layout, played: Played) -> list[int]:
    opened = {
        cell: move.ms
        for move, changes in played
        for cell, symbol in changes.items()
        if symbol in NUMBERS
    }
    solved = (unit.cells for unit in units_of(layout) if opened.keys() >= set(unit.cells))
    return sorted(max(opened[cell] for cell in cells) for cells in solved)
