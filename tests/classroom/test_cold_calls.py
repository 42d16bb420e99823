from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from goodguess.classroom import groups
from goodguess.classroom.cold_calls import Record, call


def term(size, calls, no_repeats, seed=0):
    random, order, total, in_round = Random(seed), [], Counter(), Counter()
    for _ in range(calls):
        records = [Record(total[i], in_round[i], order[-1:] == [i]) for i in range(size)]
        drawn = call(records, no_repeats, random)
        if drawn.starts_round:
            in_round.clear()
        in_round[drawn.student] += 1
        total[drawn.student] += 1
        order.append(drawn.student)
    return order


@pytest.mark.parametrize(("no_repeats", "each"), [(False, 3), (True, 1)])
@pytest.mark.parametrize("size", [1, 2, 7])
def test_a_round_gives_everyone_their_calls_and_no_more(size, no_repeats, each):
    order = term(size, 3 * size * each, no_repeats)
    for first in range(0, len(order), size * each):
        assert Counter(order[first : first + size * each]) == dict.fromkeys(range(size), each)


def test_a_new_round_does_not_begin_with_the_last_student():
    assert all(a != b for a, b in pairwise(term(3, 90, no_repeats=True)))


def test_calls_reach_more_students_than_an_even_draw():
    # Forty even draws from forty reach 25.5 students on average.
    assert sum(len(set(term(40, 40, False, seed))) for seed in range(20)) / 20 > 30


def test_someone_far_behind_is_favoured_but_not_hounded():
    records, random = [Record(0, 0), *[Record(9, 0)] * 20], Random(0)
    assert 150 < sum(call(records, False, random).student == 0 for _ in range(1000)) < 250


@pytest.mark.parametrize("size", [1, 2, 3, 4, 7])
def test_groups_hold_everyone_once_and_differ_by_one_at_most(size):
    for students in range(1, 40):
        dealt = groups.deal(range(students), groups.count_for_size(students, size), Random(0))
        sizes = [len(group) for group in dealt]
        assert sorted(each for group in dealt for each in group) == list(range(students))
        assert max(sizes) - min(sizes) <= 1
        assert min(size, students, 2) <= min(sizes) <= max(sizes) <= size + (size == 2)
