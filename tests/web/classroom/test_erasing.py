"""Erasing for good: the rows, the photos, the bytes, and the backups that are left."""

import os
import sqlite3
from datetime import timedelta

import pytest
from django.apps import apps
from django.db import connection

from goodguess.backups import automatic, notes
from goodguess.web.classroom.models import Course, Deletion, Erasure, Photo, Student
from goodguess.web.classroom.services import deleting, erasing, students, terms
from tests.portraits import whose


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
    assert b"Okafor" in on_disk()

    post(f"/classes/deleted/{deletion.pk}/erase/")

    assert b"okafor" not in on_disk().lower()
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
    assert {model for model in models if model._base_manager.exists()} == {Course, Erasure}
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
    erasing.keep_house()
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
