"""What users stored with a release opens, whole, in every later one."""

import io
import json
import re
import shutil
import sqlite3
import zipfile
from contextlib import closing

import pytest

from goodguess.home import DATABASE
from tools.promises import RELEASES
from tools.promises.apart import apart

STORED = sorted(path.parent for path in RELEASES.glob("*/data.zip"))
each_release = pytest.mark.parametrize("release", STORED, ids=lambda folder: folder.name)


def unpack(release, folder):
    shutil.unpack_archive(release / "data.zip", folder)
    return folder


def recorded(release):
    return json.loads((release / "seen.json").read_text("utf-8"))


def losses(then, now, where=""):
    """What a user saw then and does not see now. There may be more to see."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from losses(value, now.get(key, "(nothing)"), f"{where}/{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, f"{where}/{index}")
    elif where.endswith("/shows"):
        if gone := set(then.split()) - set(now.split()):
            yield f"{where}: {sorted(gone)} not in {now!r}"
    elif now != (pytest.approx(then) if isinstance(then, float) else then):
        yield f"{where}: {then!r} is now {now!r}"


def tables(folder):
    with closing(sqlite3.connect(folder / DATABASE)) as store:
        store.row_factory = sqlite3.Row
        names = store.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: [dict(row) for row in store.execute(f'SELECT * FROM "{name}"')]
            for (name,) in names
            if not name.startswith(("sqlite_", "django_"))
        }


def rows_lost(before, after):
    """Some rows, such as undone marks, are on no page. A table or column may move, though."""
    for name in before.keys() & after.keys():
        for row in before[name]:
            if not any(all(new.get(key, x) == x for key, x in row.items()) for new in after[name]):
                yield name, row


def files(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for name in archive.namelist():
            inner = archive.read(name)
            yield from files(inner) if name.endswith(".zip") else [name.encode() + inner]


@pytest.mark.slow
@each_release
def test_the_folder_opens_whole_and_its_games_go_on(release, home, tmp_path):
    before = tables(unpack(release, home))
    assert all(before.values())
    now = json.loads(apart("seeing", home, "--keep", tmp_path / "opened"))
    assert list(losses(recorded(release), now)) == []
    assert list(rows_lost(before, tables(tmp_path / "opened"))) == []


@pytest.mark.slow
@each_release
def test_the_backup_restores_whole_on_another_computer(release, home, tmp_path):
    backup = max(unpack(release, tmp_path / "old").glob("backups/daily-*.zip"))
    then = {key: x for key, x in recorded(release).items() if not key.startswith("settings:")}
    assert list(losses(then, json.loads(apart("seeing", home, "--restore", backup)))) == []


def test_a_lost_or_changed_row_is_noticed_but_not_a_new_column(home):
    before = tables(unpack(STORED[0], home))
    with closing(sqlite3.connect(home / DATABASE)) as store, store:
        store.execute("DELETE FROM bulls_pencilmark WHERE id = 1")
        store.execute("UPDATE classroom_mark SET status = '-' WHERE id = 1")
        store.execute("ALTER TABLE classroom_student ADD COLUMN pronouns")
    changed = {name for name, _ in rows_lost(before, tables(home))}
    assert changed == {"bulls_pencilmark", "classroom_mark"}


def test_less_to_see_is_noticed_but_not_more():
    then, now = recorded(STORED[0]), recorded(STORED[0])
    now["classes"]["shows"] += " news"
    now["class list"]["classes"][0]["term"] = 1
    assert list(losses(then, now)) == []
    now["classes"]["photos"][0] = "sha256 0"
    now["Physics 101: student 1"]["shows"] = "Amara"
    now["Physics 101: csv export"].pop()
    del now["bulls: frog"]
    assert [loss.split("/")[1].rsplit(": ")[0] for loss in losses(then, now)] == [
        *("classes", "Physics 101", "Physics 101", "bulls")
    ]


@each_release
def test_the_folder_is_small_and_names_no_machine(release):
    content = (release / "data.zip").read_bytes()
    assert len(content) < 300_000
    for file in (*files(content), (release / "seen.json").read_bytes()):
        assert not re.search(rb"/(tmp|home|root|Users|var|work)/|:\\+Users", file)
