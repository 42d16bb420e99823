from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goodguess.classroom.sampling import Status
from goodguess.classroom.scoring import USUAL_POINTS, score


def scored(letters, free=0, **points):
    chosen = {Status(letter): value and Decimal(value) for letter, value in points.items()}
    return score(map(Status, letters), {**USUAL_POINTS, **chosen}, free)


@pytest.mark.parametrize(
    ("letters", "expected"),
    [
        ("PP-A", "75.0"),
        ("-----------AP-------", "95.0"),
        ("PL-EA", "62.5"),
        ("---", "100.0"),
        ("A" * 15 + "P", "6.3"),
        ("", "None"),
        ("EE", "None"),
    ],
)
def test_only_a_recorded_mark_costs_points(letters, expected):
    assert str(scored(letters).out_of()) == expected


def test_halves_round_up_and_only_once():
    assert scored("PL-EA").out_of(100, places=0) == 63
    assert scored("PL", L="0.25").out_of(10, places=1) == Decimal("6.3")
    assert scored("L", L="0.6245").out_of(100, places=0) == 62


@given(
    st.text("PLEA-").flatmap(lambda s: st.tuples(st.just(s), st.permutations(s))), st.integers(0, 3)
)
def test_the_same_marks_in_any_order_give_the_same_score(both, free):
    assert scored(both[0], free).out_of() == scored(both[1], free).out_of()


@given(st.text("PLEA-"), st.sampled_from("PL-"), st.integers(0, 3))
def test_one_more_absence_never_raises_a_score(letters, instead, free):
    if instead != "L" or letters.count("A") >= free:
        assert scored(letters + "A", free).out_of() <= scored(letters + instead, free).out_of()


def test_free_absences_cost_nothing():
    assert [scored("PAAA", free).out_of() for free in range(5)] == [25, 50, 75, 100, 100]


def test_the_score_is_a_share_of_the_most_points():
    assert scored("PE-", P="4", E="1").out_of() == 75
    assert scored("-LA", P=None).out_of() == 50


def test_the_working_is_one_sentence():
    assert str(scored("PPL--EAA", free=1).working()) == (
        "2 present × 1, 1 late × 0.5, 1 absent × 0, 2 not checked × 1, 1 free absence × 1: "
        "5.5 of 7 points, which is 78.6%."
    )
    assert str(scored("E").working()) == "No lesson counts towards a score yet."
