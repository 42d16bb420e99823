from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from random import Random
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from goodguess.classroom import roll_chances
from goodguess.web.classroom.attendance.services import roll
from goodguess.web.classroom.models import Attendance, Lesson, Mark
from goodguess.web.classroom.students.services import students


def begin(course, share=50, days_ago=0):
    day = timezone.localdate() - timedelta(days_ago)
    return roll.start(course, Decimal(share), day, Random(1))


def press(row, status, **changes):
    return {"key": uuid4().hex, "id": row.pk, "status": status, "at": 0} | changes


def statuses(lesson):
    return "".join(row.status for row in roll.roll(lesson.pk))


@pytest.fixture
def send(post):
    return lambda lesson, *marks: post(f"/classes/lessons/{lesson.pk}/mark/", marks=marks)


@pytest.fixture
def start(post, physics):
    return lambda **fields: post(f"/classes/{physics.pk}/roll/start/", **fields)


def test_looking_says_how_many_and_stores_nothing(client, post, physics):
    assert "2 of 6 students" in client.get(f"/classes/{physics.pk}/roll/").text
    assert "4 of 6" in post(f"/classes/{physics.pk}/roll/forecast/", share="51").json()["words"]
    assert not Lesson.objects.exists()


def test_a_lesson_keeps_the_whole_roll_the_draw_and_the_share(client, physics, start):
    start(share="37.5")
    rows = roll.roll(Lesson.objects.get().pk)
    assert [row.turn for row in rows] == [0, 1, 2, None, None, None]
    assert [row.chance for row in rows] == pytest.approx([0.5] * 6)
    assert 'value="37.5"' in client.get(f"/classes/{physics.pk}/roll/").text


def test_the_date_is_the_teachers(start, settings, monkeypatch):
    settings.TIME_ZONE = "Asia/Shanghai"
    monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 3, 1, 23, tzinfo=UTC))
    start(share="50")
    assert Lesson.objects.get().date == date(2030, 3, 2)


def test_a_second_lesson_in_a_day_needs_the_first_to_have_been_seen(start):
    first = start(share="50").json()
    assert start(share="100").json() == first
    after = Lesson.objects.get().pk
    assert start(share="50", after=after).json() == start(share="50", after=after).json() != first
    assert Lesson.objects.count() == 2


def test_a_bad_share_or_an_empty_class_stores_nothing(client, post, start, make_class):
    assert "at most 100%" in start(share="120").json()["error"]
    empty = make_class("Empty", 0)
    assert "Add some" in client.get(f"/classes/{empty.pk}/roll/").text
    assert "Add some" in post(f"/classes/{empty.pk}/roll/start/", share="50").json()["error"]
    assert not Lesson.objects.exists()


def test_the_unmarked_are_not_checked_and_never_absent(physics, send):
    lesson = begin(physics)
    first, second, *_ = roll.roll(lesson.pk)
    send(lesson, press(first, "L"), press(second, "A"), press(second, "-"))
    assert statuses(lesson) == "L-----"
    assert roll.tallies(physics) == [roll.Tally(lesson, late=1, not_checked=5, waiting=2)]


def test_a_resent_mark_does_not_overrule_a_later_one(physics, send):
    lesson = begin(physics)
    row = roll.roll(lesson.pk)[0]
    early = press(row, "A")
    send(lesson, early, early, press(row, "L"))
    assert send(lesson, early).json()["statuses"][str(row.pk)] == "L"
    assert [mark.status for mark in row.marks.all()] == ["A", "L"]


def test_a_mark_has_the_browsers_time_unless_that_is_impossible(physics, send):
    lesson, began = begin(physics), datetime(2020, 1, 1, tzinfo=UTC)
    Lesson.objects.update(started=began)
    row = roll.roll(lesson.pk)[0]
    times = (-(2**53), int(began.timestamp()) * 1000 + 5000, 2**53)
    send(lesson, *(press(row, "P", at=at) for at in times))
    early, true, late = (mark.time for mark in row.marks.all())
    assert (early, true) == (began, began + timedelta(seconds=5))
    assert true < late <= timezone.now()


@pytest.mark.parametrize(
    "fault", [{"status": "X"}, {"status": ""}, {"key": ""}, {"id": 2**70}, {"at": None}]
)
def test_one_bad_mark_refuses_its_batch(physics, send, fault):
    lesson = begin(physics)
    row = roll.roll(lesson.pk)[0]
    assert send(lesson, press(row, "P"), press(row, "P") | fault).status_code == 400
    assert not Mark.objects.exists()


def test_a_mark_cannot_reach_another_lesson(physics, send):
    old, new = begin(physics, days_ago=1), begin(physics)
    send(new, press(roll.roll(old.pk)[0], "A"))
    assert statuses(old) == statuses(new) == "------"


def test_students_who_go_in_mid_roll_drop_out_of_it(physics, send):
    lesson = begin(physics)
    deleted, left, staying, *_ = roll.roll(lesson.pk)
    deleted.enrolment.student.delete()
    students.archive(physics, [left.enrolment_id])
    send(lesson, press(deleted, "A"), press(staying, "P"))
    assert statuses(lesson) == "P---"
    assert roll.tallies(physics) == [roll.Tally(lesson, present=1, not_checked=3)]


def test_chances_follow_each_students_own_lessons_in_this_class(physics, make_class, send):
    ada = physics.members()[0]
    art = make_class("Art", 0)
    students.enrol(art, ada.student)
    elsewhere = begin(art)
    send(elsewhere, press(elsewhere.roll.get(), "E"))
    for days_ago, status in ((1, "A"), (2, "P")):
        lesson = begin(physics, 100, days_ago)
        send(lesson, press(lesson.roll.get(enrolment=ada), status))
    students.add(physics, students.Details("Newcomer"))
    chances = [row.chance for row in begin(physics, 40).roll.order_by("enrolment__position")]
    assert chances == roll_chances(["PA", *["--"] * 5, ""], 3)


def test_a_deleted_lesson_refuses_more_marks(client, post, physics, send):
    lesson = begin(physics)
    row = roll.roll(lesson.pk)[0]
    send(lesson, press(row, "A"))
    post(f"/classes/{physics.pk}/roll/{lesson.pk}/delete/")
    assert "deleted" in send(lesson, press(row, "P")).json()["error"]
    assert client.get(f"/classes/lessons/{lesson.pk}/").status_code == 404


def test_a_page_is_told_only_what_changed_since_it_last_heard(post, physics, send):
    lesson = begin(physics)
    first, second, third, *_ = roll.roll(lesson.pk)
    url = f"/classes/lessons/{lesson.pk}/mark/"
    since = post(url, marks=[press(first, "A")], since=0).json()["since"]
    send(lesson, press(second, "L"))
    answer = post(url, marks=[press(third, "P")], since=since).json()
    assert answer["statuses"] == {str(second.pk): "L", str(third.pk): "P"}


def test_the_link_to_todays_roll_does_not_open_yesterdays(client, physics):
    lesson = begin(physics)
    link = f"/classes/{physics.pk}/roll/today/"
    assert link in client.get(f"/classes/{physics.pk}/roll/").text
    assert client.get(link).url == f"/classes/lessons/{lesson.pk}/"
    Lesson.objects.update(date=lesson.date - timedelta(1))
    assert "has not been started yet" in client.get(link, follow=True).text


def test_queries_do_not_grow_with_the_class(client, make_class, send):
    def queries(size):
        course = make_class(f"Class of {size}", size, with_photos=1)
        rows = list(roll.roll(begin(course, days_ago=1).pk))
        with CaptureQueriesContext(connection) as made:
            send(rows[0].lesson, *(press(row, "P") for row in rows))
            client.get(f"/classes/lessons/{begin(course).pk}/")
            client.get(f"/classes/{course.pk}/roll/")
        return len(made)

    assert queries(3) == queries(90)


def test_a_lesson_is_listed_under_the_weekday_of_its_date(client, physics):
    roll.start(physics, Decimal(50), date(2020, 1, 1), Random(1))
    Lesson.objects.update(started=datetime(2020, 1, 4, 12, tzinfo=UTC))
    assert "<small>Wed " in client.get(f"/classes/{physics.pk}/roll/").text


@pytest.mark.sqlite
def test_a_lessons_roll_is_found_without_reading_every_class(db):
    plan = Attendance.objects.filter(lesson__in=[1]).explain()
    assert "lesson_id=?" in plan
    assert "deletion_id" not in plan
