"""What comes of a cold call, the totals, and standing teams."""

from collections import Counter
from random import Random

import pytest
from django.utils import timezone

from goodguess.classroom.cold_calls import Record, call, chances
from goodguess.classroom.sampling import Status
from goodguess.web.classroom.attendance.services import corrections, register, roll
from goodguess.web.classroom.courses.services import terms
from goodguess.web.classroom.exports.services import exports
from goodguess.web.classroom.in_class.services import cold_calls, groups, outcomes, points, teams
from goodguess.web.classroom.models import CallOutcome, Course
from tests.web.classroom.stored import marks


def called(member, outcome):
    made = member.course.cold_calls.create(enrolment=member, round=1)
    return outcomes.give(member.course, made.pk, outcome)


def teams_of(course):
    return [member.team for member in course.members()]


@pytest.mark.parametrize(
    ("no_repeats", "expected"),
    [(False, [25 / 31, 5 / 31, 0, 1 / 31]), (True, [5 / 6, 1 / 6, 0, 0])],
)
def test_the_chances_shown_are_those_of_the_draw(no_repeats, expected):
    records = [Record(0, 0), Record(1, 0), Record(1, 1, called_last=True), Record(2, 2)]
    assert chances(records, no_repeats) == pytest.approx(expected)
    rng = Random(1)
    drawn = Counter(call(records, no_repeats, rng).student for _ in range(4000))
    assert [drawn[index] / 4000 for index in range(4)] == pytest.approx(expected, abs=0.02)


def test_totals_by_student_and_team_are_exported(physics):
    ada, bao, cyrus, *_ = physics.members()
    teams.assign(physics, {ada.pk: "Red", bao.pk: " red ", cyrus.pk: "=Blue"})
    for member, outcome in [(ada, "point"), (ada, "pass"), (bao, "point"), (cyrus, "away")]:
        called(member, CallOutcome(outcome))
    assert points.by_team(points.by_student(physics)) == {"Red": 2, "=Blue": 0}
    assert exports.build(physics, "points").decode().splitlines()[1:4] == [
        "00417,Ada Okafor,1,1,2,Red,2",
        "00418,Bao Yilmaz,1,0,1,Red,2",
        "00419,Cyrus Whitlock,0,0,0,'=Blue,0",
    ]


def test_not_here_marks_absent_and_its_undo_leaves_the_register_as_it_was(physics, client):
    ada = physics.members()[0]
    made = called(ada, CallOutcome.AWAY)
    assert marks(ada) == "A"
    assert ada.pk not in cold_calls.chances(physics, False)

    state = client.get(f"/classes/{physics.pk}/cold-call/").context["state"]
    assert (state["outcome"], state["undo"]) == ("away", made.pk)
    outcomes.give(physics, made.pk, CallOutcome.NONE)
    assert (marks(ada), register.sheet(physics).lessons) == ("", [])


def test_undoing_not_here_gives_back_the_earlier_mark_but_not_over_a_later_one(physics):
    ada, lesson = physics.members()[0], roll.start_full(physics, timezone.localdate())
    corrections.correct(ada, lesson.pk, Status.PRESENT, None)
    made = called(ada, CallOutcome.AWAY)
    outcomes.give(physics, made.pk, CallOutcome.POINT)
    assert marks(ada) == "P"
    outcomes.give(physics, made.pk, CallOutcome.AWAY)
    corrections.correct(ada, lesson.pk, Status.LATE, None)
    outcomes.give(physics, made.pk, CallOutcome.NONE)
    assert marks(ada) == "L"


def test_teams_come_from_a_column_or_from_groups_and_outlast_the_term(take):
    take("姓名,小组\n王芳,一组\n李伟,二组\n")
    take("姓名,小组\n王芳,\n李伟,三组\n张静,一组\n")
    course = Course.objects.get()
    assert teams_of(course) == ["一组", "三组", "一组"]
    groups.make(course, False, 3, Random(1))
    teams.keep_groups(course)
    assert sorted(teams_of(terms.start_new(course))) == ["Team 1", "Team 2", "Team 3"]
