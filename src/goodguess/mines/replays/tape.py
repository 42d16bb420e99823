"""What every format comes down to: a layout, and what the mouse's buttons did."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from goodguess.mines.rules.field import Cell, Field
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.notation import MINE, SAFE
from goodguess.mines.rules.recording import Conditions
from goodguess.text import BadInput

USUAL_CELL_PIXELS = 16
MOST_EVENTS = 100_000


class Unreadable(BadInput):
    """Why a file is refused. The file's name is added later."""


def damaged() -> Unreadable:
    return Unreadable("The replay is damaged.")


def cut_short() -> Unreadable:
    return Unreadable("The replay is cut short.")


def other_rules() -> Unreadable:
    return Unreadable("The game does not play out by the classic rules.")


def too_new(kind: str, version: int) -> Unreadable:
    return Unreadable("Goodguess cannot read version {n} of {kind}.", n=version, kind=kind)


class Button(StrEnum):
    """Events, by the names that RAWVF and EVF give them."""

    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    SHIFT_LEFT_DOWN = "sc"
    SWITCH_MARKS = "mt"
    EARLY_FLAG = "pf"
    BOTH_DOWN = "cc"
    # Down if it was up, and up if it was down.
    LEFT = "l"
    RIGHT = "r"
    MIDDLE = "m"


NUMBERED = dict(enumerate(map(Button, ("lc", "lr", "rc", "rr", "mc", "mr")), start=2))
"""The codes that RMV and EVF share."""

NUMBERED_MODES = {
    1: Conditions.SEEN_BEFORE,
    2: Conditions.HELPED,
    4: Conditions.OPENING,
    **dict.fromkeys((5, 6, 7), Conditions.NO_GUESS),
    # In these the program moves mines out of the way of a guess.
    **dict.fromkeys((8, 9, 10), Conditions.HELPED),
}
"""The modes of RMV and EVF that are not classic."""


class Event(NamedTuple):
    button: Button
    ms: int
    cell: Cell  # It may be off the field.
    opened: bool = False  # The file says that this opened something.
    place: int = 0  # Its index in the tape's track.


@dataclass
class Tape:
    layout: Layout
    cell_pixels: int = USUAL_CELL_PIXELS
    player: str = ""
    played: datetime | None = None
    # Whether question marks were on. If the file leaves it in doubt: both, the likelier first.
    marks: tuple[bool, ...] = (False,)
    left_chords: bool = False
    conditions: Conditions = Conditions.CLASSIC
    # What the file says of its own game, if anything.
    won: bool | None = None
    ms: int | None = None
    # The format has no end marker, so only a finished game shows that the file is whole.
    must_end: bool = False
    events: list[Event] = field(default_factory=list)
    # The time and the pixels of every event, and of every movement between them.
    track: list[tuple[int, int, int]] = field(default_factory=list)
    has_movements: bool = False

    def __post_init__(self) -> None:
        if self.cell_pixels < 1:
            raise damaged()

    def add(self, button: Button, ms: int, x: int, y: int) -> None:
        """`x` and `y` are pixels from the field's top left corner."""
        if len(self.events) == MOST_EVENTS:
            raise Unreadable("The replay has too many clicks.")
        cell = y // self.cell_pixels, x // self.cell_pixels
        self.events.append(Event(button, ms, cell, place=len(self.track)))
        self.track.append((ms, x, y))

    def move_to(self, ms: int, x: int, y: int) -> None:
        self.has_movements = True
        self.track.append((ms, x, y))

    def note_opening(self) -> None:
        if self.events and not self.events[-1].opened:
            self.events[-1] = self.events[-1]._replace(opened=True)


class Cursor:
    """Reads big-endian bytes in order."""

    def __init__(self, data: bytes, at: int = 0) -> None:
        self._data = data
        self.at = at

    def take(self, size: int) -> bytes:
        start, self.at = self.at, self.at + size
        if self.at > len(self._data):
            raise cut_short()
        return self._data[start : self.at]

    def number(self, size: int = 1, signed: bool = False) -> int:
        return int.from_bytes(self.take(size), signed=signed)

    def until(self, end: bytes = b"\0") -> bytes:
        found = self._data.find(end, self.at)
        if found < 0:
            raise cut_short()
        return self.take(found - self.at + len(end))[: -len(end)]


def lay_out(shape: Field, cells: Iterable[Cell]) -> Layout:
    mines = set(cells)
    if len(mines) != shape.mines or not all(cell in shape for cell in mines):
        raise damaged()
    rows = (
        "".join(MINE if (row, column) in mines else SAFE for column in range(shape.width))
        for row in range(shape.height)
    )
    return Layout(shape, tuple(rows))
