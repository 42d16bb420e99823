import math
from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from goodguess.classroom import quiz_chances
from goodguess.classroom.quiz import Face, fits, offer, outcome
from goodguess.classroom.rounds import Call, call

counts = st.integers(0, 6) | st.integers(0, 10**30)
classes = st.lists(st.tuples(counts, counts), max_size=25)


def test_known_answers():
    assert quiz_chances([]) == []
    assert quiz_chances([(5, 5)]) == [1]
    assert quiz_chances([(3, 1), (0, 2), (0, 0)]) == pytest.approx([7 / 43, 16 / 43, 20 / 43])


@given(classes)
@example([(10**20, 1), (10**20 + 1, 1), (1, 0), (1, 10**400), (0, 1)])
@example([(1, 3), (2, 6), (33, 99)])
def test_a_higher_p_is_strictly_rarer_and_an_equal_p_is_equal(records):
    known = [
        (Fraction(right, right + wrong), chance)
        for (right, wrong), chance in zip(records, quiz_chances(records), strict=True)
        if right + wrong
    ]
    for (p, chance), (other_p, other_chance) in permutations(known, 2):
        assert (p > other_p) == (chance < other_chance)


@given(classes, counts, counts)
def test_nobody_is_certain_or_left_out(others, right, wrong):
    chances = quiz_chances([(0, wrong + 1), (right + 1, 0), *others])
    assert math.fsum(chances) == pytest.approx(1, abs=1e-12)
    assert all(0 < chance < 1 for chance in chances)
    assert chances[0] >= 2 * chances[1]


@given(classes)
def test_a_student_never_asked_comes_up_more_than_any_other(others):
    new, *chances = quiz_chances([(0, 0), *others])
    for record, chance in zip(others, chances, strict=True):
        assert new > chance if any(record) else new == chance


@pytest.mark.parametrize("record", [(-1, 2), (2, -1), (-1, 1)])
def test_negative_counts_are_refused(record):
    with pytest.raises(ValueError, match="negative"):
        quiz_chances([(1, 1), record])


def test_every_order_of_photos_is_as_likely():
    faces = [Face(name, "", name) for name in "abcd"]
    random = Random(1)
    offers = Counter(tuple(offer(faces, 0, random)) for _ in range(3600))
    assert set(offers) == {order for order in permutations(range(4), 3) if 0 in order}
    assert all(150 < times < 250 for times in offers.values())


@given(st.lists(st.sampled_from("abcde"), max_size=9), st.randoms())
def test_the_pictures_differ_even_where_students_share_one(more, random):
    faces = [Face(str(index), "", photo) for index, photo in enumerate([*"abc", *more])]
    asked = random.randrange(len(faces))
    offered = offer(faces, asked, random)
    assert asked in offered
    assert len(offered) == len({faces[index].photo for index in offered}) == 3


def test_a_namesake_is_offered_only_for_want_of_others():
    faces = [Face("Li Wei", "1", "a"), Face("li  WEI", "2", "b"), Face("Ada", "3", "c")]
    assert sorted(offer(faces, 0, Random(0))) == [0, 1, 2]
    faces += [Face("Bao", "4", "d"), Face("Has the namesake's picture", "5", "b")]
    assert all(sorted(offer(faces, 0, Random(seed))) == [0, 2, 3] for seed in range(40))


def test_namesakes_are_told_apart_by_number_or_not_at_all():
    assert not fits(Face("Li Wei", "1", "a"), Face("Li Wei", "2", "b"))
    assert not fits(Face("Li Wei", "", "a"), Face("Ada", "", "b"))
    assert fits(Face("王芳", "", "a"), Face("王　芳", "", "b"))


def test_ten_of_either_ends_the_game():
    assert [outcome(9, 9), outcome(10, 9), outcome(9, 10)] == [None, "passed", "failed"]


def test_a_draw_on_a_capped_student_is_reported_and_made_again_by_the_same_odds():
    random = Random(2)
    calls = [call([0.5, 0.4, 0.1], [3, 2, 0], random) for _ in range(4000)]
    assert Counter(drawn.student for drawn in calls) == pytest.approx({1: 3200, 2: 800}, abs=90)
    passed_over = Counter(drawn.passed_over for drawn in calls)
    assert passed_over == pytest.approx({0: 2000, None: 2000}, abs=110)
    assert not any(drawn.starts_round for drawn in calls)


def test_the_redraw_ends_however_lopsided_the_chances():
    assert call([1, 1e-300], [3, 2], Random(3)) == Call(1, passed_over=0)


def test_a_round_starts_when_everyone_has_had_three():
    assert call([0, 1], [3, 3], Random(4)) == Call(1, starts_round=True)
