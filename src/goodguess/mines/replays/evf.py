"""EVF 0 to 4, of Metasweeper, as eee555 describes them."""

from goodguess.mines.replays import dates, names
from goodguess.mines.replays.tape import (
    NUMBERED,
    NUMBERED_MODES,
    Button,
    Cursor,
    Tape,
    damaged,
    lay_out,
    other_rules,
)
from goodguess.mines.rules.field import Field
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.recording import Conditions

NEWEST = 4
_WON, _TRANSCODED, _RESERVED = 0x80, 0x08, 0x07
_MARKS_OFF = 0x80
_RECURSIVE_MODES = range(11, 17)
_METASWEEPER = ("元".encode(), b"Meta")
_MOVED = 1
_BUTTONS = NUMBERED | dict(enumerate(map(Button, ("pf", "cc", "l", "r", "m")), start=8))
_GAME_EVENTS, _BOARD_EVENTS = range(81, 100), range(100, 200)
_NUMBER_METRIC, _TEXT_METRIC, _PAUSE = 200, 201, 255


def recognises(data: bytes) -> bool:
    """EVF has no signature, so this checks for a plausible version, summary and size."""
    return len(data) > 4 and data[0] <= NEWEST and not data[1] & _RESERVED and data[3] > 0


def parse(data: bytes) -> Tape:
    cursor = Cursor(data)
    version, summary = cursor.take(2)
    settings = cursor.number() if version >= 3 else _MARKS_OFF
    height, width, mines, cell_pixels, mode, _ = map(cursor.number, (1, 1, 2, 1, 2, 2))
    field = Field(width, height, mines)
    ms = cursor.number(4 if version == NEWEST else 3)
    if version == NEWEST:
        _, started, _ = map(cursor.number, (2, 8, 8))
        played, program = dates.from_epoch(started), cursor.until()
        player, _, _ = [cursor.until() for _ in range(5 if summary & _TRANSCODED else 3)][-3:]
        cursor.take(cursor.number(2))  # The device.
    else:
        program, player, _, _, start, *_ = (cursor.until() for _ in range(8 if version > 1 else 7))
        played = dates.from_text(start)
    # Metasweeper has no question marks, yet leaves "marks off" unset, and ms-toollib writes that
    # bit the other way round. So it only says which to try first.
    marks = not settings & _MARKS_OFF and not program.startswith(_METASWEEPER)
    tape = Tape(
        _read_layout(cursor, field),
        cell_pixels,
        names.decode(player),
        played,
        marks=(marks, not marks),
        conditions=NUMBERED_MODES.get(mode, Conditions.CLASSIC),
        won=True if summary & _WON else None,
        ms=ms,
    )
    if mode in _RECURSIVE_MODES:
        raise other_rules()
    (_read_differences if version == NEWEST else _read_events)(cursor, tape)
    return tape


def _read_layout(cursor: Cursor, field: Field) -> Layout:
    bits = "".join(f"{byte:08b}" for byte in cursor.take((field.area + 7) // 8))
    return lay_out(field, (c for c, bit in zip(field.cells(), bits, strict=False) if bit == "1"))


def _read_events(cursor: Cursor, tape: Tape) -> None:
    while (code := cursor.number()) not in (0, 255):
        if code == _MOVED:
            tape.move_to(*map(cursor.number, (3, 2, 2)))
        elif code in _BUTTONS:
            tape.add(_BUTTONS[code], *map(cursor.number, (3, 2, 2)))
        else:
            raise damaged()


def _read_differences(cursor: Cursor, tape: Tape) -> None:
    for _ in range(cursor.number(2)):  # The names of metrics.
        cursor.until()
    ms = x = y = 0
    while code := cursor.number():
        ms += cursor.number(2 if code == _PAUSE else 1)
        if code == _MOVED or code in _BUTTONS:
            x += cursor.number(2, signed=True)
            y += cursor.number(2, signed=True)
            if code == _MOVED:
                tape.move_to(ms, x, y)
            else:
                tape.add(_BUTTONS[code], ms, x, y)
        elif code in _BOARD_EVENTS:
            cursor.take(2)
        elif code == _NUMBER_METRIC:
            cursor.take(10)
        elif code == _TEXT_METRIC:
            cursor.take(2)
            cursor.until()
        elif code != _PAUSE and code not in _GAME_EVENTS:
            raise damaged()
