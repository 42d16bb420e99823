"""What owners, teachers and assistants share, and what each keeps."""

import json
import re
from contextvars import Context
from datetime import UTC, date, datetime
from random import Random
from uuid import uuid4

import pytest
import time_machine
from django.utils import timezone
from django_scopes import ScopeError, scopes_disabled

from goodguess.classroom.roster.types import Entry, Notes, Roster
from goodguess.text import BadInput
from goodguess.web.accounts.current import acting_for
from goodguess.web.accounts.models import LogEntry, User
from goodguess.web.classroom import access, models
from goodguess.web.classroom.attendance.services import (
    corrections,
    marking,
    register,
    roll,
    statements,
)
from goodguess.web.classroom.courses.services import courses, sharing, terms
from goodguess.web.classroom.exports.services import exports
from goodguess.web.classroom.imports.services import importing
from goodguess.web.classroom.imports.services.import_targets import Target
from goodguess.web.classroom.models import Course, Enrolment, Mark, Role, Student
from goodguess.web.classroom.names.services import learning, quiz
from goodguess.web.classroom.students.services import students
from goodguess.web.classroom.trash.services import deleting, erasing
from goodguess.web.shared.models import NotFound


@pytest.fixture
def ben(db):
    return User.objects.create(email="ben@school.example", name="Ben")


def imported(name, *people, course=None):
    entries = [Entry(who, number, line=line) for line, (who, number) in enumerate(people, 1)]
    importing.apply(Target(name, course=course), Roster(entries))
    return Course.objects.get(pk=course) if course else courses.find(name)


def press(place, status):
    return marking.Press(uuid4().hex, place.pk, status, 0)


def test_no_table_can_be_read_without_an_owner_or_by_a_stranger(lived_in, ben):
    tables = [each for each in vars(models).values() if hasattr(each, "_meta")]
    assert len(tables) > 20
    for table in tables:
        if table is not models.Photo:  # A photo is served only through a student or a tray.
            with acting_for(ben):
                assert not table.objects.exists(), table
            with pytest.raises(ScopeError):
                Context().run(lambda rows=table.objects: rows.exists())  # Nobody is in scope there.


def test_two_teachers_each_have_a_7b_and_their_own_students(ben):
    mine = imported("7B", ("Ada Okafor", "00417"))
    with acting_for(ben):
        his = imported("7B", ("Ada Okafor", "00417"), ("Bao Yilmaz", "00418"))
        students.edit(his.members()[0].student, students.Details("Ada King", "00417"))
    assert [each.student.name for each in mine.members()] == ["Ada Okafor"]
    with pytest.raises(NotFound):
        access.course(his.pk)


def test_a_colleagues_import_stays_in_the_shared_class(ben):
    shared, other = imported("7B", ("Ada Okafor", "1")), imported("8C", ("Bao Yilmaz", "2"))
    sharing.share(shared, "BEN@school.example", Role.TEACHER)
    with acting_for(ben):
        imported("7B", ("Ada Okafor", "1"), ("Bao Yilmaz", "2"), course=shared.pk)
        own = imported("Art", ("Ada Okafor", "1"))
        assert own.members().get().student != shared.members()[0].student
        with pytest.raises(BadInput, match="another owner"):
            students.move(shared.members()[0], own)
    assert shared.members()[1].student != other.members().get().student
    assert Student.with_deleted.count() == 3


def test_what_a_teacher_remembers_is_her_own(lived_in, ben):
    sharing.share(lived_in, ben.email, Role.TEACHER)
    with acting_for(ben):
        ada = lived_in.members()[0].student
        assert (ada.familiarity.hook, ada.familiarity.p, ada.pronunciation) == (
            "",
            None,
            "oh-KAH-for",
        )
        assert not learning.Learning(lived_in).latest(ada.pk)
        students.set_notes(ada, Notes("oh-KAH-for", "sings"))
        quiz.ask(lived_in, Random(1))
        quiz.forget_p(lived_in)
    known = lived_in.members()[0].student.familiarity
    assert (known.hook, known.p, lived_in.quiz_games.count()) == ("Okafor rows", 0.75, 1)


def test_an_assistant_marks_one_section_and_the_statement_says_who(physics, ben):
    for member, section in zip(physics.members(), ["A", "B, A", "AA", "B"], strict=False):
        Enrolment.objects.filter(pk=member.pk).update(section=section)
    sharing.share(physics, ben.email, Role.ASSISTANT, "A")
    lesson = roll.start_full(physics, timezone.localdate())
    places = list(roll.roll(lesson.pk))
    marking.mark(lesson.pk, [press(places[3], "L")])
    with acting_for(ben):
        assert access.course(physics.pk, Role.ASSISTANT).members().count() == 2
        told = marking.mark(lesson.pk, [press(place, "A") for place in places])
        assert told.statuses == {places[0].pk: "A", places[1].pk: "A"}
    assert "".join(place.status for place in roll.roll(lesson.pk)) == "AA-L--"
    assert marking.news(lesson.pk, 0).statuses[places[0].pk] == "A"
    (mine,) = marking.undoable(Mark.objects.all()).values()
    assert [change.given for change in mine] == ["L"]
    statement = statements.of(physics.members()[0])
    assert statement.rows[0].changes[0].by == "Ben"

    sharing.stop_sharing(physics, ben.pk)
    with acting_for(ben), pytest.raises(NotFound):
        marking.mark(lesson.pk, [press(places[0], "P")])


def test_a_score_is_the_same_for_one_who_cannot_open_the_earlier_class(physics, make_class, ben):
    ada, art = physics.members()[0], make_class("Art", 0)
    corrections.correct(ada, roll.start_full(physics, timezone.localdate()).pk, "L", None)
    moved = students.move(ada, art)
    sharing.share(art, ben.email, Role.TEACHER)
    with acting_for(ben):
        assert register.line(moved).score.out_of() == 50
        assert str(statements.of(moved).rows[0].elsewhere) == "An earlier class"


def test_only_the_owner_erases_and_that_takes_a_colleagues_memory_too(physics, ben):
    sharing.share(physics, ben.email, Role.TEACHER)
    with acting_for(ben):
        students.set_notes(physics.members()[0].student, Notes(hook="rows"))
        deletion = deleting.delete_student(physics.members()[0])
        with pytest.raises(NotFound):
            erasing.erase([deletion.pk])
    erasing.erase([deletion.pk])
    with scopes_disabled():
        assert not models.Familiarity.objects.exists()


def test_handing_over_passes_every_class_and_is_logged(lived_in, ben, account):
    exports.build(lived_in, "csv")
    sharing.share(lived_in, ben.email, Role.ASSISTANT)
    with acting_for(ben):
        imported("Physics 101", ("Zed Young", "9"))
    assert sharing.hand_over(account, ben) == 1
    assert not Course.with_deleted.exists()
    with acting_for(ben):
        taken = access.course(lived_in.pk, Role.OWNER)
        assert (taken.name, Student.with_deleted.count()) == ("Physics 101 2", 7)
        assert register.line(taken.members()[0]).history == "L"
    assert [each.kind for each in LogEntry.objects.all()] == ["handed over", "shared", "exported"]


def test_past_terms_are_erased_once_their_time_is_up(physics):
    fresh = terms.start_new(physics)
    erasing.erase_past_terms(timezone.localdate())
    assert Course.objects.count() == 2
    erasing.erase_past_terms(date.max)
    assert (list(Course.with_deleted.all()), fresh.members().count()) == ([fresh], 6)


@time_machine.travel(datetime(2026, 9, 7, 22, tzinfo=UTC))
def test_a_class_has_its_own_time_zone(client, post, make_class):
    far, near = make_class("Far", 1), make_class("Near", 1)
    assert (
        "no time zone"
        in post(f"/classes/{far.pk}/settings/time-zone/", zone="../x").json()["error"]
    )
    post(f"/classes/{far.pk}/settings/time-zone/", zone="Asia/Shanghai")
    for course in (far, near):
        post(f"/classes/{course.pk}/roll/full/")
    assert [each.lessons.get().date.day for each in (far, near)] == [8, 7]
    page = client.get(f"/classes/lessons/{far.lessons.get().pk}/").text
    assert json.loads(re.search(r'id="lesson"[^>]*>(.*?)</script>', page)[1])["today"]
    client.post("/classes/demo/", headers={"X-Goodguess-Time-Zone": "Asia/Tokyo"})
    assert courses.find("Demo class").time_zone == "Asia/Tokyo"
