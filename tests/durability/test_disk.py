"""A full disk, real or as a limit on the size of files, and a read-only folder."""

import errno
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import zipfile
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import pytest
from django.db import connection
from xlsxwriter import Workbook

from goodguess.classroom.roster import jobs
from goodguess.classroom.roster.types import Choices, Source
from goodguess.web.classroom.models import Course
from goodguess.web.shared.faults import diagnose
from tests.durability.caller import open_roll, post, press, request
from tests.files import write_files
from tests.portraits import portrait, whose
from tools.server import GOODGUESS, Server

resource = pytest.importorskip("resource")
MARK = "/classes/lessons/1/mark/"
MARKED = "SELECT count(*) FROM classroom_attendance WHERE status = 'P'"
EVERYONE = {"marks": [press(student, "P") for student in range(1, 13)]}


@pytest.fixture
def own_home(migrated_home):
    """Not under pytest's folder, which only its owner may enter."""
    with tempfile.TemporaryDirectory() as folder:
        yield shutil.copytree(migrated_home, Path(folder), dirs_exist_ok=True)


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", disk]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("only root can mount a small disk")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def fill(disk):
    with suppress(OSError), (disk / "film.mp4").open("ab", buffering=0) as film:
        while film.write(bytes(4096)):
            pass
    assert shutil.disk_usage(disk).free == 0


def protect(folder, protected):
    for path in (*folder.rglob("*"), folder):
        path.chmod((0o500 if path.is_dir() else 0o400) | (0 if protected else 0o200))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="sets a limit on another process")
def test_a_server_with_no_room_says_so_stores_nothing_and_recovers(server):
    def limit(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    server.start()
    open_roll(server)
    # Room for part of the transaction, but not for its end.
    server.query("PRAGMA wal_checkpoint(TRUNCATE)")
    limit(6000)
    status, text = request(server, MARK, EVERYONE)
    assert (status, "may be full" in text) == (507, True)
    assert server.query(MARKED) == server.query("SELECT count(*) FROM classroom_mark") == [(0,)]
    assert request(server, "/classes/1/register/")[0] == 200

    limit(1)
    assert request(server, "/classes/import/", {"name": "Art", "text": "Ada\nBao"})[0] == 507
    status, text = request(server, "/mines/")  # The first visit stores a game.
    assert (status, "<h1>Sorry</h1>" in text, "may be full" in text) == (507, True, True)

    limit(resource.RLIM_INFINITY)
    post(server, MARK, **EVERYONE)
    assert request(server, "/mines/")[0] == 200
    server.stop()
    assert server.query(MARKED) == [(12,)]


@pytest.mark.slow
def test_on_a_full_disk_the_app_starts_and_backs_up_to_another(small_disk, migrated_home, tmp_path):
    server = Server(small_disk / "data")
    shutil.copytree(migrated_home, server.home, ignore=shutil.ignore_patterns("backups"))
    (stick := tmp_path / "stick").mkdir()
    fill(small_disk)
    with server:
        assert "is nearly full" in request(server, "/")[1]
        open_roll(server)
        post(server, MARK, **EVERYONE)
        post(server, "/settings/backups/second-place/", folder=str(stick))
        assert list(stick.glob("*/daily-*.zip"))
        server.quit()
        server.start()
    assert server.query(MARKED) == [(12,)]

    fill(small_disk)  # The reserve is used up, so now there is not even room to open a log.
    assert server.run("backup", stick / "term.zip").returncode == 0
    with zipfile.ZipFile(stick / "term.zip") as backup:
        backup.extractall(tmp_path / "copy")
    assert Server(tmp_path / "copy").query(MARKED) == [(12,)]
    refused = server.run("backup", small_disk / "term.zip")
    assert (refused.returncode, "No space left" in refused.stderr) == (2, True)


def test_a_commit_waits_for_the_disk(db):
    with connection.cursor() as cursor:
        settings = [
            cursor.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("synchronous", "fullfsync", "wal_autocheckpoint")
        ]
    assert settings == [2, 1, 1000]


@pytest.mark.slow
def test_an_import_with_no_room_gives_one_message_and_stores_nothing(server, tmp_path):
    listed = "\n".join(f"Student {line}" for line in range(900))
    files = write_files(tmp_path / "in", {"list.txt": listed, "1.jpg": portrait(1)})
    server.command = ("sh", "-c", 'ulimit -f 80; exec "$@"', "sh", *GOODGUESS)
    done = server.run("class", "import", "Physics", *files)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "may be full" in done.stderr
    assert server.query("SELECT count(*) FROM classroom_student") == [(0,)]
    assert server.query("SELECT count(*) FROM classroom_photo") == [(0,)]


@pytest.mark.slow
def test_a_read_only_folder_is_named_and_works_again_with_no_restart(own_home):
    with Server(own_home) as server:
        open_roll(server)
    server = Server(own_home, (sys.executable, "-m", "tests.durability.unprivileged"))
    with server:
        words = f"{own_home} is read-only"
        protect(own_home, True)
        for _ in range(8):  # Each of the server's threads has a connection of its own.
            status, text = request(server, MARK, EVERYONE)
            assert (status, words in text) == (503, True)
        status, text = request(server, "/classes/1/register/")
        assert (status, "<h1>Sorry</h1>" in text, words in text) == (503, True, True)
        done = server.run("class", "import", "Art", own_home / "server.port")
        assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
        assert f"{own_home} cannot be used: Permission denied" in done.stderr

        own_home.chmod(0o700)
        for end in ("-wal", "-shm"):  # As a read-only visit leaves them.
            file = own_home / f"goodguess.sqlite3{end}"
            file.touch(0o400)
            os.chown(file, own_home.stat().st_uid, -1)
        for _ in range(8):
            status, text = request(server, MARK, EVERYONE)
            assert (status, "goodguess.sqlite3 is read-only" in text) == (503, True)
        assert request(server, "/classes/1/register/")[0] == 200

        protect(own_home, False)
        # A page tries again, which it needs to if the last read-only request is still ending.
        assert any(request(server, MARK, EVERYONE)[0] == 200 for _ in range(200))
        for _ in range(8):
            assert set(post(server, MARK, **EVERYONE)["statuses"].values()) == {"P"}


@pytest.mark.django_db(transaction=True)
def test_a_full_database_is_called_full(client):
    course = Course.objects.create(name="Physics")
    body = {"do": "resize", "rows": 3, "columns": 3}
    with connection.cursor() as cursor:
        cursor.execute(
            "CREATE TEMP TRIGGER hog AFTER INSERT ON classroom_room BEGIN "
            "UPDATE classroom_course SET name = zeroblob(50000000); END"
        )
        (most,) = cursor.execute("PRAGMA max_page_count").fetchone()
        cursor.execute("PRAGMA max_page_count = 1")
        try:
            answer = client.post(f"/classes/{course.pk}/seating/change/", body, "application/json")
        finally:
            cursor.execute(f"PRAGMA max_page_count = {most}")
            cursor.execute("DROP TRIGGER hog")
    assert (answer.status_code, "is full" in answer.json()["error"]) == (507, True)


def test_a_bug_or_a_users_own_file_is_not_blamed_on_the_disk(home):
    with pytest.raises(sqlite3.OperationalError) as bug:
        sqlite3.connect(":memory:").execute("SELECT nothing FROM nowhere")
    assert diagnose(bug.value) is None
    assert diagnose(PermissionError(errno.EACCES, "Denied", "/school/list.csv")) is None
    assert "read-only" in str(diagnose(PermissionError(errno.EACCES, "Denied", home / "photos/1")))
    assert diagnose(OSError(errno.ENOSPC, "No space left on device")).status == 507


def test_a_full_disk_is_not_blamed_on_the_file_being_read(tmp_path, monkeypatch):
    def half(path, content):
        with path.open("wb") as file:
            file.write(content[: len(content) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    with Workbook(tmp_path / "class.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["Name", "Ada Okafor"])
        sheet.set_row_pixels(1, 110)
        sheet.set_column_pixels(1, 1, 90)
        sheet.insert_image("B2", "ada.jpg", {"image_data": BytesIO(portrait(3))})
    sources = [Source("class.xlsx", tmp_path / "class.xlsx")]

    def read():
        return jobs.read(sources, tmp_path, Choices(), [], lambda *_: None)

    with monkeypatch.context() as full:
        full.setattr(Path, "write_bytes", half)
        with pytest.raises(OSError, match="No space"):
            read()
    assert whose(read().entries[0].photo.read_bytes()) == 3
