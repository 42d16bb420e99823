"""Deleting a student or a class, and putting them back whatever has happened meanwhile."""

import pytest
from django.apps import apps
from django.utils import timezone

from goodguess.classroom.roster.types import Entry, Roster
from goodguess.classroom.sampling import Status
from goodguess.web.classroom.attendance.services import (
    corrections,
    deleted_lessons,
    history,
    membership,
    roll,
)
from goodguess.web.classroom.courses.services import courses, terms
from goodguess.web.classroom.imports.services import importing
from goodguess.web.classroom.imports.services.import_targets import Target
from goodguess.web.classroom.in_class.services import seating
from goodguess.web.classroom.models import Course, Deletion, Enrolment, Student, Twins
from goodguess.web.classroom.names.services import learning
from goodguess.web.classroom.students.services import students, tray
from goodguess.web.classroom.students.services.students import Details
from goodguess.web.classroom.trash.services import deleting
from tests.portraits import portrait, whose

MODELS = [
    model
    for model in apps.get_app_config("classroom").get_models()
    # The tests of importing fill the tables of imports, and erase from them.
    if model.__name__ not in ("Deletion", "Erasure") and not model.__module__.endswith(".imports")
]
PAGES = """. quiz/ practise/ roll/ roll/chances/?share=50 register/ cold-call/ groups/ seating/
    export/ export/csv/ export/moodle/ print/photos/""".split()  # noqa: SIM905


def tables():
    """Every row. A seat is given up and taken again, and a roll counts its changes."""
    changing = {"Seat": {"id": 0}, "Lesson": {"roll_version": 0}}
    return {
        model.__name__: sorted(
            repr(row | changing.get(model.__name__, {})) for row in model._base_manager.values()
        )
        for model in MODELS
    }


def imported(name, *entries):
    return importing.apply(Target(name), Roster(list(entries))).classes[""].counts()


def back(deletion):
    return " ".join(map(str, deleting.put_back(deletion.pk)[1]))


def test_every_table_is_tried_and_hides_what_hangs_from_a_deleted_student(lived_in):
    """A new model fails here until `lived_in` fills it, which brings it under the other tests."""
    assert [name for name, rows in tables().items() if not rows] == []
    ada = lived_in.members().first()
    deleting.delete_student(ada)
    for model in MODELS:
        for field in model._meta.fields:
            # Periods stay in view, since a class that the student moved to still counts them.
            if field.related_model is Enrolment and model.__name__ != "Period":
                assert not model.objects.filter(**{field.name: ada}), model


@pytest.mark.parametrize("route", ["/classes/students/{ada}/remove/", "/classes/{course}/delete/"])
def test_undo_brings_back_every_row(lived_in, client, post, route):
    before = tables()
    url = route.format(ada=lived_in.members().first().pk, course=lived_in.pk)
    page = client.get(post(url).json()["redirect"]).text
    assert "deleted in another tab" in post(url).json()["error"]
    undo = f"/classes/deleted/{Deletion.objects.get().pk}/put-back/"
    assert undo in page
    assert post(undo).json() == {"redirect": f"/classes/{lived_in.pk}/"}
    assert tables() == before
    assert "no longer in Recently deleted" in post(undo).json()["error"]


def test_what_is_deleted_shows_nowhere(lived_in, client):
    ada, lesson = lived_in.members().first(), lived_in.lessons.get()
    corrections.correct(lived_in.members()[1], lesson.pk, Status.PRESENT, None)
    pages = [f"/classes/{lived_in.pk}/{page}".rstrip(".") for page in PAGES]
    pages.append(f"/classes/lessons/{lesson.pk}/")
    hers = [ada.student.photo_url, lived_in.tray.first().photo_url]
    assert {client.get(url).status_code for url in pages + hers} == {200}

    deleting.delete_student(ada)
    for url in [*pages, "/classes/"]:
        answer = client.get(url)
        assert answer.status_code == 200, url
        for trace in ("Okafor", "00417", ada.student.photo):
            assert trace.encode() not in answer.getvalue(), url
    assert {client.get(url).status_code for url in hers} == {404}
    assert courses.with_sizes() == [(lived_in, 5)]
    assert roll.tallies(lived_in)[0].late == 0

    pages += [lived_in.tray.last().photo_url, lived_in.members().first().student.photo_url]
    deleting.delete_class(lived_in)
    assert client.get(pages[0]).url == f"/classes/?deleted={Deletion.objects.first().pk}"
    assert {client.get(url).status_code for url in pages[1:]} == {404}
    assert f"/classes/{lived_in.pk}/" not in client.get("/classes/").text
    assert not courses.find("Physics 101")


def test_a_class_that_was_imported_again_comes_back_beside_it_with_the_same_people(lived_in):
    ada = lived_in.members().first().student
    deletion = deleting.delete_class(lived_in)
    imported("Physics 101", Entry("Ada Okafor", "00417", line=1, answers=(3, 1)))
    fresh = courses.find("Physics 101")
    assert not fresh.members().get().student.familiarity.hook
    assert "back as Physics 101 2" in back(deletion)
    joined = fresh.members().get().student
    assert (joined, joined.familiarity.hook, joined.familiarity.right, joined.photo) == (
        ada,
        "Okafor rows",
        3,
        ada.photo,
    )
    assert Student.with_deleted.count() == 6


@pytest.mark.parametrize("number", ["00417", ""])
def test_a_student_who_was_added_again_has_both_records_joined(lived_in, client, number):
    ada, bao, *_ = lived_in.members()
    first = lived_in.lessons.get()
    deletion = deleting.delete_student(ada)
    again = students.add(lived_in, Details("Ada Okafor", number), portrait(50))
    second = roll.start_full(lived_in, first.date, first.pk)
    corrections.correct(again, first.pk, Status.NOT_CHECKED, None)
    corrections.correct(again, second.pk, Status.ABSENT, None)
    learning.Learning(lived_in).rate(again.student_id, right=False, slipped=False)
    learning.set_twins(lived_in, bao.student_id, again.student_id, True)
    assert "Added again since" in client.get("/classes/deleted/").text

    back(deletion)

    student = lived_in.members().get(student__name="Ada Okafor").student
    assert (student.number, student.familiarity.hook, student.familiarity.right) == (
        "00417",
        "Okafor rows",
        3,
    )
    assert whose(client.get(student.photo_url).content) == 50
    assert lived_in.tray.filter(photo=ada.student.photo, student=student)
    assert history.letters([ada.pk]) == ["LA"]
    assert Twins.objects.filter(one=student).count() == 2
    assert (Student.with_deleted.count(), Enrolment.with_deleted.count()) == (6, 6)


def test_namesakes_and_a_new_holder_of_the_number_are_not_joined(make_class):
    art = make_class("Art", 1)
    ada, twins = art.members().get(), [students.add(art, Details("Li Wei")) for _ in range(2)]
    deletions = [deleting.delete_student(each) for each in (*twins, ada)]
    students.add(art, Details("Uma Thapa", "00417"))
    assert [back(each) for each in deletions][-1].endswith("Uma Thapa has the same student number.")
    assert art.members().count() == 4


def test_a_shared_student_is_matched_by_an_import_and_keeps_later_edits(physics, make_class):
    ada = physics.members().first()
    in_art = students.enrol(make_class("Art", 0), ada.student)
    deletion = deleting.delete_student(ada)
    assert imported("Physics 101", Entry("Ada Okafor", "00417", line=1))["added"] == 1
    assert Student.with_deleted.count() == 6
    students.edit(in_art.student, Details("Ada Okafor-Bell", "00417"))
    deleting.delete_student(in_art)
    assert back(deletion) == "Ada Okafor-Bell is back in Physics 101."
    assert list(ada.student.enrolments.all()) == [ada]


def test_lessons_seats_and_the_class_itself_may_change_meanwhile(lived_in):
    ada, bao, *_ = lived_in.members()
    first = lived_in.lessons.get()
    deletion = deleting.delete_student(ada)
    roll.start_full(lived_in, first.date, first.pk)
    deleted_lessons.delete(first.course, first.pk)
    seating.move(lived_in, bao.pk, (0, 0))
    deleting.delete_class(lived_in)
    assert back(deletion) == "Physics 101 is back. Ada Okafor is back in Physics 101."
    assert history.letters([ada.pk]) == ["-"]
    assert seating.seated(seating.room_of(lived_in))[0, 0] == bao.pk
    assert not ada.seats.exists()


def test_a_student_joins_the_term_that_began_meanwhile(lived_in):
    ada, bao, *_ = lived_in.members()
    deletion = deleting.delete_student(ada)
    fresh = terms.start_new(terms.start_new(lived_in))
    assert deleting.put_back(deletion.pk)[0] == fresh
    assert fresh.members().first().student == ada.student
    assert fresh.room.seats.get(row=0, column=0).enrolment.student == ada.student
    assert history.letters([ada.pk]) == ["L"]
    # One who was deleted from the past term itself goes back only there.
    deleting.delete_student(fresh.members().get(student=bao.student))
    assert deleting.put_back(deleting.delete_student(bao).pk)[0] == lived_in


def test_a_deleted_class_stays_in_a_history_of_moves(make_class):
    stays = [make_class("A", 1, 0).members().get()]
    for name, status in zip("BC", (Status.ABSENT, Status.LATE), strict=True):
        stays.append(students.move(stays[-1], Course.objects.create(name=name)))
        lesson = roll.start_full(stays[-1].course, timezone.localdate())
        corrections.correct(stays[-1], lesson.pk, status, None)
    a, b, c = stays
    deletion = deleting.delete_class(b.course)
    assert (history.letters([c.pk]), membership.moved_to(a)) == (["AL"], c)
    back(deletion)
    assert (history.letters([c.pk]), membership.moved_to(a)) == (["AL"], b)


def test_a_deleted_students_photo_outlasts_another_owner(
    physics, client, django_capture_on_commit_callbacks
):
    ada = physics.members().first()
    physics.tray.create(photo=ada.student.photo, file_name="copy.jpg")
    deletion = deleting.delete_student(ada)
    with django_capture_on_commit_callbacks(execute=True):
        tray.discard(physics, [ada.student.photo])
    back(deletion)
    assert whose(client.get(ada.student.photo_url).content) == 0
