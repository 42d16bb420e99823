from collections import Counter
from random import Random

import pytest

from goodguess.mines import LEVELS, Field, advise, explain, generate
from goodguess.mines.generation.boards import grade_of
from goodguess.mines.rules.layout import Layout
from goodguess.mines.solver.reasons import Argument
from goodguess.text import BadInput
from tests.mines import plain

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "field", [LEVELS["beginner"], Field(7, 6, 14), Field(9, 9, 32), Field(12, 1, 3), Field(4, 4, 7)]
)
def test_an_independent_solver_clears_no_guess_boards(field):
    rng = Random(1)
    for _ in range(8):
        board = generate(field, rng, no_guess=True)
        assert "".join(board.rows).count("*") == field.mines
        assert board.layout.number(board.start) == 0
        assert plain.solves(board.layout, board.start, plain.certainly_safe)


@pytest.mark.parametrize("field", [LEVELS["expert"], Field(30, 16, 170), Field(40, 40, 400)])
def test_large_and_dense_boards_need_no_guess_either(field):
    board = generate(field, Random(2), start=(0, 5), no_guess=True)
    assert plain.solves(board.layout, (0, 5), lambda position: advise(position).safe)


@pytest.mark.parametrize("grade", list(Argument))
def test_the_grade_is_the_hardest_argument_that_a_player_needs(grade):
    board, needed = generate(Field(9, 9, 16), Random(3), grade=grade), set()

    def easiest(position):
        reason = explain(position)
        needed.add(reason.argument if reason else Argument.ONE_NUMBER)
        return [reason.cell] if reason else []

    assert plain.solves(board.layout, board.start, easiest)
    assert max(needed, key=list(Argument).index) == board.grade == grade
    assert grade_of(board.layout, board.start) == grade


def test_no_guess_boards_are_uniform_where_they_are_common():
    rng = Random(4)
    times = Counter(
        generate(Field(6, 1, 1), rng, start=(0, 0), no_guess=True).rows for _ in range(800)
    )
    assert len(times) == 4
    assert min(times.values()) > 160


@pytest.mark.parametrize("field", [Field(9, 9, 73), Field(100, 100, 5000)])
def test_a_hopeless_density_is_refused(field):
    with pytest.raises(BadInput, match=str(field.mines)):
        generate(field, Random(1), no_guess=True)


def test_a_board_that_needs_a_guess_has_no_grade():
    assert grade_of(Layout.parse("...*\n...."), (0, 0)) is None


def test_3bv_is_the_clicks_that_clear_a_board():
    rng = Random(5)
    for _ in range(100):
        _, layout = plain.random_position(rng, widest=9, most_closed=81)
        field, opened, clicks = layout.field, set(), 0
        for cell in sorted((c for c in field.cells() if not layout.is_mine(c)), key=layout.number):
            clicks += cell not in opened
            waiting = [cell]
            while waiting:
                if (next_cell := waiting.pop()) not in opened:
                    opened.add(next_cell)
                    waiting += [] if layout.number(next_cell) else field.neighbours(next_cell)
        assert layout.bbbv == clicks
