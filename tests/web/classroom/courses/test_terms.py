"""Moving a student, and starting a new term."""

from datetime import date

import pytest
from django.utils import timezone

from goodguess.text import BadInput
from goodguess.web.classroom.attendance.services import corrections, history, roll
from goodguess.web.classroom.courses.services import courses, terms
from goodguess.web.classroom.models import Course, Room
from goodguess.web.classroom.students.services import students
from goodguess.web.classroom.trash.services import deleting, erasing


def test_moving_on_and_back_keeps_every_lesson_in_the_history_once(make_class):
    a, b, c = make_class("A", 1), make_class("B", 0), make_class("C", 0)
    ada = a.members().get()
    for course, marks in [(b, "P"), (c, "PL"), (b, "PLE"), (a, "PLEA")]:
        ada = students.move(ada, course)
        lesson = roll.start_full(course, timezone.localdate(), after=2**40)
        corrections.correct(ada, lesson.pk, marks[-1], None)
        assert history.letters([ada.pk]) == [marks]
        assert ada.student.enrolments.get(left=None).course == course
    erasing.erase([deleting.delete_student(b.enrolments.get()).pk])
    assert history.letters([ada.pk]) == ["PLEA"]
    with pytest.raises(BadInput, match="already in A"):
        students.move(ada, a)


def test_a_new_term_keeps_the_faces_and_archives_the_register(physics, client):
    ada, bao, *_ = physics.members()
    room = Room.objects.create(course=physics, rows=2, columns=2)
    room.seats.create(enrolment=ada, row=1, column=0)
    room.seats.create(enrolment=bao, row=1, column=1)
    Course.objects.update(points={"L": 0.25})
    roll.start_full(physics, date(2026, 1, 5))
    students.archive(physics, [bao.pk])

    fresh = terms.start_new(physics)

    assert courses.with_sizes() == [(fresh, 5)]
    assert (fresh.name, fresh.points, fresh.lessons.count()) == ("Physics 101", {"L": 0.25}, 0)
    assert fresh.room.seats.get().enrolment == fresh.members().get(student=ada.student)
    assert physics.lessons.count() == 1
    assert f"Physics 101 ({physics.archived})" in client.get("/classes/").text
    for refused in (terms.start_new, lambda past: roll.start_full(past, date(2026, 1, 6))):
        with pytest.raises(BadInput, match="past term"):
            refused(physics)
    assert terms.start_new(fresh).name == "Physics 101"
