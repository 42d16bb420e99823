from random import Random

import pytest

from goodguess.mines import Position
from goodguess.mines.review.plain_sight import PlainSight
from goodguess.mines.training import costs, needs
from goodguess.mines.training.costs import Cost
from goodguess.mines.training.patterns import Pattern, name
from tests.mines import plain

pytestmark = pytest.mark.slow


def orientations(rows):
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        yield rows
        yield rows[::-1]


# The cell to prove is `?`.
@pytest.mark.parametrize(
    ("expected", "rows"),
    [
        ("one number", "?.. 011"),
        ("1-1", "..?.. 11..."),
        ("1-2", "?.... .122."),
        ("1-2-1", ".?. 121"),
        ("1-2-1", "..?.. 11211"),
        ("1-2-2-1", "?... 1221"),
        ("1-1R", "..?.. 223.. 1F2.. 112.."),
        ("1-2-1R", ".?. 232 1F1 111"),
        ("1-2-2-1R", "?... 2321 F100 1100"),
        ("1-3", "?... .13."),
        ("1-4", "?... .14. ...."),
        ("2-2", "..? 22. ..."),
        ("2-3", "..... ?233. ...1. ....."),
        ("two numbers", "?... .25. ...."),
        ("1-3-1", "?... 113. 001. 001. 001."),
        ("2-2-2", "....? 1222. 0002. 0002. 0001."),
        ("mine count", "1..? ...."),
    ],
)
def test_a_pattern_has_its_name_in_every_orientation(expected, rows):
    for turned in orientations(rows.split()):
        [cell] = [(r, line.index("?")) for r, line in enumerate(turned) if "?" in line]
        sight = PlainSight.of(Position.parse("\n".join(turned).replace("?", "."), 1))
        assert name(sight, cell).pattern == expected


def test_whatever_a_pattern_proves_is_so_in_every_layout():
    rng, seen = Random(1), set()
    for _ in range(400):
        position, _ = plain.random_position(rng, widest=6, most_closed=22)
        odds, sight = plain.exact_odds(position), PlainSight.of(position)
        assert (sight.safe - sight.shown.keys(), sight.mines) == plain.one_number_at_a_time(
            position
        )
        for cell in (cell for cell, chance in odds.items() if chance in (0, 1)):
            by = name(sight, cell)
            assert {odds[c] for c in by.safe} <= {0}
            assert {odds[c] for c in by.mines} <= {1}
            seen.add(by.pattern)
    assert len(seen) >= 10


def needed(layout, *moves):
    [found] = needs.of_games([plain.recording(layout, *moves)])
    return [(need.pattern, need.ms, need.missed) for need in found]


def test_a_move_is_timed_from_the_last_that_opened_something():
    moves = "open 2 0 0", "flag 0 0 900", "open 2 2 950", "chord 1 0 1200"
    assert needed("*.*\n...\n...", *moves) == [("1-2-1", 1200, False)]


def test_a_mistake_is_put_down_to_the_pattern_that_would_have_avoided_it():
    assert needed("*.*\n...\n...", "open 2 0 0", "open 0 0 5") == [("1-2-1", 5, True)]
    # The second cell could be a mine, and the 1-1 beside it had a safe one.
    assert needed("*...\n...*", "open 1 0 0", "open 1 1 5", "open 0 1 9") == [
        ("guess", 5, False),
        ("1-1", 4, True),
    ]


def test_a_break_is_not_counted_as_thought():
    [found] = needs.of_games([plain.recording("*.*\n...\n...", "open 2 0 0", "open 0 1 500000")])
    assert costs.tally(found)[0].ms == 500_000
    assert costs.tally(found, longest_ms=costs.LONGEST_THOUGHT_MS)[0].ms == 30_000


PLAIN = Cost(Pattern.ONE_NUMBER, 1000, 500_000, 9)
COMMON_AND_QUICK = Cost(Pattern.ONE_ONE, 100, 55_000, 0)
SLOW = Cost(Pattern.ONE_TWO_ONE_REDUCED, 10, 35_000, 0)
MISREAD = Cost(Pattern.TWO_TWO_TWO, 3, 1000, 2)


def test_the_costliest_pattern_is_drilled_most_and_none_is_left_out():
    games = [PLAIN, COMMON_AND_QUICK, SLOW, MISREAD]
    rows = costs.ranked(games)
    assert [row.cost for row in rows] == [SLOW, MISREAD, COMMON_AND_QUICK, PLAIN]
    assert [row.seconds_lost for row in rows] == pytest.approx([30, 0, 5, 0])
    chances = costs.chances(games, [])
    assert sorted(chances, key=chances.get)[-3:] == ["1-1", "2-2-2", "1-2-1R"]
    assert (sum(chances.values()), min(chances.values()) > 0) == (pytest.approx(1), True)


def test_a_pattern_that_goes_badly_in_drills_comes_back_more():
    drilled = [Cost(Pattern.ONE_ONE, 5, 5000, 0), Cost(Pattern.ONE_TWO, 5, 5000, 3)]
    before, after = costs.chances([], []), costs.chances([], drilled)
    assert after["1-1"] < before["1-1"] == before["1-2"] < after["1-2"]
