from random import Random

import pytest

from goodguess.mines.review.metrics import measure
from goodguess.mines.review.zini import zini
from goodguess.mines.rules.field import Field
from goodguess.mines.rules.game import Action, Move
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.recording import Recording
from tests.mines import plain

TWO_OPENINGS = "*...\n....\n...*"


def measured(layout, *texts):
    return measure(plain.recording(layout, *texts))


# The answers are those of ms-toollib 1.5.20.
@pytest.mark.parametrize(
    ("rows", "bbbv", "clicks"),
    [
        ("...*.... ........ .*..*... .***.... **...... ........", 9, 9),
        (".....*.. **...... .*...... .....*.* *....*.. ........", 12, 12),
        ("........ .*...... *....... *......* ...*..** ......*.", 13, 10),
        (".....*** ..*..... *...*... ..*....* ........ ........", 16, 10),
    ],
)
def test_known_boards(rows, bbbv, clicks):
    layout = Layout.parse(rows.replace(" ", "\n"))
    assert (layout.bbbv, zini(layout)) == (bbbv, clicks)


def test_clicking_every_safe_cell_solves_the_3bv_and_zini_never_exceeds_it():
    rng = Random(1)
    for _ in range(100):
        layout = Layout.random(Field(7, 5, rng.randint(1, 20)), (0, 0), rng)
        safe = [Move(Action.CLICK, c) for c in layout.field.cells() if not layout.is_mine(c)]
        measures = measure(Recording(layout, tuple(safe)))
        assert measures.won
        assert measures.solved == measures.bbbv == layout.bbbv >= zini(layout)


def test_wasted_clicks_count_and_a_left_click_on_a_number_is_a_chord():
    moves = ["open 1 1 0", "click 1 1 1", "chord 1 1 2", "flag 1 1 3", "flag 0 0 4", "open 1 1 500"]
    game = measured(TWO_OPENINGS, *moves, "open 0 3 900")
    assert (game.left, game.right, game.chords, game.flagless) == (2, 2, 2, False)
    assert (game.won, game.ms, game.speed, game.efficiency) == (True, 500, 4, 2 / 6)


def test_a_loss_is_measured_by_what_it_solved():
    game = measured(TWO_OPENINGS, "open 0 3 0", "flag 0 3 5", "open 0 0 2000")
    assert (game.won, game.solved, game.bbbv, game.speed) == (False, 1, 2, 0.5)
    assert game.flagless


def test_a_game_of_one_click_has_no_speed():
    game = measured("*..", "open 0 2 0")
    assert (game.won, game.speed, game.efficiency) == (True, None, 1)
