from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goodguess.classroom import spot_check_chances
from tools.fakers import Pattern, found_out


@given(st.lists(st.text("PLEA-SX", max_size=40), min_size=1, max_size=30), st.data())
def test_chances_sum_to_the_calls_and_everyone_keeps_one(histories, data):
    calls = data.draw(st.integers(1, len(histories)))
    chances = spot_check_chances(histories, calls)
    assert sum(chances) == pytest.approx(calls)
    assert all(0.099 * calls / len(histories) < chance <= 1 for chance in chances)


def test_absences_raise_a_chance_and_answered_calls_lower_it():
    absent, unchecked, answered = spot_check_chances(["SASA", "SSSS", "SPSP"], 1)
    assert absent > unchecked > answered


def test_a_very_long_history_does_not_underflow():
    assert sum(spot_check_chances(["P" * 5000, "X" * 5000, "A" * 5000], 2)) == pytest.approx(2)


@pytest.mark.parametrize(("histories", "calls"), [(["S?S"], 1), (["S"], 2), (["S"], -1), ("SS", 1)])
def test_bad_input_is_refused(histories, calls):
    with pytest.raises(ValueError, match=r"histor|cannot be called"):
        spot_check_chances(histories, calls)


def test_in_a_class_where_everybody_misses_lessons_having_no_absence_stands_out():
    pattern, seeds = Pattern(fakes=1, honest_misses=0.15), range(5000, 5002)
    assert fmean(found_out(spot_check_chances, pattern, seeds)) > 0.5  # A uniform draw finds 0.42.


@pytest.mark.parametrize(("fakes", "terms", "least"), [(0.5, 2, 0.75), (1, 8, 0.38)])
def test_fakers_are_found_out(fakes, terms, least):
    shares = found_out(spot_check_chances, Pattern(fakes), range(5000, 5000 + terms))
    assert fmean(shares) >= least
