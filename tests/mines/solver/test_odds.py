import json
from random import Random

import numpy as np
import pytest

from goodguess.mines import Field, Position, TooComplex, advise, odds
from goodguess.mines.rules.layout import Layout
from goodguess.mines.solver.odds import NoLayout
from tests.mines import plain

pytestmark = pytest.mark.slow


def scattered(field, clues, seed):
    rng = Random(seed)
    layout = Layout.random(field, (0, 0), rng)
    safe = [cell for cell in field.cells() if not layout.is_mine(cell)]
    return plain.shown(layout, set(rng.sample(safe, clues))), layout


def test_the_odds_are_those_of_trying_every_layout():
    rng = Random(1)
    for _ in range(400):
        position, _ = plain.random_position(rng)
        # Any mine count, so that impossible ones are met too.
        if rng.random() < 0.3:
            position = Position.parse(str(position), rng.randint(1, position.field.area - 1))
        layouts = plain.layouts(position)
        if not layouts:
            with pytest.raises(NoLayout):
                odds(position)
            continue
        found = odds(position)
        for cell in position.field.cells():
            mined = sum(cell in mines for mines in layouts)
            assert found[cell] == pytest.approx(mined / len(layouts), abs=1e-12)
            assert (found[cell] == 0, found[cell] == 1) == (mined == 0, mined == len(layouts))


def test_the_sample_positions(shared):
    folder = shared / "mines" / "positions"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        position = Position.parse((folder / name).read_text(), expected["mines"])
        if expected["odds"] is None:
            with pytest.raises(NoLayout):
                advise(position)
            continue
        assert odds(position) == pytest.approx(np.array(expected["odds"]), abs=1e-9), name
        assert sorted(map(list, advise(position).safe)) == sorted(expected["safe"]), name


@pytest.mark.parametrize("mines", [12, 2000, 9900])
def test_a_field_of_100_by_100_is_exact_at_any_density(mines):
    rows = ["." * 100] * 100
    rows[50:53] = [f"{text:.^100}" for text in ("2.3..1", "......", ".4..2.")]
    position = Position.parse("\n".join(rows), mines)
    found = odds(position)
    for cell, chance in plain.exact_odds(position).items():
        assert found[cell] == pytest.approx(chance, rel=1e-8, abs=0)


@pytest.mark.parametrize("spare", [0, 1, 300, 599, 600])
def test_hundreds_of_regions_share_the_mine_count(spare):
    # Each of the 600 pairs of 1s shares a mine or has one each, and exactly `spare` have one each.
    rows = [".1.1." * 20 if row % 3 == 1 else "." * 100 for row in range(90)]
    found = odds(Position.parse("\n".join(rows), 600 + spare))
    assert found[1, 2] == pytest.approx((1 - spare / 600) / 3, rel=1e-9, abs=0)
    assert found[1, 0] == pytest.approx(spare / 600 / 5, rel=1e-9, abs=0)


def test_a_cell_that_is_almost_never_a_mine_is_not_called_safe():
    # One spare mine, which could be in any of thousands of places.
    rows = ["." * 100] * 100
    for row in range(1, 90, 3):
        rows[row] = ".1.1.." * 16 + "...."
    position = Position.parse("\n".join(rows), 30 * 16 + 1)
    found = odds(position)
    assert np.count_nonzero(found) == len(plain.closed(position))
    assert advise(position).safe == []


def test_scattered_clues_add_up_and_never_contradict_the_layout():
    for seed, (field, clues) in enumerate([(Field(30, 16, 99), 150), (Field(100, 100, 2000), 900)]):
        position, layout = scattered(field, clues, seed)
        found = odds(position)
        assert found.sum() == pytest.approx(field.mines, rel=1e-9)
        assert all(found[cell] != (not layout.is_mine(cell)) for cell in field.cells())


def test_a_tangled_position_is_too_complex_and_advice_falls_back_on_estimates():
    rows = ["".join(".3"[r % 2 and c % 2] for c in range(61)) for r in range(61)]
    position = Position.parse("\n".join(rows), 1100)
    with pytest.raises(TooComplex):
        odds(position)
    advice = advise(position)
    assert not advice.exact
    assert position.rows[advice.guess[0]][advice.guess[1]] == "."
    assert "estimate" in advice.reason


def test_what_is_proven_among_estimates_is_true():
    position, layout = scattered(Field(100, 100, 3000), 2600, seed=2)
    advice = advise(position)
    assert not advice.exact
    assert advice.safe
    assert not any(map(layout.is_mine, advice.safe))
    assert "safe" in advice.reason


@pytest.mark.parametrize(
    ("text", "mines", "cause"),
    [
        ("1.\n.", 1, "Row 2 is 1 long"),
        ("1x", 1, "holds “x”"),
        ("", 1, "no rows"),
        ("." * 101, 1, "width"),
        ("..", 5, "number of mines"),
        ("3.\n.0", 1, "contradict"),
        ("1.\n..", 2, "mine count of 2"),
    ],
)
def test_each_kind_of_bad_position_has_its_own_error(text, mines, cause):
    with pytest.raises(ValueError, match=cause):
        odds(Position.parse(text, mines))


def test_a_position_may_have_no_mines_or_nothing_else():
    none, full = (advise(Position.parse("..", mines)) for mines in (0, 2))
    assert (none.safe, none.odds.tolist()) == ([(0, 0), (0, 1)], [[0, 0]])
    assert (full.guess, full.odds.tolist()) == (None, [[1, 1]])
