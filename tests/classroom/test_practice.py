from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from goodguess.classroom import memory, practice
from goodguess.classroom.practice import Face, Plan, Rung, Sitting, Step
from goodguess.classroom.recall import Person, judge

DAY = date(2026, 9, 7)
PEOPLE = dict(
    enumerate(
        [
            Person("Zoë O'Rourke"),
            Person("Katherine Marsh", "Kit"),
            Person("Maria Lopez"),
            Person("Marta Lopez"),
            Person("单雄信"),
            Person("吕芳", "Fiona"),
            Person("王芳"),
            Person("Mark Lê"),
            Person("Mark Le"),
            Person("Vera Novak"),
            Person("Vera Novak"),
            Person("欧阳修"),
            Person("李明"),
            Person("黎明"),
        ]
    )
)


@pytest.mark.parametrize(
    ("asked", "attempts", "verdict"),
    [
        (0, "zoe orourke|ZOË|O’Rourke, Zoe|ｚｏｅ", ("right", None)),
        (0, "zoe orourek|zoe rourke", ("slip", None)),
        (0, "joe|orourke|?|z", ("wrong", None)),
        (1, "kit|Kit Marsh|katherine", ("right", None)),
        (1, "catherine|kathrine marhs", ("slip", None)),
        (2, "marta|marta lopez|marta lopes", ("wrong", 3)),
        (2, "marla lopez", ("shared", None)),
        (4, "单雄信|雄信|Shàn Xióngxìn|shan4 xiong2xin4|xiongxin|xiongxin shan", ("right", None)),
        (4, "单雄心", ("wrong", None)),
        (5, "lv fang|lü fang|lu:3 fang1|fiona", ("right", None)),
        (5, "fang|芳", ("shared", None)),
        (5, "wang fang|王芳", ("wrong", 6)),
        (7, "Mark Le", ("wrong", 8)),
        (7, "mark lê", ("right", None)),
        (12, "li ming|Lǐ Míng", ("right", None)),
        (12, "Lí Míng|黎明", ("wrong", 13)),
        (9, "vera|vera novak", ("right", None)),
        (11, "修|xiu|ouyang xiu", ("right", None)),
    ],
)
def test_typed_names(asked, attempts, verdict):
    for typed in attempts.split("|"):
        assert judge(typed, asked, PEOPLE) == verdict, typed


def sit(plan, knows, random):
    steps = []
    while coming := Sitting(plan, steps).next(random):
        steps.append(Step(*coming, coming[1] == Rung.MEET or knows(steps)))
    return steps


@pytest.mark.parametrize("seed", range(10))
def test_new_faces_climb_the_ladder_a_few_at_a_time(seed):
    steps = sit(Plan([], list(range(6))), lambda _: True, Random(seed))
    for pk in range(6):
        assert [step.rung for step in steps if step.student == pk] == practice.LADDER
    in_hand = 0
    for step in steps:
        in_hand += (step.rung == Rung.MEET) - (step.rung == Rung.RECALL)
        assert in_hand <= 3


def test_a_miss_returns_after_others_and_one_rung_lower():
    steps = sit(Plan([1, 2, 3, 4, 5], []), lambda steps: bool(steps), Random(1))
    assert [(step.student, step.rung) for step in steps[:4]] == [
        (1, "recall"),
        (2, "recall"),
        (3, "recall"),
        (1, "name"),
    ]
    assert [step for step in steps if step.student == 1][-1] == (1, "recall", True)


def test_a_sitting_ends_even_if_every_answer_is_wrong():
    assert len(sit(Plan([1], [2]), lambda _: False, Random(1))) == 4 + 5


def test_a_backlog_comes_before_new_faces_oldest_first():
    due = {pk: DAY - timedelta(pk) for pk in range(20)} | {99: None}
    plan = practice.plan(due, DAY, Random(1))
    assert (sorted(plan.reviews), plan.new) == (list(range(5, 20)), [])
    assert practice.plan({1: DAY + timedelta(1), 2: None}, DAY, Random(1)) == ([], [2])
    assert practice.plan({1: DAY + timedelta(1)}, DAY, Random(1)) == ([1], [])


def test_choices_hold_mix_ups_but_no_twin_namesake_or_equal_photo():
    faces = {pk: Face(f"Name {pk}", str(pk)) for pk in range(30)}
    faces |= {1: Face("name 0", "1"), 2: Face("Name 2", "0")}
    mixed = Counter({1: 5, 2: 5, 3: 5, 4: 1})
    assert sorted(practice.offer(0, faces, mixed, {3}, {8, 9}, Random(1))) == [0, 4, 8, 9]


def test_gaps_grow_and_only_the_first_recall_of_a_day_counts():
    now = memory.review(None, DAY, right=True)
    assert memory.review(now, DAY, right=False) == now
    gaps = []
    for _ in range(4):
        gaps.append((now.due - now.day).days)
        now = memory.review(now, now.due, right=True)
    assert gaps == sorted(set(gaps))
    missed = memory.review(now, now.due, right=False)
    assert (missed.known(missed.day), missed.due) == (False, missed.day + timedelta(1))


def test_the_plot_follows_misses_and_fading():
    met = memory.review(None, DAY, right=True)
    missed = memory.review(met, DAY + timedelta(2), right=False)
    counts = [n for _, n in memory.known_by_day([[met], [met, missed], []], DAY + timedelta(30))]
    assert (counts[:4], counts[-1], len(counts)) == ([0, 2, 2, 1], 0, 32)
