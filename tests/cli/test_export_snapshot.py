import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.portraits import portrait

# The class is deleted through another connection, after the export has begun to read.
EXPORT = """
import os, sqlite3
from goodguess.cli.main import main
from goodguess.web.desktop.store import open_store

open_store()
from goodguess.web.classroom.courses.services import labels

def delete_then(course, original=labels.of):
    with sqlite3.connect(os.environ["GOODGUESS_HOME"] + "/goodguess.sqlite3", timeout=0) as other:
        other.execute("INSERT INTO classroom_deletion (time, newest_student) VALUES (date(), 0)")
        other.execute("UPDATE classroom_course SET deletion_id = last_insert_rowid()")
    return original(course)

labels.of = delete_then
main()
"""


@pytest.mark.slow
def test_an_export_is_whole_though_the_class_is_deleted_meanwhile(
    goodguess, home, migrated_home, tmp_path
):
    shutil.copytree(migrated_home, home)
    (tmp_path / "Ada Okafor.jpg").write_bytes(portrait(1))
    assert goodguess("class", "import", "Art", tmp_path / "Ada Okafor.jpg").returncode == 0
    deck = tmp_path / "art.apkg"
    environment = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
    arguments = ["class", "export", "Art", deck, "--format", "anki"]
    subprocess.run([sys.executable, "-c", EXPORT, *arguments], env=environment, check=True)
    assert b"Ada Okafor" in ZipFile(deck).read("collection.anki2")
    assert "Art" not in goodguess("class", "list").stdout
