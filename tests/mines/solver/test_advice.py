from random import Random

import numpy as np
import pytest

from goodguess import first_use
from goodguess.mines import LEVELS, Field, Position, advise, explain, simulate
from goodguess.mines.rules.layout import Layout
from goodguess.mines.solver import player
from goodguess.mines.solver.reasons import Argument
from goodguess.mines.solver.simulation import Tally, outcomes
from goodguess.text import speaking
from tests.mines import plain

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def compiled():
    """Some tests look into the compiled kernels' memory."""
    with first_use.compiling():
        yield


def guessing_positions(seed, count, **size):
    rng = Random(seed)
    while count:
        position, _ = plain.random_position(rng, **size)
        if (advice := advise(position)).guess and str(position).strip(".\n"):
            count -= 1
            yield position, advice


def test_the_endgame_wins_as_often_as_a_plain_search():
    not_the_safest = 0
    for position, advice in guessing_positions(2, 250, most_closed=10):
        wins = plain.wins_after(position)
        assert wins[advice.guess] == max(wins.values()), str(position)
        not_the_safest += "rather than the safest" in advice.reason
    assert not_the_safest


def test_a_large_endgame_tries_fewer_moves_and_claims_no_more_than_it_can_win():
    position = Position.parse("1....\n.....\n.....", 4)
    wins, layouts = plain.wins_after(position), len(plain.layouts(position))
    assert layouts > 400
    guess = advise(position).guess
    claimed = round(player.STRONGEST.space()["win_chance"][0] * layouts)
    assert 0.98 * max(wins.values()) <= claimed <= wins[guess]


def test_a_large_endgame_finds_a_best_guess_that_is_far_from_the_safest():
    # Of 630 layouts, `plain.wins_after` wins 308 from this cell and at most 266 from any other.
    advice = advise(Position.parse("0001...\n11124.3\n..3...2\n.....3.\n....3.2\n......1", 13))
    assert advice.guess == (1, 5)
    assert ((advice.odds > 0) & (advice.odds < advice.odds[1, 5])).sum() > 10
    assert 266 < player.STRONGEST.space()["win_chance"][0] * 630 <= 308


def test_a_large_endgame_takes_a_toss_first_and_says_so():
    advice = advise(Position.parse("11113..\n..2...5\n....5..\n......3\n......1", 12))
    assert advice.guess in {(1, 0), (1, 1)}
    assert "50/50 that nothing can settle" in advice.reason


def test_an_endgame_can_have_as_many_cells_as_a_layout_has_bits():
    from goodguess.mines.solver.engine import guessing

    for cells, rule in ((62, guessing.ENDGAME), (63, guessing.LOOK_AHEAD)):
        advise(Position.parse("1." + "." * cells, 2))
        assert player.STRONGEST.space()["why"][0] == rule


def test_tosses_and_pockets_never_cost_a_game(monkeypatch):
    from goodguess.mines.solver.engine import guessing

    # With so small an endgame, these rules get to speak in positions that can still be searched.
    monkeypatch.setattr(player, "STRONGEST", player.Method(endgame_layouts=3))
    spoke = set()
    for position, advice in guessing_positions(3, 500, widest=6, most_closed=10):
        why = int(player.STRONGEST.space()["why"][0])
        if why in (guessing.TOSS, guessing.POCKET):
            wins = plain.wins_after(position)
            assert wins[advice.guess] == max(wins.values()), str(position)
            spoke.add(why)
        assert advice.reason.startswith("No cell is safe.")
    assert len(spoke) == 2


def test_each_reason_follows_from_the_cells_that_it_cites():
    rng, seen = Random(4), set()
    for _ in range(150):
        position, _ = plain.random_position(rng, most_closed=10)
        everything = plain.layouts(position)
        free = plain.layouts(position, any_total=True)
        for cell in plain.closed(position):
            reason = explain(position, cell)
            assert bool(reason) == (len({cell in mines for mines in everything}) == 1)
            if not reason:
                continue
            seen.add(reason.argument)
            counts = reason.argument == Argument.MINE_COUNT
            assert counts == (len({cell in mines for mines in free}) == 2)
            cited = plain.layouts(position, reason.evidence, any_total=not counts)
            assert {cell in mines for mines in cited} == {reason.is_mine}
            assert all(
                mines >= set(reason.mines) and mines.isdisjoint(reason.safe) for mines in cited
            )
            if not counts:
                told = plain.layouts(position, reason.numbers, any_total=True)
                told = [m for m in told if m >= set(reason.mines) and m.isdisjoint(reason.safe)]
                assert {cell in mines for mines in told} == {reason.is_mine}
            assert f"row {cell[0] + 1}, column {cell[1] + 1}" in str(reason)
    assert seen == set(Argument)


@pytest.mark.parametrize(
    ("text", "mines", "argument", "numbers"),
    [
        ("0..\n...", 1, Argument.ONE_NUMBER, {(0, 0)}),
        ("1.1..", 2, Argument.ONE_NUMBER, {(0, 2)}),
        ("F...\n11..", 2, Argument.TWO_NUMBERS, {(1, 0), (1, 1)}),
        (".1...", 1, Argument.MINE_COUNT, {(0, 1)}),
    ],
)
def test_the_simplest_argument_is_given(text, mines, argument, numbers):
    reason = explain(Position.parse(text, mines))
    assert (reason.argument, set(reason.numbers)) == (argument, numbers)


def test_the_first_move_a_won_game_and_the_readers_language():
    assert advise(Position.parse("...\n...\n...", 2)).guess == (0, 0)
    won = advise(Position.parse("1.", 1))
    assert (won.safe, won.guess) == ([], None)
    with speaking("zh-hans"):
        assert "赢" in won.reason


def test_simulate_plays_the_moves_that_advise_gives():
    from goodguess.mines.solver.engine import playing, space

    field, results = LEVELS["expert"], []
    for seed in range(15):
        # One game on this thread, so that its layout can be read afterwards.
        won = np.zeros(1, np.bool_)
        settings = np.array([30, 16, 99, player.index_of((0, 0), field)])
        playing.play(player.STRONGEST.space(), settings, False, np.array([seed], np.uint64), won)
        mined = space.space()["mine"][0, : 32 * 18].reshape(18, 32)[1:-1, 1:-1]
        layout = Layout(field, tuple("".join(".*"[mine] for mine in row) for row in mined))
        opened = set()
        while not any(map(layout.is_mine, opened)) and len(opened) < 480 - 99:
            advice = advise(plain.shown(layout, opened))
            opened |= set(advice.safe or [advice.guess])
        results.append(won[0])
        assert won[0] == (not any(map(layout.is_mine, opened)))
    assert len(set(results)) == 2


def test_win_rates_that_can_be_worked_out():
    # In a 2×2 field the first cell shows 1 and tells nothing, so two guesses follow.
    low, high = simulate(Field(2, 2, 1), 6000, Random(1)).interval
    assert low < 1 / 3 < high
    assert simulate(Field(3, 3, 8), 50, Random(1)).wins == 50


def test_a_seed_decides_the_games_and_each_part_of_the_method_helps():
    def wins(**parts):
        return sum(
            map(sum, outcomes(LEVELS["expert"], 2500, Random(5), False, player.Method(**parts)))
        )

    bare = {"look_ahead": False, "fifty_fifty": False, "endgame_layouts": 0}
    assert wins(endgame_layouts=200) > wins(**bare) == wins(**bare) > 0.35 * 2500


def test_the_interval_is_wilsons():
    assert Tally(100, 50).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
