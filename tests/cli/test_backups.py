"""`backup`, `restore`, and what every command does with data that it should not touch."""

import json
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest

from goodguess.backups import automatic
from tools.client import Client
from tools.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture
def stored(home, migrated_home):
    shutil.copytree(migrated_home, home, ignore=shutil.ignore_patterns("backups"))
    return home / "goodguess.sqlite3"


def run_sql(database, sql):
    with closing(sqlite3.connect(database)) as store, store:
        return store.execute(sql).fetchall()


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def classes(server):
    return [name for (name,) in server.query("SELECT name FROM classroom_course ORDER BY name")]


def test_backing_up_and_restoring_under_a_running_server(stored, home, tmp_path, goodguess):
    names, saved = tmp_path / "names.txt", tmp_path / "备份 #1.zip"
    names.write_text("Ada Okafor\nBo Lindqvist\n")
    with Server(home) as server:
        server.run("class", "import", "Physics", names)
        assert server.run("backup", saved).returncode == 0
        server.query("UPDATE classroom_course SET name = 'Renamed'")

        unasked = goodguess("restore", saved)
        assert (unasked.returncode, classes(server)) == (2, ["Renamed"])
        assert "--yes" in unasked.stderr

        done = goodguess("restore", saved, input="y\n")
        assert (done.returncode, classes(server)) == (0, ["Physics"])
        (kept,) = home.glob("backups/before-restore-*.zip")
        assert str(kept) in done.stdout

    elsewhere = {"GOODGUESS_HOME": str(tmp_path / "new computer")}
    assert goodguess("restore", kept, **elsewhere).returncode == 0
    listed = json.loads(goodguess("class", "list", "--json", **elsewhere).stdout)
    assert listed == {"classes": [{"name": "Renamed", "students": 2}]}


def test_the_days_first_import_backs_up_the_classes_that_are_there(
    stored, home, tmp_path, goodguess
):
    (names := tmp_path / "names.txt").write_text("Ada Okafor\nBo Lindqvist\n")
    for course in ("Art", "Physics"):
        assert goodguess("class", "import", course, names).returncode == 0
    assert automatic.holding("SELECT 1 FROM classroom_course WHERE name = 'Art'")
    assert not automatic.holding("SELECT 1 FROM classroom_course WHERE name = 'Physics'")


def test_after_quitting_the_database_file_is_whole_without_its_log(migrated_home, tmp_path):
    alone = shutil.copy(migrated_home / "goodguess.sqlite3", tmp_path)
    assert run_sql(alone, "SELECT count(*) FROM classroom_course") == [(0,)]


def test_a_backup_is_not_written_over_the_database_or_into_no_folder(stored, goodguess):
    before = stored.read_bytes()
    assert "should end in .zip" in goodguess("backup", stored).stderr
    lost = goodguess("backup", stored.parent / "nowhere" / "out.zip")
    assert (lost.returncode, stored.read_bytes()) == (2, before)
    assert "cannot be written" in lost.stderr


def test_older_data_is_backed_up_before_its_upgrade_and_that_backup_restores(
    stored, home, goodguess
):
    go_back = (
        "from goodguess.web.desktop.backups.schema import call_command, set_up;"
        "set_up(); call_command('migrate', 'bulls', 'zero')"
    )
    subprocess.run([sys.executable, "-c", go_back], check=True, capture_output=True)
    assert goodguess("class", "list").returncode == 0
    (kept,) = home.glob("backups/before-upgrade-*.zip")
    assert b"bulls_match" not in zipfile.ZipFile(kept).read(stored.name)
    assert goodguess("restore", kept, "--yes").returncode == 0
    assert run_sql(stored, "SELECT count(*) FROM bulls_match") == [(0,)]


def test_newer_data_is_refused_and_not_touched(stored, home, tmp_path, goodguess):
    run_sql(stored, "INSERT INTO django_migrations VALUES (999, 'chess', '0001', '2030-01-01')")
    before = files(home)
    for command in (["serve", "--no-browser", "--port", 0], ["backup", tmp_path / "out.zip"]):
        refused = goodguess(*command)
        assert refused.returncode == 2
        assert "newer release" in refused.stderr
    assert files(home) == before


def test_damage_under_a_running_server_is_named_and_mended_without_a_restart(stored, home):
    name = automatic.make(automatic.Kind.RESTORE).name
    with Server(home) as server:
        with stored.open("r+b") as file:  # Never empty, or a backup under way would say so.
            file.seek(4096)
            file.write(bytes(stored.stat().st_size - 4096))
        client = Client(server)
        status, page = client.request("/mines/")
        assert (status, "is damaged. Restore a backup" in page) == (503, True)
        client.post(f"/settings/backups/stored/{name}/restore/")
        for _ in range(20):  # Every thread that had the damaged file open.
            key = client.post("/mines/games/", width=9, height=9, mines=10)["key"]
            assert server.query("SELECT key FROM mines_storedgame") == [(key.replace("-", ""),)]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda whole: whole[: 3 * 4096] + bytes(4096) + whole[4 * 4096 :],
        lambda whole: b"",
    ],
    ids=["a page", "emptied"],
)
def test_damage_is_noticed_at_the_start_with_the_way_back(stored, home, goodguess, spoil):
    daily = automatic.make(automatic.Kind.DAILY)
    stored.write_bytes(spoiled := spoil(stored.read_bytes()))
    refused = goodguess("serve", "--no-browser", "--port", 0)
    assert (refused.returncode, stored.read_bytes()) == (2, spoiled)
    assert f'goodguess restore "{daily}"' in refused.stderr
    assert goodguess("restore", daily, "--yes").returncode == 0
    assert run_sql(stored, "PRAGMA integrity_check") == [("ok",)]
    assert run_sql(stored, "SELECT count(*) FROM classroom_course") == [(0,)]


def test_a_command_leaves_the_database_whole_in_one_file(goodguess, migrated, home):
    assert goodguess("class", "list").returncode == 0
    assert [path.name for path in home.glob("goodguess.sqlite3*")] == ["goodguess.sqlite3"]
