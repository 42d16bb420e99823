import io
import shutil
import zipfile

import pytest

from goodguess.backups import automatic, packing, schedule, second_place
from goodguess.text import Message
from goodguess.web.classroom.models import Course
from goodguess.web.desktop.backups import rescue
from goodguess.web.desktop.backups.models import Edition
from goodguess.web.shared import actions


@pytest.fixture(autouse=True)
def stored(home, migrated_home, monkeypatch):
    shutil.copytree(migrated_home, home, ignore=shutil.ignore_patterns("backups"))
    monkeypatch.setattr(schedule, "trouble", None)
    monkeypatch.setattr(rescue, "_found", None)


def test_a_download_is_a_backup_and_leaves_nothing_behind(client, home, db):
    before = set(home.iterdir())
    answer = client.get("/settings/backups/new/")
    assert "goodguess.sqlite3" in zipfile.ZipFile(io.BytesIO(answer.getvalue())).namelist()
    assert set(home.iterdir()) == before


def test_on_a_full_disk_a_download_is_made_in_the_second_place(client, db, tmp_path, monkeypatch):
    (stick := tmp_path / "stick").mkdir()
    second_place.choose(stick)
    schedule.catch_up(backing_up=False)
    monkeypatch.setattr("goodguess.home.room", lambda at: 2**30 * at.is_relative_to(stick))
    written, write = [], packing.write
    monkeypatch.setattr(packing, "write", lambda out: written.append(out) or write(out))
    assert client.get("/settings/backups/new/").getvalue().startswith(b"PK")
    assert written[0].is_relative_to(stick)
    assert not list(second_place.folder().iterdir())


def test_only_listed_backups_can_be_fetched_or_deleted(client, post, home):
    name = automatic.make(automatic.Kind.DAILY).name
    (automatic.folder() / "mine.zip").touch()
    assert client.get("/settings/backups/stored/mine.zip/").status_code == 404
    post("/settings/backups/stored/mine.zip/delete/")
    post(f"/settings/backups/stored/{name}/delete/")
    assert [path.name for path in automatic.folder().iterdir()] == ["mine.zip"]


def test_a_page_from_before_a_restore_can_store_nothing(client, home, db):
    assert '<meta name="edition" content="first">' in client.get("/classes/").text
    Edition.objects.create(mark="second")
    answer = client.post("/mines/games/", headers={"X-Goodguess-Edition": "first"})
    assert (answer.status_code, "restored" in answer.json()["error"]) == (409, True)


@pytest.mark.parametrize("headers", [{"X-Goodguess-Edition": "first"}, {}])
def test_a_restore_between_a_request_and_its_write_refuses_the_write(
    client, db, monkeypatch, headers
):
    def restore_as_the_request_is_read(request):
        Edition.objects.create(mark="second")
        return read(request)

    course, read = Course.objects.create(name="Physics"), actions._read
    monkeypatch.setattr(actions, "_read", restore_as_the_request_is_read)
    answer = client.post(f"/classes/{course.pk}/delete/", headers=headers)
    assert (answer.status_code, "restored" in answer.json()["error"]) == (409, True)
    assert Course.objects.get() == course


def test_an_upload_of_nothing_is_told_what_to_do(post):
    assert "Choose the backup" in post("/settings/backups/upload/").json()["error"]


def test_starting_with_nothing_is_only_for_damaged_data(post, home):
    post("/settings/backups/afresh/")
    assert not automatic.stored()


def test_a_failing_backup_is_on_the_home_page(client, home, db):
    (home / "backups").touch()
    schedule.catch_up(backing_up=True)
    assert "The daily backup failed: File exists." in client.get("/").text


def test_damaged_data_is_kept_from_every_game(client, post):
    rescue.begin(Message("It is damaged."))
    assert client.get("/mines/").url == client.get("/").url == "/settings/"
    assert post("/mines/games/").status_code == 503
    assert "There is no automatic backup" in client.get("/settings/").text
