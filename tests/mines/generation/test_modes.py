from base64 import b32encode
from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest

from goodguess.mines.generation import daily, game_ids
from goodguess.mines.generation.boards import Board, grade_of
from goodguess.mines.generation.modes import check_room_anywhere, with_opening
from goodguess.mines.rules.field import Field
from goodguess.mines.rules.layout import Layout
from goodguess.text import BadInput

SMALL = Board(Layout.parse("*...\n....\n...*"), (0, 1))
SMALL_ID = "MS1-AQBQAAMACBKD55A"
DAYS = [date(2028, 2, 24) + timedelta(n) for n in range(10)]


def sealed(*body):
    data = bytes(body) + sha256(bytes(body)).digest()[:3]
    return "MS1-" + b32encode(data).decode().rstrip("=")


def test_an_opening_is_given_anywhere_even_on_the_fullest_field():
    field, rng = Field(5, 4, 11), Random(1)
    check_room_anywhere(field)
    for cell in field.cells():
        layout = with_opening(field, cell, rng)
        assert (layout.number(cell), str(layout).count("*")) == (0, 11)
    with pytest.raises(BadInput, match="room for 11 mines, not 12"):
        check_room_anywhere(Field(5, 4, 12))


def test_the_daily_board_never_changes():
    # If this fails, mend the code: other releases deal these same boards.
    assert game_ids.encode(daily.board_of(date(2027, 1, 1))) == (
        "MS1-CAIA2AQACADBIAQHEE2IEAABARASAAAKQAAASABQAERACCCAABAQDAAAFDRUJ4I"
    )
    boards = " ".join(game_ids.encode(daily.board_of(day)) for day in DAYS)
    assert sha256(boards.encode()).hexdigest()[:16] == "2117a73d84b3de6c"


@pytest.mark.parametrize(
    ("rows", "start", "yields"),
    [
        ("...\n...\n..*", (0, 0), True),
        ("...\n...\n*.*\n...", (0, 1), True),
        ("..\n..\n*.", (0, 0), False),  # A 50/50.
        ("..*.", (0, 0), False),  # Only the count of mines shows that the last cell is safe.
    ],
)
def test_the_daily_rules_use_one_number_or_two_and_never_guess(rows, start, yields):
    assert daily.yields_to_the_rules(Layout.parse(rows), start) is yields


@pytest.mark.slow
def test_the_engine_agrees_that_daily_boards_need_no_guess():
    for board in map(daily.board_of, DAYS):
        assert grade_of(board.layout, board.start) in ("one number", "two numbers")


def test_the_encoding_of_an_id_never_changes():
    assert game_ids.encode(SMALL) == SMALL_ID == sealed(4, 3, 0, 1, 0b1000_0000, 0b0001_0000)
    assert game_ids.decode(" ms1-aqbq aam\nacbkd55a\n") == SMALL


@pytest.mark.parametrize("size", [(2, 1, 1), (1, 8, 7), (9, 9, 10), (30, 16, 99), (100, 100, 9999)])
def test_an_id_gives_its_board_back(size):
    field = Field(*size)
    start = field.height - 1, field.width - 1
    board = Board(Layout.random(field, start, Random(2)), start)
    assert game_ids.decode(game_ids.encode(board)) == board


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "begins with MS1-"),
        ("MS2-AQBQ", "newer version"),
        (SMALL_ID + "。", "cannot contain “。”"),
        (SMALL_ID.replace("BQ", "BR"), "mistyped"),
        *[(SMALL_ID[:end], "cut short") for end in (4, 5, 12, -1)],
        (sealed(101, 1, 0, 0), "width must be"),
        (sealed(4, 3, 0, 1, 128), "do not fit"),
        (sealed(4, 3, 0, 1, 128, 1), "do not fit"),
        (sealed(4, 3, 0, 1, 0, 0), "from 1 to 11, not 0"),
        (sealed(4, 3, 0, 0, 128, 0), "safe cell"),
        (sealed(4, 3, 3, 0, 128, 0), "safe cell"),
    ],
)
def test_a_bad_id_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        game_ids.decode(text)
