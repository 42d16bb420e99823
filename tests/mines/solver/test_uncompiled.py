"""The kernels give the same answers as plain Python, which serves until they are compiled."""

from random import Random

import numpy as np
import pytest

from goodguess import first_use
from goodguess.mines import LEVELS, Field, Position, advise, generate, odds
from goodguess.mines.generation.boards import grade_of
from goodguess.mines.rules.layout import Layout
from goodguess.mines.solver.reasons import Argument
from tests.mines import plain

pytestmark = pytest.mark.slow


@pytest.fixture
def both(monkeypatch):
    from goodguess.mines.solver import uncompiled

    def plainly(kernel, *arguments, method=None):
        return uncompiled.call_plainly(kernel, arguments, method)

    def answers(work):
        with first_use.compiling():
            compiled = work()
        with monkeypatch.context() as patch:
            patch.setattr(uncompiled, "call", plainly)
            return compiled, work()

    return answers


def test_every_hint_of_some_games(both):
    def hints():
        said = []
        for seed in range(8):
            layout, opened = Layout.random(Field(7, 6, 9), (0, 0), Random(seed)), {(0, 0)}
            while not any(map(layout.is_mine, opened)) and len(opened) < 42 - 9:
                advice = advise(plain.shown(layout, opened))
                said.append((advice.odds.tolist(), advice.guess and advice.reason))
                opened |= set(advice.safe or [advice.guess])
        return said

    compiled, uncompiled = both(hints)
    assert compiled == uncompiled
    for words in ("best play", "rather than the safest", "chance of freeing"):
        assert any(words in (reason or "") for _, reason in compiled)


def test_odds_that_must_be_scaled(both):
    layout = Layout.random(Field(40, 40, 330), (0, 0), Random(1))
    cells = [cell for cell in layout.field.cells() if not layout.is_mine(cell)]
    position = plain.shown(layout, set(Random(1).sample(cells, 60)))
    assert np.allclose(*both(lambda: odds(position)), rtol=1e-9, atol=0)


@pytest.mark.parametrize(
    ("field", "grade"), [(LEVELS["expert"], None), (Field(9, 9, 32), Argument.TWO_NUMBERS)]
)
def test_a_seed_gives_the_same_board(both, field, grade):
    def deal():
        board = generate(field, Random(1), no_guess=True, grade=grade)
        return board, grade_of(board.layout, board.start)

    compiled, uncompiled = both(deal)
    assert compiled == uncompiled


def test_a_call_that_is_cut_short_does_not_spoil_the_next():
    from goodguess.mines.solver.engine.analysis import analyse
    from goodguess.mines.solver.uncompiled import call_plainly

    position, found = Position.parse("12.\n...\n...", 3), np.empty((3, 3))
    arguments = np.frombuffer(b"12.......", np.uint8), 3, False, found
    for ticks in range(4):
        with pytest.raises(StopIteration):
            call_plainly(analyse, arguments, tick=iter(range(ticks)).__next__)
        call_plainly(analyse, arguments)
        assert {cell: found[cell] for cell in plain.closed(position)} == pytest.approx(
            plain.exact_odds(position)
        )
