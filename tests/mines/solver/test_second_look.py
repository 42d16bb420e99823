"""The second look against a plain twin, which works from a list of every layout."""

import json
from collections import defaultdict
from itertools import product
from math import isclose, log, prod
from random import Random

import numpy as np
import pytest

from goodguess import first_use
from goodguess.mines import LEVELS, Position, advise
from goodguess.mines.solver import player
from tests.mines import plain

pytestmark = pytest.mark.slow


class Tie(Exception):
    """Two moves are equally good to follow, so the twin cannot say which the kernel takes."""


def describe(field, closed, layouts, share):
    """The traits of a position in which every closed cell touches a number, and its next move."""
    odds = {cell: sum(cell in mines for mines in layouts) / len(layouts) for cell in closed}
    doubtful = {cell for cell in closed if 0 < odds[cell] < 1}
    near = {cell: doubtful.intersection(field.neighbours(cell)) for cell in field.cells()}
    numbers = set(field.cells()) - closed
    useful = [
        cell
        for cell in closed
        if odds[cell] < 1 and near[cell] and all(near[n] - {cell} != near[cell] for n in numbers)
    ]
    safe, free = ([cell for cell in among if odds[cell] == 0] for among in (closed, useful))
    risks = sorted(odds[cell] for cell in useful if odds[cell])[:2]
    risks = risks or [min((odds[cell] for cell in doubtful), default=0)]
    risk, stuck = risks[0], not free

    def spread(cells):
        return sum(odds[cell] * (1 - odds[cell]) for cell in cells)

    def blocked(*cells):
        return prod(odds.get(cell, 0) for cell in cells if cell in field)

    def tosses(cell, down, right):
        def at(along, across):
            return cell[0] + along * down + across * right, cell[1] + along * right + across * down

        pair = odds[cell], odds.get(at(1, 0), 0)
        ends = [blocked(*(at(along, across) for across in (-1, 0, 1))) for along in (-1, 2)]
        square = right and {at(0, 1), at(1, 1)} <= doubtful
        corners = square and blocked(*(at(*place) for place in product((-1, 2), repeat=2)))
        chances = [max(ends), prod(ends), prod(ends) * isclose(sum(pair), 1), corners]
        return 2 * min(*pair, 1 - max(pair)) * np.array(chances)

    def mines_around(cell):
        return sum(odds.get(other) == 1 for other in field.neighbours(cell))

    def zero(cell):
        return prod(1 - odds[other] for other in near[cell])

    promises = [(1 - odds[cell]) ** 6 * (0.3 + zero(cell)) for cell in doubtful if near[cell]]
    traits = [
        *(len(free) >= 3, len(free) >= 5, risk * stuck, risks[-1] * stuck),
        *(risk * (len(free) == 1), stuck * max(0, 0.1 - risk), -log(share)),
        *(len(doubtful), spread(doubtful)),
        spread(cell for cell in doubtful if len(field.neighbours(cell)) < 8),
        sum(spread([cell]) * mines_around(cell) for cell in doubtful),
        *(0, min(len(safe), 8)),
        1 - prod(min(spread(near[cell]), 1) for cell in safe if near[cell]),
        max(promises, default=0) * 0.35 ** len(free),
        *sum((tosses(cell, 0, 1) + tosses(cell, 1, 0) for cell in doubtful), np.zeros(4)),
    ]
    moves = free or [cell for cell in useful if odds[cell] == risk]
    zeros = {cell: round(zero(cell), 9) for cell in moves}
    keenest = [cell for cell in moves if not free or zeros[cell] == max(zeros.values())]
    return np.array(traits, float), len(free), keenest


def unfold(totals, field, closed, layouts, cell, share=1.0, depth=0, stage=1):
    parts, closed = defaultdict(list), closed - {cell}
    for mines in (alive := [mines for mines in layouts if cell not in mines]):
        parts[len(mines.intersection(field.neighbours(cell)))].append(mines)
    for part in parts.values():
        chance = share * len(part) / len(alive)
        traits, free, moves = describe(field, closed, part, chance)
        totals[stage] += chance * traits
        goes_on = (free <= 3 and depth < 3) if free else depth == 0
        if moves and goes_on and stage != 3 and chance >= player.STRONGEST.least_share:
            if len(moves) > 1:
                raise Tie
            onward = 2 if free else 3
            totals[onward] -= chance * traits
            unfold(totals, field, closed, part, moves[0], chance, depth + 1, onward)


def weigh(traits):
    stored = json.loads(player.WEIGHTS.read_bytes())
    start, worth = stored.pop("units").values()
    assert [len(stage) for stage in stored.values()] == [12, 19, 19, 19]
    weights = [row for stage in stored.values() for row in stage.values()]
    first, *others = start + np.append(traits[0, :12], traits[1:]) @ weights
    return np.dot(worth, [first, *np.maximum(others, 0)])


def test_the_traits_are_those_of_a_plain_twin():
    from goodguess.mines.solver.engine import playing, second_look

    rng, followed = Random(6), np.zeros(4)
    method = player.Method(endgame_layouts=0, fifty_fifty=False)
    while followed.min() < 4:
        position, _ = plain.random_position(rng, most_closed=11)
        field, closed, layouts = (
            position.field,
            set(plain.closed(position)),
            plain.layouts(position),
        )
        inland = any(closed.issuperset(field.neighbours(cell)) for cell in closed)
        if inland or not 1 < len(layouts) < 100 or closed - frozenset.union(*layouts):
            continue
        space, text = method.space(), np.frombuffer("".join(position.rows).encode(), np.uint8)
        index = playing.guess(space, text, field.width, field.height, field.mines)
        expected = np.zeros((4, 19))
        try:
            unfold(expected, field, closed, layouts, player.cell_at(index, field))
        except Tie:
            continue
        worth = second_look.worth(space[0], index, 1.0)
        found = space["traits"][0]
        assert worth == pytest.approx(weigh(found))
        assert np.allclose(found[1:], expected[1:]), str(position)
        followed += found.any(axis=1)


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
