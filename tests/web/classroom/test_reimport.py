import itertools

import pytest

from goodguess.classroom.roster import pipeline
from goodguess.classroom.roster.files import collect
from goodguess.classroom.roster.types import Choices, Notes
from goodguess.web.classroom.models import Course, Enrolment, Student
from goodguess.web.classroom.services import deleting, exports, importing, photos, students
from goodguess.web.classroom.services import reading as reading_service
from goodguess.web.classroom.services.exports import roster as roster_export
from goodguess.web.classroom.services.importing import Target
from tests.files import write_files
from tests.portraits import portrait, whose

LIST = "id,name,email\n0417,Ada Okafor,ada@x.example\n0418,Bao Raman,bao@x.example\n"


@pytest.fixture
def take(db, tmp_path):
    """Imports a list or some files, and gives the counts that are not 0."""
    counter = itertools.count()

    def run(files, name="Art", **target):
        folder = tmp_path / str(next(counter))
        paths = write_files(folder / "in", files if isinstance(files, dict) else {"a.csv": files})
        members = reading_service.members(Course.objects.filter(name=name).first())
        roster = pipeline.read(collect.sources(paths), folder, Choices(), members)
        plan, *_ = importing.apply(Target(name, **target), roster)
        return {key: count for key, count in plan.counts().items() if count}

    return run


def listed(name="Art"):
    return [(m.student.number, m.student.name) for m in Course.objects.get(name=name).members()]


def face(name):
    digest = Student.objects.get(name=name).photo
    return whose(photos.read(digest)) if digest else None


def test_the_same_files_again_change_nothing(take):
    files = {"a.csv": LIST + ",Vera Peña,\n,Vera Peña,\n", "0417.jpg": portrait(1)}
    assert take(files) == {"added": 4, "photos": 1}
    assert take(files) == {"unchanged": 4, "photos": 1}


def test_a_new_list_shows_who_is_new_changed_and_missing_and_loses_nothing(take):
    take({"a.csv": LIST, "0417.jpg": portrait(1)})
    Student.objects.update(right=3)
    counts = take("id,name\n0419,Cleo Voss\n0417,Ada Whitlock\n")
    assert counts == {"added": 1, "updated": 1, "missing": 1}
    assert listed() == [("0419", "Cleo Voss"), ("0417", "Ada Whitlock"), ("0418", "Bao Raman")]
    ada = Student.objects.get(number="0417")
    assert (ada.right, ada.email, face("Ada Whitlock")) == (3, "ada@x.example", 1)


@pytest.mark.parametrize(
    ("again", "counts"),
    [
        ("name,email\nAda Whitlock,ADA@x.example\nBao Raman,\n", {"updated": 1, "unchanged": 1}),
        ("Raman, Bao\nOkafor, Ada\n", {"unchanged": 2}),
        ("id,name\n417,Ada Okafor\n418,Bao Raman\n", {"unchanged": 2}),
        ("id,name\n0999,Ada Okafor\n0418,Bao Raman\n", {"added": 1, "unchanged": 1, "missing": 1}),
    ],
    ids=["by email", "by name", "zeros lost", "a namesake with another number"],
)
def test_students_are_matched_by_number_then_email_then_name(take, again, counts):
    take(LIST)
    assert take(again) == counts
    assert {"0417", "0418"} <= {number for number, _ in listed()}


def test_numbers_that_only_count_rows_do_not_move_faces(take):
    take(
        {"a.csv": "id,name\n1,Bao Raman\n2,Cleo Voss\n", "1.jpg": portrait(1), "2.jpg": portrait(2)}
    )
    take("id,name\n1,Ada Okafor\n2,Bao Raman\n3,Cleo Voss\n")
    assert [face(name) for _, name in listed()] == [None, 1, 2]


def test_edits_by_hand_outlast_an_import(take):
    files = {"a.txt": "Ada Okafor\nBao Raman", "1.jpg": portrait(1), "2.jpg": portrait(2)}
    take(files)
    ada, bao = Student.objects.order_by("name")
    students.edit(ada, students.Details("Addie O."))
    students.set_photo(ada, photos.store(portrait(7)))
    students.set_photo(bao, "")
    assert take(files) == {"unchanged": 2, "photos": 2}
    assert (face("Addie O."), face("Bao Raman")) == (7, None)
    take({"Bao Raman.jpg": portrait(9)})
    assert face("Bao Raman") == 9


def test_photos_can_come_later_without_the_list(take):
    take(LIST)
    counts = take({"0418.jpg": portrait(2), "Jule Voss.jpg": portrait(3)})
    assert counts == {"updated": 1, "unchanged": 1, "photos": 1}
    assert face("Bao Raman") == 2
    assert [photo.file_name for photo in Course.objects.get().tray.all()] == ["Jule Voss.jpg"]


def test_one_who_was_archived_as_missing_returns_with_the_list(take):
    take(LIST)
    take("id,name\n0417,Ada Okafor\n")
    students.archive(Course.objects.get(), [Enrolment.objects.get(missing=True).pk])
    assert take("id,name\n0417,Ada Okafor\n") == {"unchanged": 1}
    assert take(LIST) == {"unchanged": 1, "updated": 1}
    assert len(listed()) == 2


def test_across_classes_the_name_must_agree_as_well(take):
    take({"a.csv": LIST, "0417.jpg": portrait(1)})
    take("id,name,email\n0417,Ada Okafor,\n0418,Cleo Voss,\n,Bao Raman,bao@x.example\n", "Music")
    take("Ada Okafor\n", "Drama")
    assert sorted((s.name, s.enrolments.count()) for s in Student.objects.all()) == [
        ("Ada Okafor", 1),
        ("Ada Okafor", 2),
        ("Bao Raman", 2),
        ("Cleo Voss", 1),
    ]


def test_sections_can_be_split_into_classes_or_taken_alone(take):
    periods = "id,name,period\n0417,Ada Okafor,1\n0418,Bao Raman,2\n0417,Ada Okafor,2\n"
    take(periods, split=True)
    take(periods, "First", sections=("1",))
    assert listed("Art 1") == listed("First") == [("0417", "Ada Okafor")]
    assert len(listed("Art 2")) == Student.objects.count() == 2


def test_a_failed_import_leaves_nothing(
    take, monkeypatch, home, django_capture_on_commit_callbacks
):
    def full_disk(*_):
        raise OSError

    monkeypatch.setattr(Enrolment.objects, "bulk_create", full_disk)
    with django_capture_on_commit_callbacks(execute=True), pytest.raises(OSError):  # noqa: PT011
        take({"a.csv": LIST, "0417.jpg": portrait(1)})
    assert (Course.objects.count(), Student.objects.count(), list(home.rglob("*.jpg"))) == (
        0,
        0,
        [],
    )


def test_the_roster_export_imports_back_to_the_same_class(take, client, physics):
    for name in ("=1+1", "'=2", "Test Student", "Smith, John", "../x", "Vera Peña", "Vera Peña"):
        students.add(physics, students.Details(name, preferred_name="-"), portrait(len(name) + 9))
    Student.objects.update(right=2, wrong=5)
    Enrolment.objects.update(section="Lab A, Lab B", identifiers={"SIS Login ID": "ada"})

    def state(name):
        fields = ("name", "number", "preferred_name", "photo", "right", "wrong")
        members = Course.objects.get(name=name).members()
        return list(
            members.values_list("section", "identifiers", *(f"student__{f}" for f in fields))
        )

    before = state(physics.name)
    download = client.get(f"/classes/{physics.pk}/export/roster/")
    assert "Physics 101 roster.zip" in download["Content-Disposition"]
    files = {"a.zip": download.getvalue()}
    assert take(files, physics.name) == {"unchanged": 13, "photos": 13}
    assert b"'=1+1" in exports.find("roster").build(physics)
    Student.objects.all().delete()
    take(files, "Copy")
    assert state("Copy") == before


def test_the_teachers_notes_travel_in_the_roster_and_outlast_imports(take):
    take(LIST)
    notes = Notes("AH-da", "=rows", "tall", photo_hidden=True, no_cold_calls=True)
    ada = Student.objects.filter(name="Ada Okafor")
    students.set_notes(ada.get(), notes)
    exported = roster_export.build(Course.objects.get())
    deleting.delete_class(Course.objects.get())
    for files in ({"art.zip": exported}, LIST):
        take(files)
        assert ada.values(*vars(notes)).get() == vars(notes)
