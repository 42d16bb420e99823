"""Undoing an import, and joining two records of one person."""

from datetime import timedelta

import pytest
from django.apps import apps
from django.utils import timezone

from goodguess.classroom.roster.types import Notes
from goodguess.classroom.sampling import Status
from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.imports.services import import_undo
from goodguess.web.classroom.models import Course, Enrolment, Import, Student
from goodguess.web.classroom.students.services import students, tray
from tests.portraits import portrait
from tests.web.classroom.stored import (
    classes,
    face,
    faces,
    in_tray,
    listed,
    mark,
    marks,
    member,
)

YEAR = (
    "id,name,section\n5501,Ada Okafor,7A\n5502,Bao Raman,7A\n5503,Cleo Voss,7B\n5504,Dara Li,7B\n"
)
NEXT_WEEK = {
    "a.csv": "id,name,section,login\n5501,Ada Whitlock,7A,aw\n5502,Bao Raman,7B,br\n"
    "5504,Dara Li,7B,dl\n5505,Elif Thapa,7A,et\n5506,Finn Young,7C,fy\n",
    "5501.jpg": portrait(11),
    "Elif Thapa.jpg": portrait(5),
    "IMG_9.jpg": portrait(9),
}


def tables():
    models = apps.get_app_config("classroom").get_models()
    return {model.__name__: list(model._base_manager.order_by("pk").values()) for model in models}


@pytest.fixture
def undo(client, post):
    """Presses the button on the class's page, after loading that afresh."""

    def press(name="Sci 7A"):
        page = f"/classes/{courses.find(name).pk}/"
        done = client.get(page).context["last_import"]
        return post(f"{page}import/undo/", import_id=done.pk).json()

    return press


@pytest.fixture
def science(take):
    files = {"a.csv": YEAR, "5501.jpg": portrait(1), "Elif Thapa.jpg": portrait(5)}
    take(files, "Sci", split=True)


def test_undo_brings_back_every_row_one_import_after_another(request, take, undo, time_machine):
    empty = tables()
    request.getfixturevalue("science")
    Enrolment.objects.filter(student__name="Dara Li").update(missing=True)
    students.archive(courses.find("Sci 7B"), [member("Dara Li").pk])
    time_machine.move_to(timezone.now() + timedelta(days=7))
    before = tables()
    take(NEXT_WEEK, "Sci 7B")
    assert list(map(len, classes().values())) == [2, 3, 1]
    take(NEXT_WEEK, "Sci 7B")  # This changes nothing, so there is nothing of it to undo.
    assert undo() == {}
    assert tables() == before
    assert undo() == {"redirect": "/classes/"}
    assert tables() == empty


def test_marks_and_edits_since_the_import_are_kept(science, take, undo):
    mark("Bao Raman", Status.ABSENT)
    take(NEXT_WEEK, "Sci 7A")
    for name in ("Ada Whitlock", "Bao Raman", "Elif Thapa"):
        mark(name, Status.LATE)
    elif_ = member("Elif Thapa")
    students.set_notes(member("Finn Young").student, Notes(hook="rows"))
    tray.give_new(member("Ada Whitlock"), portrait(20))
    undo()
    assert classes() == {
        "Sci 7A": ["Ada Okafor", "Bao Raman"],
        "Sci 7B": ["Cleo Voss", "Dara Li"],
        "Sci 7C": [],
    }
    assert [marks(e) for e in (member("Ada Okafor"), member("Bao Raman"), elif_)] == [
        "L",
        "AL",
        "L",
    ]
    assert (face("Ada Okafor"), Student.objects.get(name="Finn Young").familiarity.hook) == (
        20,
        "rows",
    )


def test_a_photo_is_kept_where_the_one_it_replaced_was_discarded(science, take, undo):
    take({"5501.jpg": portrait(11)}, "Sci 7A")
    course = courses.find("Sci 7A")
    tray.discard(course, list(course.tray.values_list("photo", flat=True)))
    undo()
    assert face("Ada Okafor") == 11


def test_only_the_latest_import_can_be_undone(science, take, post):
    first, course = Import.objects.get(), courses.find("Sci 7A")
    take("name\nCleo Voss\nUma Thapa", "Sci 7B")
    answer = post(f"/classes/{course.pk}/import/undo/", import_id=first.pk).json()
    assert "no longer be undone" in answer["error"]


def test_the_import_that_made_a_class_stands_once_it_has_lessons(science):
    mark("Ada Okafor", Status.PRESENT)
    assert not import_undo.offer(courses.find("Sci 7A"))


@pytest.mark.parametrize("opened", ["Rita Moreno", "Rita Moreno-Diaz"])
def test_two_records_are_joined_with_both_histories(take, post, client, opened):
    take({"a.txt": "Ada Okafor\nRita Moreno", "Rita Moreno.jpg": portrait(1)})
    mark("Rita Moreno", Status.ABSENT)
    students.set_notes(member("Rita Moreno").student, Notes(hook="sings"))
    again = {"a.txt": "Ada Okafor\nRita Moreno-Diaz", "Rita Moreno-Diaz.jpg": portrait(2)}
    take(again)
    mark("Rita Moreno-Diaz", Status.LATE)
    page = f"/classes/students/{member(opened).pk}/"
    likeliest = client.get(f"{page}same-person/").context["candidates"][0]
    post(f"{page}join/", other=likeliest.pk)
    rita = member("Rita Moreno-Diaz")
    assert (faces(), in_tray()) == ({"Ada Okafor": None, "Rita Moreno-Diaz": 2}, [1])
    assert (marks(rita), rita.student.familiarity.hook, rita.missing) == ("AL", "sings", False)
    assert take(again) == {"unchanged": 2, "photos": 1}


def test_joining_an_archived_double_keeps_the_student_as_listed(take, post, undo):
    take("id,name\n5501,Rita Moreno\n5502,Ada Okafor\n")
    take("id,name\n9901,Rita Morena\n5502,Ada Okafor\n")
    mark("Rita Morena", Status.LATE)
    double = member("Rita Morena")
    undo("Art")
    post(f"/classes/students/{member('Rita Moreno').pk}/join/", other=double.pk)
    assert listed() == [("5501", "Rita Moreno"), ("5502", "Ada Okafor")]
    assert (marks(member("Rita Moreno")), Course.objects.get().enrolments.count()) == ("L", 2)


def test_an_open_quiz_and_practice_go_on_without_those_who_were_taken_out(take, undo, client, post):
    take("Ada Okafor")
    photos = {f"{name}.jpg": portrait(n) for n, name in enumerate(["Bao Li", "Cy Voss", "Di Xu"])}
    take({"a.txt": "Ada Okafor\nBao Li\nCy Voss\nDi Xu", **photos})
    page = f"/classes/{Course.objects.get().pk}/"
    assert post(f"{page}quiz/ask/").json()["question"]
    assert post(f"{page}practise/start/").json()["step"]
    undo("Art")
    assert [client.get(page + tab).status_code for tab in ("quiz/", "practise/")] == [200, 200]
    assert Student.with_deleted.count() == 1
