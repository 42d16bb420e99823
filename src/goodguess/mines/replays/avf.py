"""AVF, of Minesweeper Arbiter and FreeSweeper, as Maksim Bashov and Damien Moore worked it out."""

import re

from goodguess.mines.replays import dates, names
from goodguess.mines.replays.tape import Button, Cursor, Tape, cut_short, damaged, lay_out
from goodguess.mines.rules.field import LEVELS, Field

_LEVEL_AT = 5
_CUSTOM = 6
_FIELDS = {3: Field(8, 8, 10), 4: LEVELS["intermediate"], 5: LEVELS["expert"]}
_MARKS_ON = b"\x11"
# The mines are followed by bytes of unknown length, in which a bracket can occur by chance.
_SUMMARY = re.compile(rb"([\x11\x7f]).\[[0-3]\|(?:W\d+H\d+M\d+\|)?([ -\\^-~]{0,200})\]", re.DOTALL)
_SUMMARY_WITHIN = 140_000
# A button's code, the high byte of x, and second number 1.
_FIRST_EVENT = re.compile(rb"[\x01\x03\x05\x09\x0b\x11\x15\x21\x41\x91\xc1][\x00-\x06]\x01")
_MOVED = 1
_BUTTONS = {
    3: Button.LEFT_DOWN,
    5: Button.LEFT_UP,
    9: Button.RIGHT_DOWN,
    11: Button.SHIFT_LEFT_DOWN,
    17: Button.RIGHT_UP,
    21: Button.LEFT_UP,
    33: Button.MIDDLE_DOWN,
    65: Button.MIDDLE_UP,
    145: Button.RIGHT_UP,
    193: Button.MIDDLE_UP,
}
_CHECKSUM_SIZE = 17


def recognises(data: bytes) -> bool:
    summary = _SUMMARY.search(data, _LEVEL_AT, _SUMMARY_WITHIN)
    return bool(summary) and data[_LEVEL_AT] in (*_FIELDS, _CUSTOM)


def parse(data: bytes) -> Tape:
    cursor = Cursor(data, _LEVEL_AT)
    field = _FIELDS.get(cursor.number()) or Field(
        cursor.number() + 1, cursor.number() + 1, cursor.number(2)
    )
    mines = [(cursor.number() - 1, cursor.number() - 1) for _ in range(field.mines)]
    summary = _SUMMARY.search(data, cursor.at, _SUMMARY_WITHIN)
    if not summary:
        raise damaged()
    tape = Tape(
        lay_out(field, mines),
        played=dates.from_text(summary[2]),
        marks=(summary[1] == _MARKS_ON,),
    )
    first = _FIRST_EVENT.search(data, summary.end())
    if not first:
        raise cut_short()
    cursor.at = first.start()
    places = _read_events(cursor, tape)
    count = (cursor.at - first.start()) // 8 - 1
    cursor.until(b"cs=")
    if data[0] == 0:  # FreeSweeper adds each event's thousandths of a second here.
        thousandths = cursor.take(count)
        tape.events = [
            event._replace(ms=event.ms + (thousandths[place] & 15))
            for event, place in zip(tape.events, places, strict=True)
        ]
    cursor.take(_CHECKSUM_SIZE)
    tape.player = _player(data[cursor.at :])
    return tape


def _read_events(cursor: Cursor, tape: Tape) -> list[int]:
    """Gives the place of each button event among all the events."""
    start, places = cursor.at, list[int]()
    while True:
        code, x_high, second_low, x_low, hundredths, y_high, second_high, y_low = cursor.take(8)
        if not second_low and not second_high:
            return places
        ms = ((second_high << 8 | second_low) - 1) * 1000 + hundredths * 10
        x, y = x_high << 8 | x_low, y_high << 8 | y_low
        if code == _MOVED:
            tape.move_to(ms, x, y)
            continue
        if code not in _BUTTONS:
            raise damaged()
        tape.add(_BUTTONS[code], ms, x, y)
        places.append((cursor.at - start) // 8 - 1)


def _player(footer: bytes) -> str:
    """The name comes just before the program's. Older versions have fewer lines above it."""
    lines = footer[:4000].strip(b"\r\n\0").split(b"\r")
    if b"sweeper" not in lines[-1].lower():
        raise cut_short()
    return names.decode(lines[-2]) if len(lines) > 1 else ""
