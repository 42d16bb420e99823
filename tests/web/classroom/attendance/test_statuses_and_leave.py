"""A class's own statuses, leave for a range of days, and the report of absences."""

from datetime import timedelta

import pytest
from django.utils import timezone

from goodguess.web.classroom.attendance.services import corrections, leave, register, report, roll
from goodguess.web.classroom.courses.services import terms
from goodguess.web.classroom.exports.services import exports
from goodguess.web.classroom.models import Leave
from goodguess.web.classroom.students.services import students
from goodguess.web.classroom.trash.services import deleting

SICK = "E:病假"


def day(offset):
    return timezone.localdate() + timedelta(offset)


def codes(member):
    line = register.line(member)
    return [line.code(lesson.pk, ".") for lesson in member.course.lessons.all()]


def test_an_own_status_counts_as_its_kind_and_keeps_its_name(physics, client, post):
    url = f"/classes/{physics.pk}/statuses/"
    post(f"{url}add/", name=" 病假 ", status="E")
    physics.refresh_from_db()
    assert physics.statuses == [SICK]
    lesson, ada = roll.start_full(physics, day(0)), physics.members()[0]
    place = lesson.roll.get(enrolment=ada).pk

    def press(key, status, was):
        marks = [{"key": key, "id": place, "status": status, "was": was, "at": 0}]
        sent = {"marks": marks}
        return client.post(f"/classes/lessons/{lesson.pk}/mark/", sent, "application/json").json()

    assert press("a", SICK, "-")["statuses"] == {str(place): SICK}
    assert press("b", "A", "E")["unseen"] == {"b": {"status": SICK}}
    post(f"{url}remove/", status=SICK)
    assert exports.register_document(physics)["students"][0]["marks"] == "E"
    assert "病假 (E)" in exports.build(physics, "csv").decode()
    assert "病假 (Excused)" in client.get(f"/classes/students/{ada.pk}/statement/").text
    press("c", "P", SICK)
    assert codes(ada) == ["P"]


@pytest.mark.parametrize(
    ("name", "kind"), [("", "E"), ("late", "E"), ("x" * 25, "E"), ("Ill", "-")]
)
def test_a_status_that_cannot_be_used_is_refused(physics, client, name, kind):
    sent = {"name": name, "status": kind}
    assert client.post(f"/classes/{physics.pk}/statuses/add/", sent).status_code == 400


def test_leave_marks_past_absences_and_later_lessons_until_it_is_removed(physics, client, post):
    ada = physics.members()[0]
    for offset, status in ((-4, "A"), (-3, "A"), (-2, "P")):
        corrections.correct(ada, roll.start_full(physics, day(offset)).pk, status, None)
    sent = {"student": ada.pk, "first": str(day(-3)), "last": str(day(5)), "status": SICK}
    post(f"/classes/{physics.pk}/leave/enter/", **sent)
    today = roll.start_full(physics, day(0))
    assert codes(ada) == ["A", SICK, "P", SICK]
    assert client.get(f"/classes/lessons/{today.pk}/").context["state"]["steps"] == []
    assert "病假" in client.get(f"/classes/{physics.pk}/leave/").text
    post(f"/classes/{physics.pk}/leave/remove/", leave=Leave.objects.get().pk)
    assert codes(ada) == ["A", "A", "P", "-"]


def test_leave_follows_a_lesson_that_is_given_another_date(physics):
    ada = physics.members()[0]
    leave.enter(ada, day(-1), day(-1), "E")
    lesson = roll.start_full(physics, day(0))
    for offset, expected in ((-1, "E"), (-2, "-"), (-1, "E")):
        corrections.redate(physics, lesson.pk, day(offset))
        assert codes(ada) == [expected]


def test_leave_goes_with_a_student_who_moves_and_comes_back_once(physics, make_class):
    ada, art = physics.members()[0], make_class("Art", 0)
    leave.enter(ada, day(-2), day(3), SICK)
    moved = students.move(ada, art)
    roll.start_full(art, day(0))
    assert codes(moved) == [SICK]
    assert students.move(moved, physics).leave.count() == 1


def test_a_new_term_keeps_the_statuses_and_the_leave_still_to_come(physics):
    physics.statuses = [SICK]
    physics.save()
    ada, bao, *_ = physics.members()
    leave.enter(ada, day(0), day(3), SICK)
    leave.enter(bao, day(-3), day(-1), SICK)
    fresh = terms.start_new(physics)
    roll.start_full(fresh, day(0))
    assert fresh.statuses == [SICK]
    assert [codes(member) for member in fresh.members()[:2]] == [[SICK], ["-"]]


def test_the_report_has_both_its_days_and_no_deleted_student(physics, make_class, client):
    ada, bao, cyrus, *_ = physics.members()
    art = make_class("Art", 1)
    given = [(ada, -3, "A"), (ada, -2, "A"), (bao, -2, "A"), (cyrus, -2, "A"), (ada, -1, "P")]
    for member, offset, status in [*given, (bao, 0, SICK), (art.members()[0], 0, "L")]:
        corrections.correct(member, roll.start_full(member.course, day(offset)).pk, status, "x")
    deleting.delete_student(cyrus)
    found = report.between(day(-2), day(0))
    assert [(x.course.name, x.date, x.name, x.status) for x in found] == [
        ("Art", day(0), "Ada Okafor", "L"),
        ("Physics 101", day(-2), "Ada Okafor", "A"),
        ("Physics 101", day(-2), "Bao Yilmaz", "A"),
        ("Physics 101", day(0), "Bao Yilmaz", SICK),
    ]
    url = f"/classes/report/?first={day(-2)}&last={day(0)}"
    assert "  Absent: Ada Okafor, Bao Yilmaz\n" in client.get(url).context["text"]
    assert f"Physics 101,{day(0)},00418,Bao Yilmaz,病假,x" in client.get(f"{url}&save").text
    assert client.get(f"/classes/report/?first={day(1)}&last={day(0)}").status_code == 400
