"""RMV 1 and 2, of Viennasweeper, as Thomas Kolar describes them."""

from goodguess.mines.replays import dates, names
from goodguess.mines.replays.tape import (
    NUMBERED,
    NUMBERED_MODES,
    USUAL_CELL_PIXELS,
    Button,
    Cursor,
    Event,
    Tape,
    damaged,
    lay_out,
    too_new,
)
from goodguess.mines.rules.field import Cell, Field
from goodguess.mines.rules.recording import Conditions

_SIGNATURE = b"*rmv"
_WINDOW_FRAME = (12, 56)  # Version 1 measures from the window's corner.
_MODE_AT, _CELL_PIXELS_AT = 2, 6
_NEW_TIMESTAMP, _MOVED, _NUDGED = 0, 1, 28
_SHOWN = range(9, 15)
_OPENED = range(18, 28)
_ENDS, _WON = range(15, 18), 16


def recognises(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def parse(data: bytes) -> Tape:
    cursor = Cursor(data, len(_SIGNATURE))
    version = cursor.number(2)
    if version not in (1, 2):
        raise too_new("RMV", version)
    old = version == 1
    cursor.take(4 if old else 6)  # The program, in version 2, and the file's size.
    result_size = cursor.number(2) if old else 0
    program_size, _, _, early_flags_size, settings_size = (cursor.number(2) for _ in range(5))
    extensions_size = 0 if old else cursor.number(2)
    cursor.take(6 + result_size + program_size)

    about_player = [cursor.take(cursor.number()) for _ in range(cursor.number(2))]
    played = dates.from_epoch(cursor.number(4))
    field = Field(cursor.number(), cursor.number(), cursor.number(2))
    layout = lay_out(field, _cells(cursor, field.mines))
    early_flags = _cells(cursor, cursor.number(2)) if early_flags_size else []
    settings = cursor.take(settings_size)
    if len(settings) <= (0 if old else _CELL_PIXELS_AT):
        raise damaged()
    cursor.take(extensions_size)

    mode = int.from_bytes(settings[_MODE_AT : _MODE_AT + 1])
    tape = Tape(
        layout,
        cell_pixels=USUAL_CELL_PIXELS if old else settings[_CELL_PIXELS_AT],
        player=names.decode(next(filter(None, about_player[:2]), b"")),
        played=played,
        marks=(bool(settings[0]),),
        conditions=NUMBERED_MODES.get(mode, Conditions.CLASSIC),
        events=[Event(Button.EARLY_FLAG, 0, cell) for cell in early_flags],
    )
    _read_events(cursor, tape, _WINDOW_FRAME if old else (0, 0))
    return tape


def _cells(cursor: Cursor, count: int) -> list[Cell]:
    pairs = cursor.take(2 * count)
    return list(zip(pairs[1::2], pairs[::2], strict=True))


def _read_events(cursor: Cursor, tape: Tape, corner: tuple[int, int]) -> None:
    ms = x = y = 0
    while (code := cursor.number()) not in _ENDS:
        if code in NUMBERED or code == _MOVED:
            ms, _, x, y = map(cursor.number, (3, 1, 2, 2))
            x, y = x - corner[0], y - corner[1]
            if code == _MOVED:
                tape.move_to(ms, x, y)
            else:
                tape.add(NUMBERED[code], ms, x, y)
        elif code == _NUDGED:
            # A short wait, and then two signed steps of four bits each.
            wait, steps = cursor.take(2)
            across, down = ((step ^ 8) - 8 for step in divmod(steps, 16))
            ms, x, y = ms + wait, x + across, y + down
            tape.move_to(ms, x, y)
        elif code == _NEW_TIMESTAMP:
            cursor.take(4)
        elif code in _SHOWN:
            cursor.take(2)
        elif code in _OPENED:
            cursor.take(2)
            tape.note_opening()
        else:
            raise damaged()
    tape.won = code == _WON
