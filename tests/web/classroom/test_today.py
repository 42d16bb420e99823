"""Planned lessons: the one that is on, those that were missed, and what they count for."""

from datetime import UTC, date, datetime
from random import Random

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile

from goodguess.classroom.sampling import Status
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.services import corrections, register, roll
from goodguess.web.classroom.courses.services import sharing, terms
from goodguess.web.classroom.in_class.services import outcomes
from goodguess.web.classroom.models import CallOutcome
from goodguess.web.classroom.timetables.services import planned, timetables
from tests.classroom.test_timetable import calendar


@pytest.fixture
def course(physics, post):
    """Mondays in Shanghai: a double period and an afternoon lesson. It is 14:05 on the second."""
    sharing.set_time_zone(physics, "Asia/Shanghai")
    hours = [("08:00", "08:45"), ("08:55", "09:40"), ("14:00", "14:45")]
    slots = [{"weekday": "0", "start": a, "end": b, "weeks": "every"} for a, b in hours]
    with time_machine.travel(datetime(2026, 9, 14, 6, 5, tzinfo=UTC)):
        url = f"/classes/{physics.pk}/timetable/weekly/"
        post(url, first="2026-09-07", last="2026-09-21", slots=slots)
        yield access.course(physics.pk)


def missed(course):
    return [plan.key[8:] for plan in planned.of(course) if plan.missed]


def test_the_page_opens_on_the_lesson_that_is_on_in_the_classs_own_zone(course, client):
    shown = client.get("/classes/").context
    assert shown["on"].key == "2026-09-14T14:00"
    assert [(plan.key, more) for plan, more in shown["missed"]] == [("2026-09-14T08:00", 2)]
    assert shown["fresh_seconds"] == pytest.approx(40 * 60, abs=60)


def test_a_planned_lesson_is_no_column_until_somebody_is_marked(course, post):
    url = f"/classes/{course.pk}/timetable/roll/"
    for _ in range(2):
        post(url, plan="2026-09-07T14:00")
    (lesson,), sheet = course.lessons.all(), register.sheet(course)
    assert (sheet.lessons, sheet.lines[0].history) == ([], "")
    assert missed(course) == ["07T08:00", "07T14:00", "14T08:00"]

    corrections.correct(course.members()[0], lesson.pk, Status.ABSENT, None)
    assert [each.date for each in register.sheet(course).lessons] == [date(2026, 9, 7)]
    assert missed(course) == ["07T08:00", "14T08:00"]


def test_a_roll_from_the_roll_call_tab_belongs_to_the_lesson_that_is_on(course):
    lesson = roll.start_full(course, date(2026, 9, 14))
    corrections.correct(course.members()[0], lesson.pk, Status.LATE, None)
    assert [plan.key for plan in planned.of(course) if plan.taken] == ["2026-09-14T14:00"]


def test_not_here_in_the_afternoon_leaves_the_mornings_mark(course):
    ada, morning = course.members()[0], planned.open_roll(course, "2026-09-14T08:00", Random(1))
    corrections.correct(ada, morning.pk, Status.PRESENT, None)
    outcomes.give(course, course.cold_calls.create(enrolment=ada, round=1).pk, CallOutcome.AWAY)
    assert register.line(ada).history == "PA"


def test_dismissing_can_be_undone_and_a_new_term_keeps_only_what_is_to_come(course, post):
    url = f"/classes/{course.pk}/timetable/dismiss/"
    post(url, plan="2026-09-07T08:00 2026-09-07T14:00")
    post(url, plan="2026-09-07T14:00", undo=True)
    assert missed(course) == ["07T14:00", "14T08:00"]
    assert {plan.day for plan in planned.of(terms.start_new(course))} == {date(2026, 9, 21)}


def test_a_calendar_with_several_titles_is_stored_only_once_she_has_chosen(
    course, client, monkeypatch
):
    monkeypatch.setattr(timetables._pool, "run", lambda job, seconds: job())
    text = calendar(
        "SUMMARY:Physics 101 | DTSTART:20260915T230000Z | DURATION:PT1H",
        "SUMMARY:Art | DTSTART:20260917T010000Z | DURATION:PT1H",
    )

    def send(**fields):
        file = SimpleUploadedFile("term.ics", text.encode())
        return client.post(f"/classes/{course.pk}/timetable/file/", {"calendar": file, **fields})

    assert send().json() == {"titles": ["Art", "Physics 101"], "chosen": ["Physics 101"]}
    assert send(asked="").status_code == 400
    assert len(planned.of(course)) == 9
    send(asked="", title="Physics 101")
    assert [plan.key for plan in planned.of(course)] == ["2026-09-16T07:00"]
