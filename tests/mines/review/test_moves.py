from random import Random

import pytest

from goodguess.mines import Field, odds
from goodguess.mines.review.moves import review
from goodguess.mines.rules.game import Action, Move
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.recording import Recording

pytestmark = pytest.mark.slow

# A click at the bottom left leaves 1-2-1 under three closed cells.
ONE_TWO_ONE = "*.*\n...\n..."
# A click at the right leaves a 50/50 in the left column.
TOSS = "*...\n...."


def played(layout, *moves):
    """A move is a cell to open, or an action and a cell. They come a second apart."""
    moves = [move if isinstance(move[0], Action) else (Action.OPEN, move) for move in moves]
    timed = tuple(Move(*move, 1000 * index) for index, move in enumerate(moves))
    return Recording(Layout.parse(layout), timed)


def judged(recording):
    return [(move.cell, move.risk, move.verdict) for move in review(recording).moves]


def test_a_flood_is_not_listed():
    game = played(ONE_TWO_ONE, (2, 0), (0, 1))
    assert judged(game) == [((2, 0), 0, "first"), ((0, 1), 0, "safe")]
    assert (review(game).won, review(game).loss, review(game).seconds) == (True, None, 1)


def test_a_certain_mine_is_a_mistake():
    game = played(ONE_TWO_ONE, (2, 0), (0, 0))
    assert judged(game)[-1] == ((0, 0), 1, "certain mine")
    assert review(game).loss == "mistake"


def test_a_lost_toss_is_bad_luck():
    game = played(TOSS, (0, 3), (0, 0))
    assert judged(game)[-1] == ((0, 0), 0.5, "forced guess")
    assert review(game).loss == "bad luck"


def test_a_safe_cell_under_a_wrong_flag_makes_a_guess_needless():
    game = played("*....\n.....", (Action.FLAG, (0, 4)), (1, 3), (0, 0))
    assert judged(game)[-1] == ((0, 0), 0.5, "needless guess")
    assert (review(game).loss, review(game).seconds) == ("mistake", 1)


def test_the_cells_of_a_chord_are_judged_before_it():
    game = played(ONE_TWO_ONE, (2, 0), (Action.FLAG, (0, 1)), (Action.CHORD, (1, 0)), (0, 2))
    assert judged(game)[1:] == [((0, 0), 1, "certain mine")]
    game = played("*.\n..", (1, 1), (Action.FLAG, (0, 0)), (Action.CHORD, (1, 1)))
    third = pytest.approx(1 / 3)
    assert judged(game)[1:] == [((0, 1), third, "forced guess"), ((1, 0), third, "forced guess")]


def test_a_mine_under_the_first_click_is_bad_luck():
    game = played(TOSS, (0, 0))
    assert judged(game) == [((0, 0), 1 / 8, "first")]
    assert review(game).loss == "bad luck"


def test_a_game_without_an_open_cell_has_no_moves():
    found = review(played(TOSS, (Action.FLAG, (0, 0))))
    assert (found.moves, found.seconds, found.won, found.loss) == ((), 0, False, None)


@pytest.mark.parametrize("seed", range(10))
def test_it_agrees_with_a_count_before_every_move(seed):
    rng, field = Random(seed), Field(9, 9, 15)
    layout = Layout.random(field, (0, 0), rng)
    cells = [cell for cell in field.cells() if not layout.is_mine(cell)]
    recording = played(str(layout), (0, 0), *rng.sample(cells, len(cells)))
    game, expected = recording.new_game(), []
    for move in recording.moves:
        if game[move.cell] == ".":
            chances = odds(game.position)
            least = min(chances[cell] for cell in field.cells() if game[cell] == ".")
            guess = "forced guess" if least else "needless guess"
            risk = chances[move.cell]
            expected.append((move.cell, risk, guess if risk else "safe"))
            game.play(move)
    assert judged(recording)[1:] == expected[1:]
