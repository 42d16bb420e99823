import hashlib
import shutil
import sqlite3
from contextlib import closing

import pytest


class Data:
    """A real data folder, changed the way that the app changes it."""

    def __init__(self, folder):
        self.folder = folder
        self.database = folder / "goodguess.sqlite3"

    def connect(self):
        return closing(sqlite3.connect(self.database, timeout=30, isolation_level=None))

    def add(self, name):
        """Someone with a photo: the file comes first, then the row."""
        digest = hashlib.sha256(name.encode()).hexdigest()
        (self.folder / "photos").mkdir(exist_ok=True)
        (self.folder / "photos" / f"{digest}.jpg").write_bytes(name.encode())
        with self.connect() as store:
            store.execute("INSERT INTO shared_preference VALUES (?, json_quote(?))", (name, digest))

    def erase(self, name):
        """The row goes first, then the file, in a transaction of its own."""
        digest = hashlib.sha256(name.encode()).hexdigest()
        with self.connect() as store:
            store.execute("DELETE FROM shared_preference WHERE key = ?", (name,))
            store.execute("BEGIN IMMEDIATE")
            (self.folder / "photos" / f"{digest}.jpg").unlink()

    def people(self):
        with self.connect() as store:
            return {key for (key,) in store.execute("SELECT key FROM shared_preference")}

    def photos(self):
        return {path.read_text() for path in self.folder.glob("photos/*")}

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}


@pytest.fixture
def data_in():
    return Data


@pytest.fixture
def data(home, migrated_home):
    shutil.copytree(migrated_home, home, ignore=shutil.ignore_patterns("backups"))
    data = Data(home)
    data.add("Ada")
    return data
