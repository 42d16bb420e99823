"""RAWVF, the community's text format, up to revision 7."""

import re
from collections.abc import Iterator

from goodguess import encoding
from goodguess.mines.replays import dates, names
from goodguess.mines.replays.tape import (
    USUAL_CELL_PIXELS,
    Button,
    Tape,
    cut_short,
    damaged,
    lay_out,
    other_rules,
)
from goodguess.mines.rules.field import Field
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.recording import Conditions

_HEAD_SIZE = 20_000
_BOARD = re.compile(rb"^[ \t]{0,9}board:[ \t]*$", re.IGNORECASE | re.MULTILINE)
_ROW = re.compile(rb"[*0-8.]+")
_TIME = re.compile(rb"(-?)(\d{1,7})(?:[.,](\d{1,20}))?")
_PIXELS = rb"(-?\d{1,10})(?:\.\d*)?"
# A column and row from 1, or pixels, or both; then perhaps the buttons that are down.
_PLACE = re.compile(
    rb"(?:(-?\d{1,10}) (-?\d{1,10}) ?)?(?:\( ?%b[ ,]+%b ?\) ?)?(?:\([lrm ]*\))?"
    % (_PIXELS, _PIXELS)
)
_BUTTONS = {
    name.encode(): Button(name) for name in ("lc", "lr", "rc", "rr", "mc", "mr", "sc", "mt")
}
_OUTCOMES = {b"won": True} | dict.fromkeys((b"lost", b"boom", b"blast"), False)
_UNFINISHED = (b"nonstandard", b"defeat")
_MOVED = b"mv"
_PASSED_OVER = (b"start", b"sx", b"sy")
_CHEATS = (b"autoflag", b"lawnmower", b"elmartechnique", b"nonomouse", b"superflag")
_MODES = {each.lower().encode(): each for each in Conditions}

Options = dict[bytes, bytes]


def recognises(data: bytes) -> bool:
    # Without zeros and a byte-order mark, its ASCII is the same in every encoding.
    head = data[:_HEAD_SIZE].translate(None, b"\0\xef\xbb\xbf\xfe\xff").replace(b"\r", b"\n")
    return bool(_BOARD.search(head)) or head.lower().startswith(b"rawvf_version")


def parse(data: bytes) -> Tape:
    text = encoding.decode(data).text.replace("\r", "\n").encode()
    board = _BOARD.search(text, 0, _HEAD_SIZE)
    if not board:
        raise cut_short()
    pairs = (line.partition(b":") for line in text[: board.start()].splitlines())
    options = {key.strip().lower(): value.strip() for key, _, value in pairs}
    if any(_is_on(options, cheat) for cheat in _CHEATS):
        raise other_rules()
    lines = [line for line in map(bytes.strip, text[board.end() :].lower().splitlines()) if line]
    layout = _layout(lines, options)
    tape = Tape(
        layout,
        _number(options, b"squaresize", USUAL_CELL_PIXELS),
        names.decode(options.get(b"player", b"")),
        dates.from_text(options.get(b"timestamp", b"")),
        marks=(_is_on(options, b"marks") or _is_on(options, b"questionmarks"),),
        left_chords=_is_on(options, b"superclick"),
        conditions=_conditions(options),
        must_end=True,
    )
    _read_events(iter(lines[layout.field.height :]), tape)
    return tape


def _conditions(options: Options) -> Conditions:
    usual = Conditions.OPENING if _is_on(options, b"guaranteedopening") else Conditions.CLASSIC
    named = _MODES.get(options.get(b"mode", b"").lower(), Conditions.CLASSIC)
    return usual if named is Conditions.CLASSIC else named


def _is_on(options: Options, name: bytes) -> bool:
    return options.get(name, b"").lower() in (b"on", b"1", b"true", b"yes")


def _number(options: Options, name: bytes, default: int) -> int:
    value = options.get(name)
    if not value:
        return default
    if not value.isdigit() or len(value) > 9:
        raise damaged()
    return int(value)


def _layout(lines: list[bytes], options: Options) -> Layout:
    height = next((n for n, line in enumerate(lines) if not _ROW.fullmatch(line)), None)
    if height is None:
        raise cut_short()
    rows, width = lines[:height], _number(options, b"width", len(lines[0]))
    if height != _number(options, b"height", height) or any(len(row) != width for row in rows):
        raise damaged()
    field = Field(width, height, _number(options, b"mines", b"".join(rows).count(b"*")))
    return lay_out(field, ((r, c) for r, c in field.cells() if rows[r][c] == ord("*")))


def _read_events(lines: Iterator[bytes], tape: Tape) -> None:
    """Up to the end of the first game, since a file may hold several."""
    for line in lines:
        words = line.split(maxsplit=9)
        time = _TIME.fullmatch(words[0])
        kind, *rest = (words[1:] if time else words) or [b""]
        if kind in _OUTCOMES and not rest:
            tape.won = _OUTCOMES[kind]
            return
        if kind in _UNFINISHED:
            tape.must_end = False
            return
        if kind in (b"board:", b"description:"):
            return
        if kind.startswith((b"number", b"blast")):
            tape.note_opening()
        elif time and (kind in _BUTTONS or kind == _MOVED):
            ms = int(time[2]) * 1000 + int((time[3] or b"").ljust(3, b"0")[:3])
            _add(tape, _BUTTONS.get(kind), -ms if time[1] else ms, b" ".join(rest))
        elif time and kind not in _PASSED_OVER and b"(" in line:
            raise damaged()


def _add(tape: Tape, button: Button | None, ms: int, where: bytes) -> None:
    """With no button it is a movement, and one that cannot be read is no loss."""
    place = _PLACE.fullmatch(where)
    if place and place[3]:
        x, y = int(place[3]), int(place[4])
    elif place and place[1]:
        x, y = ((2 * int(n) - 1) * tape.cell_pixels // 2 for n in place.group(1, 2))
    elif button in (None, Button.SWITCH_MARKS):
        x = y = -1
    else:
        raise damaged()
    if button:
        tape.add(button, ms, x, y)
    else:
        tape.move_to(ms, x, y)
