from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goodguess.mines.rules.field import Field
from goodguess.mines.rules.game import Action, Game, IllegalMove, Move, State
from goodguess.mines.rules.layout import Layout

CORNERS = "*...\n....\n...*"


def played(text, *moves):
    layout = Layout.parse(text)
    game = Game(layout.field, lambda start: layout)
    for action, *cell in map(str.split, moves):
        game.play(Move(Action(action), tuple(map(int, cell))))
    return game


@pytest.mark.parametrize(
    ("moves", "board"),
    [
        (["open 0 1"], ".1.. .... ...."),
        (["open 0 3"], ".100 .111 ...."),
        (["flag 0 2", "open 0 3"], "..F0 ..11 ...."),
        (["flag 0 0", "open 0 0"], "F... .... ...."),
        (["flag 0 0", "flag 0 0"], ".... .... ...."),
        (["open 0 1", "flag 0 1"], ".1.. .... ...."),
        (["chord 0 1"], ".... .... ...."),
        (["open 0 1", "chord 0 1"], ".1.. .... ...."),
        (["open 0 1", "flag 0 0", "flag 1 0", "chord 0 1"], "F1.. F... ...."),
        (["open 0 1", "flag 0 0", "chord 0 1"], "F100 1111 ...."),
        (["open 0 1", "flag 0 0", "open 0 1"], "F100 1111 ...."),
    ],
)
def test_moves_change_the_board_as_in_the_classic(moves, board):
    assert played(CORNERS, *moves).board.split() == board.split()


def test_opening_every_safe_cell_wins_and_flags_the_rest():
    game = played(CORNERS, "open 0 3", "open 2 0")
    assert (game.state, game.board) == (State.WON, "F100\n1111\n001F")


def test_a_loss_shows_the_hit_the_other_mines_and_the_wrong_flags():
    game = played("*..*\n....\n*...", "open 0 1", "flag 1 0", "flag 2 0", "chord 0 1")
    assert (game.state, game.board) == (State.LOST, "!11*\nx21.\nF...")
    with pytest.raises(IllegalMove, match="over"):
        game.play(Move(Action.OPEN, (2, 3)))


@pytest.mark.parametrize("move", ["open -1 0", "flag 3 0", "chord 0 4"])
def test_a_move_off_the_field_is_illegal(move):
    with pytest.raises(IllegalMove, match="off the field"):
        played(CORNERS, move)


def test_nothing_is_dealt_until_a_cell_really_opens():
    game = played(CORNERS, "flag 0 0", "open 0 0", "chord 1 1")
    assert (game.state, game.layout) == (State.READY, None)


def test_one_click_floods_the_largest_field():
    game = played("\n".join(["*" + "." * 99] + ["." * 100] * 99), "open 99 99")
    assert game.state is State.WON


cells = st.tuples(st.integers(0, 3), st.integers(0, 4))
moves = st.lists(st.builds(Move, st.sampled_from(Action), cells), min_size=5, max_size=30)


@given(moves, st.integers(1, 19), st.integers(0, 999))
def test_a_resumed_game_and_the_reported_changes_agree_with_unbroken_play(moves, mines, seed):
    field = Field(5, 4, mines)

    def deal(start):
        return Layout.random(field, start, Random(seed))

    game = Game(field, deal)
    for move in moves:
        resumed = Game(field, deal, game.board, game.layout)
        assert resumed.state == game.state
        if game.state.over:
            break
        before, first = {cell: game[cell] for cell in field.cells()}, game.layout is None
        changes = game.play(move)
        assert changes == {cell: game[cell] for cell in before if game[cell] != before[cell]}
        assert resumed.play(move) == changes
        assert not (first and game.state is State.LOST)
        for cell, symbol in changes.items():
            if symbol.isdigit():
                assert int(symbol) == sum(map(game.layout.is_mine, field.neighbours(cell)))
