import pytest

from goodguess.web.mines.models import Puzzle, StoredGame
from goodguess.web.mines.services import puzzles
from goodguess.web.mines.services.engine import ENGINE

pytestmark = pytest.mark.slow

# A click at the bottom left leaves 1-2-1 under three closed cells.
ONE_TWO_ONE = "*.*\n...\n..."
NEXT, ANSWER = "/mines/puzzles/next/", "/mines/puzzles/answer/"


@pytest.fixture
def finish(begin, send):
    ENGINE.wait()

    def play(*moves, layout=ONE_TWO_ONE):
        game = begin(layout)
        send(game, 0, *moves)
        return game + "review/"

    return play


@pytest.fixture
def blunder(finish):
    return finish("open 2 0 0", "flag 0 1 100", "flag 0 2 200", "open 0 0 2500")


def test_a_game_in_progress_gives_nothing_away(finish, client, post):
    review = finish("open 2 0 0")
    page = client.get(review)
    assert page.status_code == 409
    assert b"timeline" not in page.content
    for answer in (post(review + "verdicts/"), post(review + "why/", number=0)):
        assert "no review until it ends" in answer.json()["error"]


def test_verdicts_and_pauses(blunder, post):
    found = post(blunder + "verdicts/").json()
    assert found["outcome"] == "Lost by a mistake"
    assert [(m["number"], m["verdict"]) for m in found["moves"]] == [
        (0, "first"),
        (3, "certain mine"),
    ]
    assert found["pauses"] == [
        {"number": 3, "ms": 2500, "safe": [0, 1], "found": "Safe: row 1, column 2"}
    ]


def test_the_better_move_is_one_near_the_guess(finish, post):
    # Both ends are safe, for the same reason.
    review = finish("open 0 4 0", "open 0 7 10", layout=".*.....*.\n.........")
    assert post(review + "why/", number=1, row=0, column=7).json()["marks"]["open"] == [[0, 8]]
    assert post(review + "verdicts/").json()["pauses"][0]["safe"] == [0, 8]


def test_an_imported_board_can_be_played_again(blunder, post):
    StoredGame.objects.update(source="friend.avf")
    assert post(blunder.replace("review", "again")).status_code == 200
    assert StoredGame.objects.get(source="", replayed=True).layout == ONE_TWO_ONE


def test_a_certain_mine_is_proven_and_the_better_move_shown(blunder, post):
    marks = post(blunder + "why/", number=3, row=0, column=0).json()["marks"]
    assert [0, 0] in marks["mines"]
    assert marks["open"] == [[0, 1]]


def test_a_forced_guess_is_bad_luck_and_no_puzzle(finish, post):
    review = finish("open 0 3 0", "open 0 0 10", layout="*...\n....")
    assert post(review + "verdicts/").json()["loss"] == "bad luck"
    assert "No cell is safe" in post(review + "why/", number=1, row=0, column=0).json()["message"]
    assert post(NEXT).json() == {"searching": False, "solved": 0, "total": 0, "unsearched": 0}


@pytest.mark.parametrize(
    "fields",
    [{}, {"number": 4}, {"number": -1}, {"number": 1, "row": 3, "column": 0}, {"row": "x"}],
)
def test_a_move_that_was_not_made_is_refused(blunder, post, fields):
    assert post(blunder + "why/", **fields).status_code == 400


def test_a_puzzle_comes_back_until_it_is_solved(blunder, post):
    puzzle = post(NEXT).json()["puzzle"]
    assert puzzle["rows"] == ["..F", "121", "000"]  # The wrong flag is gone.
    for cell in ({"row": 1, "column": 1}, {"row": 9, "column": 0}):
        assert post(ANSWER, id=puzzle["id"], **cell).status_code == 400
    for cell in ({}, {"row": 0, "column": 0}):
        assert not post(ANSWER, id=puzzle["id"], **cell).json()["right"]
        assert post(NEXT).json()["puzzle"] == puzzle
    assert post(ANSWER, id=puzzle["id"], row=0, column=1).json()["right"]
    assert post(NEXT).json() == {"searching": False, "solved": 1, "total": 1, "unsearched": 0}
    post("/mines/puzzles/again/")
    assert post(NEXT).json()["puzzle"] == puzzle


@pytest.mark.parametrize("row", [0, 1])
def test_any_safe_cell_is_right(finish, post, row):
    finish("open 0 4 0", "open 0 1 10", layout=".*...\n.....")
    puzzle = post(NEXT).json()["puzzle"]
    assert post(ANSWER, id=puzzle["id"], row=row, column=0).json()["right"]


def test_misses_of_the_same_safe_cell_make_one_puzzle(finish, post):
    finish("open 0 4 0", "open 1 1 10", "open 0 1 20", layout=".*...\n.....")
    assert post(NEXT).json()["total"] == 1
    assert Puzzle.objects.get().number == 2


def test_the_search_goes_on_past_games_without_a_mistake(blunder, finish, post, monkeypatch):
    monkeypatch.setattr(puzzles, "GAMES_AT_ONCE", 1)
    finish("open 2 0 0", "open 0 1 10")
    assert post(NEXT).json()["searching"]
    assert post(NEXT).json()["puzzle"]["review"] == blunder + "#3"


def test_imported_games_count_only_if_they_are_claimed(blunder, post):
    StoredGame.objects.update(source="friend.avf")
    assert post(NEXT).json()["total"] == 0
    assert post(NEXT, imported=True).json()["total"] == 1
    assert post(NEXT, imported=False).json()["total"] == 0
