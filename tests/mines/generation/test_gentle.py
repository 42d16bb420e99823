from random import Random

import pytest

from goodguess.mines import LEVELS
from goodguess.mines.generation import gentle
from goodguess.mines.generation.boards import grade_of
from goodguess.mines.solver.reasons import Argument


@pytest.mark.slow
def test_the_engine_finds_that_one_number_at_a_time_is_enough():
    for seed in range(100):
        board = gentle.generate(LEVELS["beginner"], (3, 3), Random(seed))
        assert grade_of(board.layout, board.start) is Argument.ONE_NUMBER


def test_a_large_field_is_left_to_the_engine():
    assert gentle.generate(LEVELS["intermediate"], (3, 3), Random(1)) is None
