"""0.1.0 kept photos in files, which an upgrade moves into the database."""

import shutil
import zipfile

import pytest

from tools.promises import RELEASES
from tools.server import Server


@pytest.mark.slow
def test_the_files_go_only_once_they_are_in(home):
    shutil.unpack_archive(RELEASES / "0.1.0" / "data.zip", home)
    data, (lost, *files) = Server(home), sorted(home.glob("photos/*"))
    jpegs = {file.stem: file.read_bytes() for file in files}
    # An upgrade that cannot read one of the files must leave them all.
    lost.unlink()
    lost.mkdir()
    assert data.run("class", "list").returncode != 0
    assert all(file.exists() for file in files)

    lost.rmdir()
    (home / "photos" / "notes.txt").touch()
    assert data.run("class", "list").returncode == 0
    assert dict(data.query("SELECT digest, jpeg FROM classroom_photo")) == jpegs
    assert not data.query("SELECT 1 FROM classroom_student WHERE photo = ?", lost.stem)
    assert [file.name for file in home.glob("photos/*")] == ["notes.txt"]
    with zipfile.ZipFile(max(home.glob("backups/before-upgrade-*"))) as before:
        assert {digest: before.read(f"photos/{digest}.jpg") for digest in jpegs} == jpegs
