"""Erasing for good: the rows, the photos, the bytes, and the backups that are left."""

import os
import sqlite3
from datetime import timedelta

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection

from goodguess.backups import automatic, notes
from goodguess.web.classroom.courses.services import terms
from goodguess.web.classroom.models import (
    Course,
    Deletion,
    Draft,
    Enrolment,
    Erasure,
    Photo,
    Staff,
    Student,
)
from goodguess.web.classroom.students.services import merging, students, tray
from goodguess.web.classroom.trash.services import deleting, erasing
from tests.files import zipped
from tests.portraits import portrait, whose
from tests.web.classroom.stored import preview


@pytest.fixture
def on_disk(transactional_db, home):
    """The test's database is the data folder's file, with SQLite's usual lazy deleting."""
    home.mkdir(exist_ok=True)
    connection.ensure_connection()
    in_memory, name = connection.connection, connection.settings_dict["NAME"]
    connection.settings_dict["NAME"] = home / "goodguess.sqlite3"
    connection.connect()
    in_memory.backup(connection.connection)
    connection.connection.executescript("PRAGMA journal_mode=WAL; PRAGMA secure_delete=OFF")
    call_command("migrate", fake=True, verbosity=0)  # A backup asks which migrations it has had.
    yield lambda: b"".join(path.read_bytes() for path in home.glob("goodguess.sqlite3*"))
    connection.connection.close()
    connection.connection, connection.settings_dict["NAME"] = in_memory, name


def faces():
    return sorted(whose(photo.jpeg) for photo in Photo.objects.all())


def test_erasing_leaves_no_byte_of_the_name_and_says_which_backups_do(
    on_disk, make_class, request, client, post
):
    make_class("Art", 0)
    before_her = automatic.make(automatic.Kind.UPGRADE)
    physics = request.getfixturevalue("lived_in")
    with_her = automatic.make(automatic.Kind.DAILY)
    deletion = deleting.delete_student(physics.members().first())
    in_the_bin = automatic.make(automatic.Kind.RESTORE)
    hers = [b"Okafor", b"her accepted voice", b"her waiting voice", portrait(42)[-60:]]
    assert all(each in on_disk() for each in hers)

    post(f"/classes/deleted/{deletion.pk}/erase/")

    assert b"okafor" not in on_disk().lower()
    assert not any(each in on_disk() for each in hers)
    assert b"Bao Yilmaz" in on_disk()
    assert faces() == [1, 2, 3, 4, 5, 41]
    after = automatic.make(automatic.Kind.RESTORE)
    page = client.get("/classes/deleted/").text
    listed = [path for path in (before_her, with_her, in_the_bin, after) if path.name in page]
    assert listed == [with_her, in_the_bin]
    assert "may still hold traces" not in page
    for path in listed:
        automatic.delete(path.name)
    assert "No backup that Goodguess can see" in client.get("/classes/deleted/").text

    post("/classes/deleted/erase/", newest=deleting.delete_class(physics).pk)
    models = apps.get_app_config("classroom").get_models()
    assert {model for model in models if model._base_manager.exists()} == {Course, Staff, Erasure}
    assert faces() == []


def test_erasing_clears_the_copies_that_a_killed_backup_left(on_disk, physics, home, tmp_path):
    with notes.changing() as noted:
        noted.last_folder = str(tmp_path)
    killed = f"goodguess-unfinished-{os.getpid()}-1000-ab"  # An earlier process had this number.
    left = [home / killed, home / "backups" / ".goodguess-0123456789ab", tmp_path / killed]
    for folder in left:
        folder.mkdir(parents=True)
        (folder / "goodguess.sqlite3").write_bytes(on_disk())
    erasing.erase([deleting.delete_student(physics.members().first()).pk])
    assert [folder for folder in left if folder.exists()] == []


def test_a_scrub_that_a_reader_holds_up_is_owned_up_to_and_done_later(
    on_disk, physics, home, client
):
    connection.connection.execute("PRAGMA busy_timeout=0")
    deletion = deleting.delete_student(physics.members().first())
    reader = sqlite3.connect(home / "goodguess.sqlite3")
    reader.executescript("BEGIN; SELECT * FROM classroom_student")
    erasing.erase([deletion.pk])
    assert "may still hold traces" in client.get("/classes/deleted/").text
    reader.close()
    assert b"Okafor" in on_disk()
    erasing.erase_expired()
    assert b"Okafor" not in on_disk()


def test_a_student_in_other_classes_is_said_to_stay_unless_erased_everywhere(physics, client, post):
    fresh = terms.start_new(physics)
    ada, bao, *_ = fresh.members()
    art = Course.objects.create(name="Art")
    students.enrol(art, ada.student)
    deleting.delete_class(art)
    hers, his = map(deleting.delete_student, (ada, bao))
    assert f"Also in Art (deleted), {physics.name}, where" in client.get("/classes/deleted/").text
    post(f"/classes/deleted/{his.pk}/erase/")
    post(f"/classes/deleted/{hers.pk}/erase/", everywhere=True)
    assert physics.members().first().student == bao.student
    assert not Student.with_deleted.filter(pk=ada.student_id)


def test_erase_all_spares_what_was_deleted_after_the_page_was_shown(physics, post):
    _, seen, unseen = map(deleting.delete_student, physics.members()[:3])
    post("/classes/deleted/erase/", newest=seen.pk)
    assert list(Deletion.objects.all()) == [unseen]
    assert "no longer" in post(f"/classes/deleted/{seen.pk}/erase/").json()["error"]


def test_what_has_waited_thirty_days_is_erased_unasked(on_disk, physics, client):
    old, recent = map(deleting.delete_student, physics.members()[:2])
    for deletion, hours in ((old, 0), (recent, 1)):
        deletion.time -= timedelta(days=30, hours=-hours)
        deletion.save()
    client.get("/classes/")
    assert list(Deletion.objects.all()) == [recent]
    assert faces() == [1, 2, 3, 4, 5]


YEAR = (
    "id,name,email,login,section,birthday\n"
    "550417,Ada Okafor,okafor@x.example,aokafor,7A,2013-04-17\n"
    "550418,Bao Raman,,braman,7A,2013-05-18\n"
    "550419,Cleo Voss,,cvoss,7B,2013-06-19\n"
)


def test_nothing_is_left_of_a_student_whichever_way_it_came_in(on_disk, home, take, client):
    """Portraits 10 and up are Ada's."""
    spares = {
        "Ada Okafor (2).jpg": portrait(11),
        "Ada Okafor/IMG_2.jpg": portrait(12),
        "IMG_3.jpg": portrait(13),
        "IMG_4.jpg": portrait(4),
    }
    files = {"a.csv": YEAR, "Ada Okafor.jpg": portrait(10), "550418.jpg": portrait(2), **spares}
    take(files, "Sci", split=True)
    others = {"IMG_3.jpg": portrait(13), "550417_2.jpg": portrait(14), "aokafor.jpg": portrait(15)}
    take({"a.txt": "Dara Novak\nElif Raman", **others}, "Art")
    ada = Enrolment.objects.get(student__number="550417")
    tray.give(ada, ada.course.tray.get(file_name="IMG_3.jpg").photo)
    tray.give_new(ada, portrait(16))
    tray.take_back(ada)
    renamed = YEAR.replace("Ada Okafor,", "Ada Whitlock,").replace("aokafor,7A", "awhitlock,7B")
    take({"a.csv": renamed, "550417.jpg": portrait(17)}, "Sci 7A")
    take({"550417.jpg": portrait(18)}, "Sci 7B")
    ada = Enrolment.objects.get(student__number="550417", left=None)
    twice = students.add(ada.course, students.Details("Addie Okafor"), portrait(19))
    merging.join(ada, twice.student)
    preview(client, {"year.zip": zipped({"a.csv": YEAR, "550417.jpg": portrait(20)})})
    (home / "goodguess-unfinished-999999999-9-killed").mkdir()
    (home / "goodguess-unfinished-999999999-9-killed" / "0").write_text(YEAR)
    hers = {photo.digest: photo.jpeg for photo in Photo.objects.all() if whose(photo.jpeg) >= 10}
    assert sum(jpeg in on_disk() for jpeg in hers.values()) == 10

    erasing.erase([deleting.delete_student(ada).pk], everywhere=True)

    left = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    words = ("okafor", "whitlock", "addie", "550417", "2013-04-17", *hers)
    assert [word for word in words if word.encode() in left.lower()] == []
    assert [whose(jpeg) for jpeg in hers.values() if jpeg in left] == []
    assert (faces(), Draft.objects.count(), b"Bao Raman" in left) == ([2, 4], 0, True)


def test_a_photo_that_may_be_a_namesakes_is_kept(take):
    take({"a.csv": "id,name\n5501,Vera Li\n5502,Vera Li\n", "Vera Li.jpg": portrait(1)})
    erasing.erase([deleting.delete_student(Enrolment.objects.first()).pk])
    assert faces() == [1]


def test_what_is_never_kept_is_not_readable_while_a_preview_is_open(on_disk, home, client):
    preview(client, {"a.csv": YEAR})
    left = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert (Draft.objects.count(), b"2013-04-17" in left, b"Okafor" in left) == (1, False, False)
