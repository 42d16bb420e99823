"""Importing again: who is who, and whose photo is whose."""

import pytest

from goodguess.classroom.roster.types import Notes
from goodguess.web.classroom.courses.services import terms
from goodguess.web.classroom.exports.services import exports
from goodguess.web.classroom.exports.services import roster as roster_export
from goodguess.web.classroom.imports.services.import_plan import Answers
from goodguess.web.classroom.models import Course, Enrolment, Photo, Student
from goodguess.web.classroom.students.services import photos, students, tray
from goodguess.web.classroom.trash.services import deleting
from tests.portraits import portrait
from tests.web.classroom.stored import face, faces, in_tray, listed, remember

LIST = "id,name,email\n0417,Ada Okafor,ada@x.example\n0418,Bao Raman,bao@x.example\n"


def test_the_same_files_again_change_nothing(take):
    files = {"a.csv": LIST + ",Vera Peña,\n,Vera Peña,\n", "0417.jpg": portrait(1)}
    assert take(files) == {"added": 4, "photos": 1}
    assert take(files) == {"unchanged": 4, "photos": 1}


def test_a_new_list_shows_who_is_new_changed_and_missing_and_loses_nothing(take):
    take({"a.csv": LIST, "0417.jpg": portrait(1)})
    remember(Student.objects.all(), right=3)
    counts = take("id,name\n0419,Cleo Voss\n0417,Ada Whitlock\n")
    assert counts == {"added": 1, "updated": 1, "missing": 1}
    assert listed() == [("0419", "Cleo Voss"), ("0417", "Ada Whitlock"), ("0418", "Bao Raman")]
    ada = Student.objects.get(number="0417")
    assert (ada.familiarity.right, ada.email, face("Ada Whitlock")) == (3, "ada@x.example", 1)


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
    odd = ("=1+1", "'=2", "Test Student", "Smith, John", "../x", "Vera Peña", "Vera Peña")
    for index, name in enumerate(odd, 9):
        students.add(physics, students.Details(name, preferred_name="-"), portrait(index))
    remember(Student.objects.all(), right=2, wrong=5)
    Enrolment.objects.update(section="Lab A, Lab B", identifiers={"SIS Login ID": "ada"})

    def state(name):
        fields = ("name", "number", "preferred_name", "photo")
        members = Course.objects.get(name=name).members()
        rows = members.values_list("section", "identifiers", *(f"student__{f}" for f in fields))
        return list(rows), [
            (x.student.familiarity.right, x.student.familiarity.wrong) for x in members
        ]

    before = state(physics.name)
    download = client.get(f"/classes/{physics.pk}/export/roster/")
    assert "Physics 101 roster.zip" in download["Content-Disposition"]
    files = {"a.zip": download.getvalue()}
    assert take(files, physics.name) == {"unchanged": 13, "photos": 13}
    assert b"'=1+1" in exports.find("roster").build(physics)
    Student.objects.all().delete()
    take(files, "Copy")
    assert state("Copy") == before


def test_teams_travel_in_the_roster(take):
    take("name,team\nAda Okafor,Red\nBao Raman,\n")
    take({"art.zip": roster_export.build(Course.objects.get())}, "Copy")
    assert [each.team for each in Course.objects.get(name="Copy").members()] == ["Red", ""]


@pytest.mark.parametrize("row", ["{}\t,{}\t,{}\t", "\t{},\t{},{}", '"{}\t";"{}\t";"{}"'])
def test_tabs_that_pad_the_cells_of_a_csv_are_not_its_separator(take, row):
    rows = [("学号", "姓名", "班级"), ("00417", "王芳", "1班"), ("00418", "李明", "1班")]
    take("".join(row.format(*cells) + "\n" for cells in rows))
    found = [(x.student.number, x.student.name, x.section) for x in Course.objects.get().members()]
    assert found == rows[1:]


def test_the_teachers_notes_travel_in_the_roster_and_outlast_imports(take):
    take(LIST)
    notes = Notes("AH-da", "=rows", "tall", photo_hidden=True, no_cold_calls=True)
    ada = Student.objects.filter(name="Ada Okafor")
    students.set_notes(ada.get(), notes)
    exported = roster_export.build(Course.objects.get())
    deleting.delete_class(Course.objects.get())
    for files in ({"art.zip": exported}, LIST):
        take(files)
        assert students.notes_of(ada.get()) == notes


THREE = "id,name\n7301,Ada Okafor\n7302,Cleo Voss\n7303,Dara Novak\n"
BY_ID = {f"730{n}.jpg": portrait(n) for n in (1, 2, 3)}
BY_LINE = {f"{n}.jpg": portrait(n) for n in (1, 2, 3)}
KNOWN = {"Ada Okafor": 1, "Cleo Voss": 2, "Dara Novak": 3}


def test_a_renumbered_list_with_the_old_photos_moves_no_face_this_week_or_next(take):
    take({"a.csv": THREE, **BY_ID})
    for week in ({"added": 1, "updated": 1, "unchanged": 1}, {"unchanged": 3}):
        counts = take({"a.csv": "id,name\n7301,Ada Okafor\n7302,Bao Voss\n7303,Cleo Voss", **BY_ID})
        assert counts == week | {"missing": 1, "photos": 1}
        assert faces() == KNOWN | {"Bao Voss": None}
    assert listed()[2:] == [("7303", "Cleo Voss"), ("", "Dara Novak")]


@pytest.mark.parametrize("size", [(80, 100), (160, 200)], ids=["the same files", "saved again"])
@pytest.mark.parametrize(
    ("numbered", "bao", "waiting"),
    [([1, 2, 3, 9], None, {9}), ([1, 9, 2, 3], 9, set())],
    ids=["last week’s order", "this week’s order"],
)
def test_photos_numbered_by_line_after_somebody_joins(take, numbered, bao, waiting, size):
    take({"a.txt": "\n".join(KNOWN), **BY_LINE})
    files = {f"{line}.jpg": portrait(index, size) for line, index in enumerate(numbered, 1)}
    take({"a.txt": "Ada Okafor\nBao Raman\nCleo Voss\nDara Novak", **files})
    assert (faces(), set(in_tray()) - {1, 2, 3}) == (KNOWN | {"Bao Raman": bao}, waiting)


def test_last_weeks_photos_do_not_say_which_namesake_has_left(take):
    take({"a.txt": "Vera Li\nVera Li\nWen Xu", **BY_LINE})
    take({"a.txt": "Vera Li\nWen Xu\nZoë Voss", **BY_LINE})
    assert [len(question.candidates) for question in take.plan.same_person] == [2]


def test_new_photos_replace_the_old_ones_which_go_to_the_tray(take):
    take({"a.txt": "\n".join(KNOWN), **BY_LINE})
    take({f"{n}.jpg": portrait(n + 10) for n in (1, 2, 3)})
    assert (list(faces().values()), in_tray()) == ([11, 12, 13], [1, 2, 3])


def test_the_school_can_correct_two_swapped_photos(take):
    take({"a.csv": THREE, **BY_ID})
    take({"7301.jpg": portrait(2), "7302.jpg": portrait(1)})
    assert (list(faces().values()), in_tray()) == ([2, 1, 3], [])


def test_a_leavers_number_does_not_pass_on_their_face(take):
    take({"a.csv": THREE, **BY_ID})
    take({"a.csv": THREE.replace("Cleo Voss", "Sam Reed"), **BY_ID})
    assert faces() == KNOWN | {"Sam Reed": None}
    assert [question.entry.name for question in take.plan.same_person] == ["Sam Reed"]


def test_a_placeholder_replaces_nothing_even_when_it_comes_again_alone(take):
    take({"a.csv": THREE, **BY_ID})
    take({"7301.jpg": portrait(9), "7302.jpg": portrait(9), "7303.jpg": portrait(4)})
    take({"7301.jpg": portrait(9)})
    assert "placeholder" in str(take.plan.warnings[0])
    assert (faces(), in_tray()) == (KNOWN | {"Dara Novak": 4}, [3])


def test_a_photo_in_the_schools_spelling_matches_after_an_edit(take):
    take(THREE)
    students.edit(Student.objects.get(number="7301"), students.Details("Addie Bell", "7301"))
    students.edit(Student.objects.get(number="7302"), students.Details("Cleo Voss", "9"))
    take({"7301 Okafor, Ada.jpg": portrait(1), "7302.jpg": portrait(2)})
    assert (face("Addie Bell"), face("Cleo Voss")) == (1, 2)


def test_discarded_photos_stay_discarded_in_a_new_term_too(take):
    files = {"a.csv": THREE, **BY_ID, "IMG_1.jpg": portrait(8)}
    take(files)
    take({"7301.jpg": portrait(7)})
    art = Course.objects.get()
    tray.discard(art, list(art.tray.values_list("photo", flat=True)))
    terms.start_new(art)
    take(files)
    assert (face("Ada Okafor"), in_tray(), Photo.objects.count()) == (7, [], 3)


def test_one_who_was_archived_by_hand_is_only_offered_back(take):
    take(THREE)
    students.archive(Course.objects.get(), [Enrolment.objects.first().pk])
    take(THREE)
    assert (len(listed()), [each.answer for each in take.plan.bring_back]) == (2, [False])
    take(THREE, answers=Answers({take.plan.bring_back[0].key: 1}))
    assert len(listed()) == 3


def test_one_added_by_hand_is_not_swept_away_until_a_list_has_had_them(take, post):
    take(THREE)
    art = Course.objects.get()
    students.add(art, students.Details("Wen Xu"))
    take(THREE.replace("7303,Dara Novak\n", ""))
    post(f"/classes/{art.pk}/missing/archive/")
    assert list(faces()) == ["Ada Okafor", "Cleo Voss", "Wen Xu"]
    take(THREE + "7304,Wen Xu\n")
    take(THREE)
    assert Enrolment.objects.get(missing=True).student.name == "Wen Xu"


def test_the_tray_keeps_no_national_number_from_a_files_name(take):
    take({"a.csv": THREE, "11010519491231002X.jpg": portrait(1), "IMG_2.jpg": portrait(2)})
    labels = Course.objects.get().tray.values_list("file_name", flat=True)
    assert sorted(labels) == ["IMG_2.jpg", "….jpg"]
