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
        """Someone with a photo."""
        digest = hashlib.sha256(name.encode()).hexdigest()
        with self.connect() as store:
            store.execute("BEGIN IMMEDIATE")
            store.execute("INSERT INTO classroom_photo VALUES (?, ?)", (digest, name.encode()))
            store.execute(
                "INSERT INTO shared_preference (owner_id, key, value) VALUES (1, ?, json_quote(?))",
                (name, digest),
            )
            store.execute("COMMIT")

    def people(self):
        with self.connect() as store:
            return {key for (key,) in store.execute("SELECT key FROM shared_preference")}

    def photos(self):
        with self.connect() as store:
            return {jpeg.decode() for (jpeg,) in store.execute("SELECT jpeg FROM classroom_photo")}

    def edition(self):
        with self.connect() as store:
            return store.execute("SELECT mark FROM backups_edition").fetchall()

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
