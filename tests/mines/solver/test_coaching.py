from random import Random

import pytest

from goodguess.mines import LEVELS, Position, generate
from goodguess.mines.review.losses import blame_flags, explain_loss, weigh_guess
from goodguess.mines.rules.game import Action, Game, Move
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.recording import Recording
from goodguess.mines.solver.coaching import heat, hint, study
from goodguess.mines.solver.odds import NoLayout
from goodguess.text import BadInput

pytestmark = pytest.mark.slow


def lose(layout, *moves):
    parts = [move.split() for move in moves]
    made = tuple(Move(Action(action), (int(row), int(column))) for action, row, column in parts)
    return explain_loss(Recording(Layout.parse(layout.replace(" ", "\n")), made))


def test_a_hint_keeps_the_move_for_last_and_corrects_a_wrong_flag():
    where, why, move = hint(Position.parse(".F.\n121", mines=2))
    assert set(where.marks) == {"look"}
    assert (0, 1) in where.marks["look"]
    assert why.marks["numbers"]
    assert "open" not in why.marks
    assert move.marks["open"] == [(0, 1)]
    assert str(move.message) == "Your flag there is wrong, so take it off. Open row 1, column 2."


def test_a_hint_says_when_a_guess_is_forced():
    where, _, move = hint(Position.parse("FF\n11", mines=1))
    assert "must guess" in str(where.message)
    assert str(move.message).startswith("Nothing proves your flag there")
    assert move.marks["guess"][0] in [(0, 0), (0, 1)]


def test_flags_change_no_odds():
    assert heat(Position.parse(".F.\n121", mines=2)).odds[0] == [1, 0, 1]


@pytest.mark.parametrize("seed", range(8))
def test_following_hints_loses_only_on_a_declared_guess(seed):
    board = generate(LEVELS["beginner"], Random(seed))
    game = Game(board.layout.field, lambda _: board.layout)
    game.play(Move(Action.OPEN, board.start))
    while not game.state.over:
        marks = hint(game.position)[-1].marks
        [cell] = marks.get("open") or marks["guess"]
        assert "guess" in marks or not board.layout.is_mine(cell)
        assert game.play(Move(Action.OPEN, cell))


@pytest.mark.parametrize(
    ("layout", "moves", "words"),
    [
        ("*. .. ..", ["open 2 0", "open 0 0"], "That was a true 50/50"),
        ("*.* ... ...", ["open 2 0", "open 0 0"], "That cell was certainly a mine. The "),
        ("*. ..", ["open 0 0"], "That was the first click"),
        ("*. ..", ["open 1 1", "open 0 0"], "Bad luck. No cell was safe, and at 33.3%"),
        ("*.. ...", ["open 1 0", "open 0 0"], "That cell was 33.3% a mine, and another was safe."),
        # Even odds, but the cells beyond could have told the two apart.
        ("*.....*..", ["open 0 1", "open 0 0"], "You had to guess, but that cell was 50% a mine"),
        (
            "*. .. ..",
            ["open 2 0", "flag 0 1", "chord 1 0"],
            "The flag at row 1, column 2 was wrong, so the chord opened row 1, column 1. "
            "That was a true 50/50",
        ),
    ],
)
def test_each_kind_of_loss(layout, moves, words):
    position, remark = lose(layout, *moves)
    assert str(remark.message).startswith(words)
    assert position.rows[0][0] == "."


def test_a_chord_is_judged_without_the_numbers_that_it_opened():
    position, remark = lose("*. ..", "open 1 1", "flag 0 1", "chord 1 1")
    assert position.rows == (".F", ".1")
    assert "33.3%" in str(remark.message)


def test_a_game_that_goes_on_has_no_loss():
    with pytest.raises(BadInput, match="not lost"):
        lose("*. ..", "open 1 1")


@pytest.mark.parametrize(
    ("cell", "words"),
    [((0, 1), "already open"), ((0, 0), "50% have a mine"), ((0, 4), "evenly, at 25% each")],
)
def test_any_cell_can_be_asked_about(cell, words):
    assert words in str(study(Position.parse(".1.....", mines=2), cell).chosen.message)


@pytest.mark.parametrize(
    ("text", "mines", "words"),
    [("3..", 1, "The 3 at row 1, column 1"), ("1.0.", 1, "contradict"), (".1.", 2, "count of 2")],
)
def test_each_kind_of_impossible_position_is_named(text, mines, words):
    with pytest.raises(NoLayout, match=words):
        study(Position.parse(text, mines))


@pytest.mark.parametrize(
    ("yours", "engines", "other", "words"),
    [
        (0.1004, 0.1, 0.3, "at 10% yours was as safe as any"),
        (0.2, 0.2, 0.15, "Yours was 20% a mine and row 1, column 3 only 15%"),
        (0.2, 0.1, 0.3, "that cell was 20% a mine, and row 1, column 2 only 10%"),
    ],
)
def test_a_guess_is_compared_by_figures_that_differ(yours, engines, other, words):
    odds = {(0, 0): yours, (0, 1): engines, (0, 2): other}
    assert words in str(weigh_guess(odds, (0, 0), (0, 1)).message)


def test_every_wrong_flag_of_a_chord_is_named():
    assert str(blame_flags([(0, 1), (2, 0)], (0, 0))) == (
        "The flags at row 1, column 2 and at row 3, column 1 were wrong, "
        "so the chord opened row 1, column 1."
    )
