"""Whose lessons count, as students come, go and move."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from random import Random

import pytest
import time_machine
from django.db import IntegrityError, transaction
from django.utils import timezone

from goodguess.text import BadInput
from goodguess.web.classroom.attendance.services import (
    corrections,
    deleted_lessons,
    membership,
    register,
    roll,
)
from goodguess.web.classroom.exports.services import exports
from goodguess.web.classroom.models import Attendance, Lesson, Mark, Period
from goodguess.web.classroom.students.services import students
from goodguess.web.classroom.trash.services import deleting, erasing


@pytest.fixture(autouse=True)
def wait():
    with time_machine.travel(datetime(2026, 9, 7, 9, tzinfo=UTC)) as clock:
        yield lambda days=1: clock.shift(timedelta(days))


def held(course, marks="P", days_ago=0):
    """A full roll, with a letter for each of its first students."""
    lesson = roll.start_full(course, timezone.localdate() - timedelta(days_ago), after=2**40)
    for row, status in zip(roll.roll(lesson.pk), marks, strict=False):
        corrections.correct(row.enrolment, lesson.pk, status, None)
    return lesson


def marks(enrolment):
    return register.line(enrolment).marks(list(enrolment.course.lessons.all()), ".")


def score(enrolment):
    return register.line(enrolment).score.out_of()


@pytest.fixture
def two_classes(make_class):
    a, b = make_class("A", 2, 0), make_class("B", 0)
    students.add(b, students.Details("Zed"))
    return a, b, a.members().last()


def test_one_who_moves_away_and_back_is_in_one_class_at_a_time(two_classes, wait):
    a, b, bao = two_classes
    held(a, "PA")
    wait()
    away = students.move(bao, b)
    wait(3)
    assert students.move(away, a) == bao
    held(a, "PP", days_ago=2)
    held(b, "PL", days_ago=2)
    held(a, "PP")
    held(b, "PP")
    assert (marks(bao), marks(away)) == ("A.P", "L.")
    assert (register.line(bao).history, score(bao)) == ("ALP", 50)


def test_saving_the_dates_of_one_who_came_back_keeps_the_gap(physics, wait):
    ada = physics.members().first()
    held(physics)
    wait()
    students.archive(physics, [ada.pk])
    for _ in range(3):
        held(physics)
        wait()
    ada.refresh_from_db()
    students.restore(ada)
    held(physics)
    spans = [membership.Dates(x.joined, x.left, x.pk) for x in ada.periods.all()]
    membership.set_dates(ada, spans)
    assert marks(ada) == "P...P"
    with pytest.raises(BadInput, match="overlap"):
        membership.set_dates(ada, [spans[0]._replace(left=None), spans[1]])
    membership.set_dates(ada, [spans[0]._replace(left=None)])
    assert marks(ada) == "P---P"


def test_a_back_dated_lesson_changes_no_joining_date(physics, wait):
    wait(10)
    late = students.add(physics, students.Details("Late Joiner"))
    before = list(Period.objects.values())
    held(physics, "P" * 7, days_ago=5)
    deleted_lessons.delete(physics, held(physics, days_ago=365).pk)
    assert list(Period.objects.values()) == before
    assert (marks(physics.members().first()), marks(late)) == ("P", ".")


def test_one_added_during_the_roll_is_on_it_and_an_open_page_hears(post, physics):
    sampled = roll.start(physics, Decimal(50), timezone.localdate(), Random(1))
    full = held(physics, "")
    late = students.add(physics, students.Details("Late Joiner"))
    assert [x.roll.get(enrolment=late).turn for x in (sampled, full)] == [None, 6]
    url = f"/classes/lessons/{full.pk}/mark/"
    answer = post(url, marks=[], version=full.roll_version).json()
    assert answer["roll"][-1]["name"] == "Late Joiner"
    assert "roll" not in post(url, marks=[], version=answer["version"]).json()


def test_a_movers_lessons_outlast_the_old_class(client, two_classes, wait):
    a, b, bao = two_classes
    for letters in ("PA", "P", ""):
        held(a, letters)
    wait()
    moved = students.move(bao, b)
    held(b, "PL")
    deletion = deleting.delete_class(a)
    assert score(moved) == 50
    erasing.erase([deletion.pk])
    assert (register.line(moved).history, score(moved)) == ("A--L", 50)
    page = client.get(f"/classes/students/{moved.pk}/statement/").text
    assert page.count("An earlier class") == 3
    assert "<b>Absent</b>, entered in the register" in page


def test_a_deleted_lesson_can_be_put_back_for_a_month(client, post, physics, wait):
    ada, lesson = physics.members().first(), held(physics, "A")
    url = f"/classes/{physics.pk}/roll/{lesson.pk}/"
    assert f"{url}put-back/" in client.get(post(f"{url}delete/").json()["redirect"]).text
    assert (marks(ada), score(ada), roll.absent_today(physics)) == ("", None, set())
    late = students.add(physics, students.Details("Late Joiner"))
    post(f"{url}put-back/")
    assert (marks(ada), marks(late)) == ("A", "-")
    deleted_lessons.delete(physics, lesson.pk)
    for days, left in ((29, 1), (2, 0)):
        wait(days)
        erasing.erase_expired()
        assert Lesson.with_deleted.count() == Mark.objects.count() == left


def test_moodle_gets_no_mark_from_outside_a_students_dates(physics):
    ada = physics.members().first()
    held(physics, "AP", days_ago=3)
    membership.set_dates(ada, [membership.Dates(timezone.localdate(), None)])
    assert exports.build(physics, "moodle").split() == [b"idnumber,status", b"00418,P"]


def test_the_database_refuses_what_cannot_be(physics):
    held(physics)
    ada, today = physics.members().first(), timezone.localdate()
    for write in (
        lambda: Attendance.objects.update(status="Z"),
        lambda: Mark.objects.update(status="Z"),
        lambda: ada.periods.create(joined=today),
        lambda: ada.periods.update(joined=today, left=today - timedelta(1)),
    ):
        with pytest.raises(IntegrityError), transaction.atomic():
            write()
