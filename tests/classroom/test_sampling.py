import math
from collections import Counter
from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.terms import SIZES, STEADY, UNTIDY, baseline, live
from goodguess.classroom import draw, roll_chances
from goodguess.classroom.sampling import parse_share, reasons, sample_size
from goodguess.text import BadInput

history = st.text("PLEA-", max_size=40)


@st.composite
def rolls(choose):
    histories = choose(st.lists(history, max_size=30))
    return histories, choose(st.integers(0, len(histories)))


class Extreme(Random):
    """Drops the comb at one end of its range, where rounding would lose or gain a student."""

    def __init__(self, last):
        super().__init__(0)
        self.last = last

    def randrange(self, stop):
        return stop - 1 if self.last else 0


@given(rolls())
def test_chances_sum_to_k_between_the_floor_and_the_cap(roll):
    histories, k = roll
    chances = roll_chances(histories, k)
    assert len(chances) == len(histories)
    assert sum(chances) == pytest.approx(k)
    for chance in chances:
        assert k / len(chances) / 5 - 1e-12 <= chance <= 1
        assert chance < 1 or 2 * k > len(chances)


@given(rolls(), history, history, st.booleans())
def test_an_absence_or_a_longer_wait_never_lowers_the_chance(roll, early, late, absent):
    others, k = roll
    worse = early + "A" + late if absent else early + "P" + late + "-"
    low, high, *_ = roll_chances([early + "P" + late, worse, *others], k + 1)
    assert high >= low


@given(rolls(), history, history, st.sampled_from(["A", "P-"]))
def test_a_worse_record_never_lowers_ones_own_chance(roll, early, late, change):
    others, k = roll
    worse = early + "A" + late if change == "A" else early + "P" + late + "-"
    before = roll_chances([early + "P" + late, *others], k)[0]
    assert roll_chances([worse, *others], k)[0] >= before - 1e-12


@pytest.mark.parametrize(
    ("lower", "higher"),
    [("PP", "AP"), ("APP", "PPA"), ("--P", "P--"), ("P--", "---"), ("", "-"), ("LE", "PA")],
)
def test_who_comes_first(lower, higher):
    low, high = roll_chances([lower, higher], 1)
    assert low < high


def test_known_chances():
    assert roll_chances([], 0) == []
    assert roll_chances(["A", ""], 0) == [0, 0]
    assert roll_chances(["A", ""], 2) == [1, 1]
    assert roll_chances(["P", "L", "E", "P"], 1) == pytest.approx([0.25] * 4)
    # Risks of 1/100 and 1/150, to the fifth power, share the 0.8 that two floors of 0.1 leave.
    assert roll_chances(["", "P"], 1)[0] == pytest.approx(0.1 + 0.8 * 243 / (243 + 32))
    assert roll_chances(["-" * 100_000, "P", "P"], 1) == pytest.approx([13 / 15, 1 / 15, 1 / 15])


@pytest.mark.parametrize(
    ("histories", "k"),
    [(["P"], 2), (["P"], -1), (["P", "P"], 0.5), (["PxP"], 1), ([None], 0), ("PA", 1), ([], 1)],
)
def test_nonsense_has_no_chances(histories, k):
    with pytest.raises(ValueError, match=r"histor|cannot be called"):
        roll_chances(histories, k)


def test_reasons_give_the_record_and_where_it_puts_the_chance():
    said = [str(reason) for reason in reasons(["AAP-", "-" * 9, "P" * 20, "", "L--"], 2)]
    assert said[0].startswith("2 absent of 3 checked, and not checked for 1 lesson: ")
    assert said[1] == "Never checked in 9 lessons: the highest chance allowed."
    assert said[2] == (
        "No absence in 20 checks, and checked last lesson: about the lowest chance allowed."
    )
    assert said[3].startswith("New to the class")
    assert said[4].startswith("No absence in 1 check, and not checked for 2 lessons: ")
    assert "1 absent of 6 checked (none lately)" in str(reasons(["APPPPP", "A"], 1)[0])
    assert reasons([], 0) == []
    assert str(reasons(["A", "P"], 2)[0]) == "Everyone is called."
    assert "the same chance" in str(reasons(["L", "P"], 1)[0])


@given(rolls(), st.integers())
def test_a_draw_has_exactly_k_different_students(roll, seed):
    histories, k = roll
    for rng in (Random(seed), Extreme(last=False), Extreme(last=True)):
        drawn = draw(roll_chances(histories, k), rng)
        assert len(drawn) == len(set(drawn)) == k


@pytest.mark.parametrize("last", [False, True])
@pytest.mark.parametrize("error", [-1e-9, 0, 1e-9])
def test_float_error_moves_neither_the_count_nor_a_certainty(last, error):
    drawn = draw([0, 1, 0.1 + error, *[0.1] * 9, 0.0, 1.0], Extreme(last))
    assert len(set(drawn)) == 3
    assert {1, 13} <= set(drawn)
    assert not {0, 12} & set(drawn)


@pytest.mark.parametrize("chances", [[0.5], [1.5, 0.5], [-0.5, 0.5], [math.nan], [math.inf]])
def test_nonsense_cannot_be_drawn(chances):
    with pytest.raises(ValueError, match="chance"):
        draw(chances, Random(1))


@pytest.mark.parametrize("k", [1, 3, 6])
def test_each_is_drawn_as_often_as_its_chance_says(k):
    chances = roll_chances(["PPP", "P--", "PPA", "", "---", "AAA", "L", "E-"], k)
    rng, draws = Random(k), 6000
    seen = Counter(index for _ in range(draws) for index in draw(chances, rng))
    for index, chance in enumerate(chances):
        assert abs(seen[index] / draws - chance) <= 4 * math.sqrt(chance * (1 - chance) / draws)


def test_any_two_can_be_drawn_together_in_either_order():
    rng = Random(1)
    assert len({tuple(draw([0.5] * 4, rng)) for _ in range(300)}) == 12


@pytest.mark.slow
@pytest.mark.parametrize(("size", "count"), list(zip(SIZES, (30, 60, 8), strict=True)), ids=str)
def test_a_term_catches_more_absences_than_a_uniform_draw_and_misses_few(size, count):
    terms = [live(roll_chances, size, STEADY, seed) for seed in range(count)]
    caught = fmean("".join(term.histories).count("A") for term in terms)
    assert caught / (size.lessons * size.called * (0.1 * 0.5 + 0.9 * 0.02)) >= 1.8
    assert fmean(term.never_checked for term in terms) <= 0.2


@pytest.mark.slow
@pytest.mark.parametrize("habits", UNTIDY, ids=lambda habits: habits.name)
def test_an_untidy_term_catches_more_than_the_baseline(habits):
    ours, other = (
        fmean(live(rule, SIZES[2], habits, seed).gain for seed in range(3))
        for rule in (roll_chances, baseline)
    )
    assert ours > other


@pytest.mark.parametrize(
    ("share", "students", "called"),
    [
        ("10", 30, 3),
        ("7", 100, 7),
        ("30", 24, 8),
        (" ５０％ ", 5, 3),
        ("12,5 %", 8, 1),
        (".001", 3, 1),
        ("100", 7, 7),
    ],
)
def test_a_share_is_rounded_up_exactly(share, students, called):
    assert sample_size(parse_share(share), students) == called


@pytest.mark.parametrize("share", ["", "half", "0", "-5", "100.1", "nan", "1e1", "0.00000001"])
def test_a_share_that_is_no_percentage_is_refused(share):
    with pytest.raises(BadInput, match="share"):
        parse_share(share)
