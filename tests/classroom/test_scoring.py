from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.sampling import SCORERS, score_errors
from benchmarks.terms import SIZES, STEADY, live
from goodguess.classroom.sampling import Status, roll_chances
from goodguess.classroom.scoring import USUAL_POINTS, Entry, score


def entries(letters, chance=0.3):
    """Capitals were drawn, small letters were marked by hand, and ? was drawn but not marked."""
    return [
        Entry(Status(each.upper().replace("?", "-")), None if each in "plea-" else chance)
        for each in letters
    ]


@pytest.mark.parametrize(
    ("letters", "expected"),
    [
        ("---PA", 4 / 5),
        ("P---A", 1 / 5),
        ("PA---", 1 / 2),
        ("--a-P", 4 / 5),
        ("p--a", 1 / 2),
        ("A--EP", 3 / 4),
        ("A?P", 1 / 2),
        ("-LP", 2 / 3),
        ("", None),
        ("--E-", None),
    ],
)
def test_a_drawn_check_stands_for_the_lessons_skipped_before_it(letters, expected):
    assert score(entries(letters), USUAL_POINTS) == pytest.approx(expected)


@given(st.text("PLEA?"))
def test_full_rolls_give_the_plain_mean(letters):
    marks = [{"P": 1, "L": 0.5, "A": 0}[each] for each in letters + "L" if each in "PLA"]
    assert score(entries(letters + "L", 1), USUAL_POINTS) == pytest.approx(fmean(marks))


@given(st.text("PLEAplea-?"), st.tuples(*[st.none() | st.floats(-10, 100)] * 4))
def test_any_points_give_a_score_from_0_to_1(letters, values):
    found = score(entries(letters), dict(zip(USUAL_POINTS, values, strict=True)))
    assert found is None or 0 <= found <= 1


def test_the_score_is_a_share_of_the_most_points():
    assert score(entries("PE"), {Status.PRESENT: 4, Status.EXCUSED: 1}) == 5 / 8
    assert score(entries("P"), {Status.PRESENT: 0}) is None


@pytest.mark.slow
@pytest.mark.parametrize("students", [range(10), range(10, 100)], ids=["poor", "good"])
def test_sampling_distorts_the_score_less_than_a_plain_mean(students):
    terms = [live(roll_chances, SIZES[1], STEADY, seed) for seed in range(50)]
    ours, plain = (
        fmean(error for term in terms for error in score_errors(term, SCORERS[name], students))
        for name in ("Stands for the lessons before", "Plain mean")
    )
    assert abs(ours) < abs(plain) / 2
