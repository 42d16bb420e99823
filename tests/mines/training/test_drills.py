from random import Random

import pytest

from goodguess.mines.review.plain_sight import PlainSight
from goodguess.mines.training import answers, drills
from goodguess.mines.training.patterns import Pattern, name
from tests.mines import plain

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("pattern", drills.DRILLED)
def test_a_drill_holds_up_against_plain_counting(pattern):
    rng = Random(1)
    for _ in range(4):
        drill = drills.deal(pattern, rng)
        position = drill.position
        odds = plain.exact_odds(position)  # This divides by zero if no layout has so many mines.
        assert {odds[cell] for cell in drill.safe} == {0}
        flags = {(r, c) for r, c in odds if position.rows[r][c] == "F"}
        assert plain.one_number_at_a_time(position) == (set(), flags)
        right = answers.judge(pattern, position, drill.safe[0])
        assert right.right
        assert drill.safe[0] in right.marks["open"]
        wrong = answers.judge(
            pattern, position, next(c for c in odds if odds[c] and c not in flags)
        )
        assert not wrong.right
        assert {odds[cell] for cell in wrong.marks["open"]} == {0}


def test_every_sketch_can_be_dealt(monkeypatch):
    for pattern, sketches in list(drills._SKETCHES.items()):
        for sketch in sketches:
            monkeypatch.setitem(drills._SKETCHES, pattern, [sketch])
            forms = [each for each in drills.DRILLED if each.base is pattern]
            assert all(drills.deal(form, Random(2)).safe for form in forms)


def test_drills_are_fresh_and_come_in_all_eight_orientations():
    rng, ways, positions = Random(1), set(), set()
    for _ in range(60):
        drill = drills.deal(Pattern.ONE_THREE, rng)
        by = name(PlainSight.of(drill.position), drill.safe[0])
        one, three = by.numbers
        # The pair lies along one of the four edges, and points one of two ways.
        edge = (0, one[0]) if one[0] == three[0] else (1, one[1])
        ways.add((edge, one < three))
        positions.add(drill.position)
    assert {((axis, line), way) for axis in (0, 1) for line in (0, 8) for way in (0, 1)} <= ways
    assert len(positions) > 55
