"""The second look and its network, against plain twins that work from a list of every layout."""

from collections import defaultdict
from math import comb
from random import Random

import numpy as np
import pytest

from goodguess import first_use
from goodguess.mines import LEVELS, Field, Position, advise
from goodguess.mines.rules.layout import Layout
from goodguess.mines.solver import player
from tests.mines import plain

pytestmark = pytest.mark.slow


def counted(position, method=player.STRONGEST):
    """The working memory, with the position counted and no cell settled."""
    from goodguess.mines.solver.engine import analysis, board

    w, field = method.space()[0], position.field
    text = np.frombuffer("".join(position.rows).encode(), np.uint8)
    board.load(w, text, field.width, field.height, field.mines)
    w["any_total"] = 0
    board.list_clues(w)
    analysis.count_somehow(w)
    return w


def estimate(position):
    """The network's chance of winning, the number of freed cells, and the one to open next."""
    from goodguess.mines.solver.engine import network, traits

    w = counted(position)
    assert traits.describe(w)
    return network.chance_of_winning(w), int(w["free"]), player.cell_at(w["follow"], position.field)


def plain_worth(position, layouts, cell, followed, share=1.0, depth=0):
    field, method, parts = position.field, player.STRONGEST, defaultdict(list)
    for mines in (alive := [mines for mines in layouts if cell not in mines]):
        parts[len(mines.intersection(field.neighbours(cell)))].append(mines)
    total = 0
    for number, part in parts.items():
        rows = [list(row) for row in position.rows]
        rows[cell[0]][cell[1]] = str(number)
        after, chance = Position(field, tuple(map("".join, rows))), share * len(part) / len(alive)
        value, free, onward = estimate(after)
        if 0 < free <= method.most_free and depth < method.deepest and chance >= method.least_share:
            followed.append(depth)
            value = plain_worth(after, part, onward, followed, chance, depth + 1)
        total += value * len(part) / len(layouts)
    return total


def stuck_positions(rng, count):
    """Small ones with no safe cell, and their layouts."""
    while count:
        position, _ = plain.random_position(rng, most_closed=11)
        layouts = plain.layouts(position)
        if 1 < len(layouts) < 150 and frozenset.union(*layouts) == set(plain.closed(position)):
            count -= 1
            yield position, layouts


def test_a_guess_is_worth_the_mean_of_what_it_leads_to():
    from goodguess.mines.solver.engine import guessing, second_look

    followed = []
    for position, layouts in stuck_positions(Random(6), 40):
        w = counted(position)
        index = guessing.note_risks(w)
        w["work_ends"] = w["work"] + 10**7
        found = second_look.worth(w, index)
        expected = plain_worth(position, layouts, player.cell_at(index, position.field), followed)
        assert found == pytest.approx(expected, abs=2e-3), str(position)
    assert set(followed) == set(range(player.STRONGEST.deepest))


@pytest.mark.parametrize(
    ("level", "win_rate"), [("beginner", 0.916), ("intermediate", 0.785), ("expert", 0.414)]
)
def test_after_the_first_click_the_network_expects_the_players_win_rate(level, win_rate):
    field, expected = LEVELS[level], 0
    for number in range(4):
        rows = (str(number).ljust(field.width, "."), *["." * field.width] * (field.height - 1))
        ways = comb(3, number) * comb(field.area - 4, field.mines - number)
        expected += estimate(Position(field, rows))[0] * ways / comb(field.area - 1, field.mines)
    assert expected == pytest.approx(win_rate, abs=0.025)


@pytest.mark.parametrize("seed", range(5))
def test_the_network_does_not_mind_which_way_up_the_field_is(seed):
    layout = Layout.random(Field(12, 9, 22), (0, 0), Random(seed))
    safe = [cell for cell in layout.field.cells() if not layout.is_mine(cell)]
    rows = plain.shown(layout, set(Random(seed).sample(safe, 30))).rows
    turned = tuple(map("".join, zip(*rows, strict=True)))
    views = [rows, rows[::-1], tuple(row[::-1] for row in rows), turned, turned[::-1]]
    chances = [estimate(Position(Field(len(v[0]), len(v), 22), v))[0] for v in views]
    assert chances == pytest.approx([chances[0]] * 5, abs=1e-5)
    assert 0.05 < chances[0] < 1


def test_it_overrules_only_close_calls_and_keeps_to_the_corners_at_first(monkeypatch):
    def guesses(method):
        monkeypatch.setattr(player, "STRONGEST", method)
        return [advise(position).guess for position in positions]

    empty = ["." * 30] * 16
    starts = ["1", "2", "12", "13", "1.1", "2.2", "11", "23", "1.2", "1.3", "2.1", "22"]
    positions = [Position(LEVELS["expert"], (row.ljust(30, "."), *empty[1:])) for row in starts]
    with first_use.compiling():
        whole, plain_look = guesses(player.Method()), guesses(player.Method(margin=0))
        assert guesses(player.Method(margin=1e-9)) == plain_look != whole
    assert {*whole[:2]} <= {(0, 29), (15, 0), (15, 29)}
