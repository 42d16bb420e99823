import hashlib
import json
import random
import sqlite3
import sys
import threading
import zipfile
from contextlib import closing

import pytest

from goodguess.backups import automatic, database, packing, restoring, unpacking
from goodguess.backups.archive import MANIFEST
from goodguess.text import BadInput
from goodguess.web.desktop.backups import services

DATABASE = "goodguess.sqlite3"
PHOTO = f"photos/{hashlib.sha256(b'Ada').hexdigest()}.jpg"


@pytest.fixture
def saved(data, tmp_path):
    """With a photo file too, as 0.1.0's backups have."""
    (data.folder / "photos").mkdir()
    (data.folder / PHOTO).write_bytes(b"Ada")
    packing.write(tmp_path / "saved.zip")
    return tmp_path / "saved.zip"


@pytest.fixture
def unpack(tmp_path_factory, data_in):
    def into_a_new_folder(path):
        folder = tmp_path_factory.mktemp("unpacked")
        unpacking.unpack(path, folder, path.name)
        return data_in(folder)

    return into_a_new_folder


def rewrite(path, change, *, listed=False):
    """Changes the files of a zip. With `listed`, the manifest is made to agree."""
    with zipfile.ZipFile(path) as old:
        files = change({name: old.read(name) for name in old.namelist()})
    if listed:
        hashes = {
            name: hashlib.sha256(files[name]).hexdigest() for name in files.keys() - {MANIFEST}
        }
        files = saying(files=hashes)(files)
    with zipfile.ZipFile(path, "w") as new:
        for name, content in files.items():
            new.writestr(name, content)


def saying(**values):
    return lambda files: files | {MANIFEST: json.dumps(json.loads(files[MANIFEST]) | values)}


def without(name):
    return lambda files: {key: value for key, value in files.items() if key != name}


def after_sql(sql):
    def change(files):
        with closing(sqlite3.connect(":memory:")) as store:
            store.deserialize(files[DATABASE])
            store.executescript(sql)
            return files | {DATABASE: store.serialize()}

    return change


def test_a_backup_holds_what_is_still_only_in_the_log_and_no_secret(data, tmp_path, unpack):
    (data.folder / "access.json").write_text("{}")
    with data.connect() as running:
        running.execute("SELECT * FROM shared_preference").fetchall()
        data.add("Bo")
        packing.write(tmp_path / "out.zip")
    copy = unpack(tmp_path / "out.zip")
    assert copy.people() == copy.photos() == {"Ada", "Bo"}
    assert "access.json" not in zipfile.ZipFile(tmp_path / "out.zip").namelist()


def test_a_backup_keeps_no_trace_of_what_was_erased_before_it(data, tmp_path, unpack):
    with data.connect() as store:
        store.execute("PRAGMA secure_delete=OFF")
        store.execute(
            "INSERT INTO shared_preference (owner_id, key, value) VALUES (1, 'Zebedee', '1')"
        )
        store.execute("DELETE FROM shared_preference WHERE key = 'Zebedee'")
    assert b"Zebedee" in data.database.read_bytes()
    packing.write(tmp_path / "out.zip")
    assert b"Zebedee" not in unpack(tmp_path / "out.zip").database.read_bytes()


def test_backups_made_among_writes_have_every_photo(data, tmp_path, unpack):
    writer = threading.Thread(target=lambda: [data.add(f"Pupil {n}") for n in range(40)])
    writer.start()
    for _ in range(3):
        packing.write(tmp_path / "out.zip")
        copy = unpack(tmp_path / "out.zip")
        assert "Ada" in copy.people() == copy.photos()
    writer.join()


def test_a_damaged_database_does_not_replace_a_good_backup(data, saved):
    good = saved.read_bytes()
    with data.database.open("r+b") as file:
        file.seek(2 * 4096)
        file.write(b"\xff" * 4096)
    with pytest.raises(BadInput, match="is damaged"):
        packing.write(saved)
    assert saved.read_bytes() == good
    assert not list(saved.parent.glob("*goodguess-*"))


@pytest.mark.parametrize(
    ("change", "listed", "words"),
    [
        (without(MANIFEST), False, "not a Goodguess backup"),
        (without(PHOTO), False, "lacks photos/"),
        (without(DATABASE), True, "lacks goodguess.sqlite3"),
        (lambda files: files | {PHOTO: b"Eve"}, False, r"is damaged \(photos/"),
        (lambda files: files | {"../out.txt": b""}, True, "holds ../out.txt"),
        (lambda files: files | {"access.json": b"{}"}, True, "holds access.json"),
        (lambda files: files | {MANIFEST: b"{"}, False, "is damaged"),
        (lambda files: files | {MANIFEST: b"[]"}, False, "is damaged"),
        (saying(made="Tuesday"), False, "is damaged"),
        (saying(format=2), False, "newer release"),
        (saying(release="10.0"), False, "newer release"),
        (lambda files: files | {DATABASE: b"Not a database " * 99}, True, "not a database"),
        (lambda files: files | {DATABASE: b""}, True, "is damaged"),
        (after_sql("PRAGMA user_version=1"), True, "newer release"),
        (after_sql("UPDATE django_migrations SET name = '9999' WHERE id = 1"), True, "newer"),
        pytest.param(
            after_sql("DROP TABLE classroom_student"), True, "no such table", marks=pytest.mark.slow
        ),
    ],
)
def test_a_bad_backup_is_refused_by_its_cause_and_changes_nothing(
    data, saved, change, listed, words
):
    rewrite(saved, change, listed=listed)
    before = data.files()
    with pytest.raises(BadInput, match=words):
        services.restore(saved, "saved.zip")
    assert data.files() == before


def test_no_cut_or_changed_byte_gets_other_data_through(saved, unpack):
    whole, chance = saved.read_bytes(), random.Random(8)
    right = unpack(saved).database.read_bytes()
    refused = 0
    for turn in range(150):
        # Most of a zip's structure is in its last few hundred bytes.
        at = chance.randrange(len(whole) - 400 if turn % 2 else 0, len(whole))
        rest = bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :] if turn % 5 else b""
        saved.write_bytes(whole[:at] + rest)
        try:
            copy = unpack(saved)
        except BadInput:
            refused += 1
        else:
            assert (copy.database.read_bytes(), copy.photos()) == (right, {"Ada"})
    assert refused > 100


def test_a_backup_that_a_file_manager_zipped_again_is_taken(saved, unpack):
    litter = {"__MACOSX/saved/._x": b"", "saved/.DS_Store": b"", "saved/photos/": b""}
    rewrite(saved, lambda files: {f"saved/{name}": files[name] for name in files} | litter)
    assert unpack(saved).people() == {"Ada"}


def test_restoring_reaches_an_open_connection_and_keeps_what_it_replaces(data, saved, unpack):
    data.add("Bo")
    edition = data.edition()
    with data.connect() as running:
        assert len(running.execute("SELECT * FROM shared_preference").fetchall()) == 2
        kept = restoring.put_in_place(unpack(saved).folder)
        assert running.execute("SELECT key FROM shared_preference").fetchall() == [("Ada",)]
    assert (data.photos(), (data.folder / "photos").exists()) == ({"Ada"}, False)
    assert unpack(kept).people() == {"Ada", "Bo"}
    assert data.edition() != edition


def test_a_write_during_a_restore_is_in_the_copy_that_is_kept(data, saved, unpack, monkeypatch):
    keep = automatic.make

    def then_write(kind):
        kept = keep(kind)
        if "Bo" not in data.people():
            data.add("Bo")
        return kept

    monkeypatch.setattr(automatic, "make", then_write)
    kept = restoring.put_in_place(unpack(saved).folder)
    assert unpack(kept).people() == {"Ada", "Bo"}
    assert [backup.path for backup in automatic.here()] == [kept]
    assert data.people() == data.photos() == {"Ada"}


def test_a_restore_that_is_cut_short_after_the_swap_has_changed_the_edition(
    data, saved, unpack, monkeypatch
):
    data.add("Bo")
    edition = data.edition()
    monkeypatch.setattr("goodguess.home.make_private", sys.exit)
    with pytest.raises(SystemExit):
        restoring.put_in_place(unpack(saved).folder)
    assert data.people() == {"Ada"}
    assert data.edition() != edition


def test_damaged_files_are_set_aside_as_they_were(data, saved, unpack):
    data.add("Bo")
    data.database.write_bytes(b"Scribbled on")
    kept = restoring.put_in_place(unpack(saved).folder)
    assert data.people() == data.photos() == {"Ada"}
    with zipfile.ZipFile(kept) as aside:
        assert {aside.read(name) for name in aside.namelist()} == {b"Scribbled on", b"Ada"}


@pytest.mark.parametrize("logged", [False, True], ids=["settled", "with changes in the log"])
@pytest.mark.parametrize(
    "harm",
    [
        lambda file: file.write(b"Scribbled on, where the header was" * 200),
        lambda file: (file.seek(100), file.write(b"Scribbled on the schema" * 100)),
        lambda file: (file.seek(4096), file.write(b"Scribbled on the tables" * 9000)),
        lambda file: file.truncate(10_000),
        lambda file: file.truncate(0),
    ],
    ids=["header", "schema", "tables", "cut short", "emptied"],
)
def test_a_damaged_database_is_restored_while_windows_holds_it_open(
    data, saved, unpack, monkeypatch, harm, logged
):
    if sys.platform != "win32":
        monkeypatch.setattr("goodguess.windows.is_held", lambda path: True)
    data.add("Bo")
    people = "SELECT key FROM shared_preference"
    with data.connect() as server:
        assert len(server.execute(people).fetchall()) == 2
        if logged:
            data.add("Cy")
        with data.database.open("r+b") as file:
            harm(file)
        restoring.put_in_place(unpack(saved).folder)
        assert server.execute(people).fetchall() == [("Ada",)]
        data.add("Di")
    assert database.damage(data.database, thorough=True) is None
    assert data.people() == data.photos() == {"Ada", "Di"}


def test_a_backup_that_was_cut_short_is_refused_in_our_own_words(saved, unpack):
    saved.write_bytes(saved.read_bytes()[:-100])
    with pytest.raises(BadInput, match="it cannot be unpacked as a zip"):
        unpack(saved)
