"""Game IDs: a layout and its start as one word. docs/reference/formats.md has the encoding."""

import re
import unicodedata
from base64 import b32decode, b32encode
from hashlib import sha256

from goodguess.mines.generation.boards import Board
from goodguess.mines.rules.field import Field, check_size
from goodguess.mines.rules.layout import Layout
from goodguess.text import BadInput

_PREFIX = "MS1-"
_HEAD = 4
_CHECK = 3


class BadId(BadInput):
    """The text is not the ID of a game that can be played."""


def encode(board: Board) -> str:
    field = board.layout.field
    bits = "".join("01"[board.layout.is_mine(cell)] for cell in field.cells())
    mines = bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))
    body = bytes([field.width, field.height, *board.start]) + mines
    return _PREFIX + b32encode(body + _check(body)).decode().rstrip("=")


def decode(text: str) -> Board:
    """Case, spaces and line breaks do not matter, since mail and chat programs change them."""
    body = _body("".join(unicodedata.normalize("NFKC", text).split()).upper())
    width, height, row, column = body[:_HEAD]
    check_size(width, height)
    bits = "".join(f"{byte:08b}" for byte in body[_HEAD:])
    if not 0 <= len(bits) - width * height < 8 or "1" in bits[width * height :]:
        raise BadId("The mines in this game ID do not fit its field.")
    mines = [divmod(index, width) for index, bit in enumerate(bits) if bit == "1"]
    field, start = Field(width, height, len(mines)), (row, column)
    if start not in field or start in mines:
        raise BadId("This game ID does not start on a safe cell.")
    return Board(Layout.of(field, mines), start)


def _body(word: str) -> bytes:
    if not word.startswith(_PREFIX):
        if re.match(r"MS[0-9]+-", word):
            raise BadId("This game ID was made by a newer version of Goodguess.")
        raise BadId("That is not a game ID. One begins with {prefix}", prefix=_PREFIX)
    letters = word.removeprefix(_PREFIX)
    if stray := re.search(r"[^A-Z2-7]", letters):
        raise BadId("A game ID cannot contain “{letter}”.", letter=stray[0])
    try:
        data = b32decode(letters + "=" * (-len(letters) % 8))
    except ValueError:
        data = b""
    body = data[:-_CHECK]
    if len(body) < _HEAD or data[-_CHECK:] != _check(body):
        raise BadId("This game ID is cut short or mistyped. Copy all of it again.")
    return body


def _check(body: bytes) -> bytes:
    return sha256(body).digest()[:_CHECK]
