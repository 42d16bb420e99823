import errno
import os
import stat
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs
import pytest

from goodguess import home as data
from goodguess.cli.files import write_whole
from goodguess.text import BadInput

with_permissions = pytest.mark.skipif(os.name != "posix", reason="there are no modes")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_the_variable_then_the_folder_beside_a_bundle_then_the_users(home, tmp_path, monkeypatch):
    users = platformdirs.user_data_path("goodguess", appauthor=False)
    beside = tmp_path / "U 盘" / "data"
    beside.mkdir(parents=True)
    monkeypatch.setattr(sys, "executable", str(beside.with_name("Goodguess")))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert data.folder() == home
    monkeypatch.delenv("GOODGUESS_HOME")
    assert data.folder() == beside
    monkeypatch.setattr(sys, "frozen", False)
    assert data.folder() == users
    monkeypatch.setattr(sys, "frozen", True)
    beside.rmdir()
    assert data.folder() == users


@with_permissions
def test_an_open_folder_and_its_database_are_made_private(home):
    home.mkdir()
    files = [home / data.DATABASE, home / f"{data.DATABASE}-wal"]
    for file in files:
        file.touch()
        file.chmod(0o664)
    home.chmod(0o777)
    data.create()
    assert [mode(path) for path in (home, *sorted(home.iterdir()))] == [0o700, 0o600, 0o600]


@with_permissions
@pytest.mark.parametrize("before", [0o555, 0o1777], ids=["read-only", "everyone's"])
def test_the_owner_gains_nothing_and_a_shared_folder_stays_shared(home, before):
    home.mkdir()
    home.chmod(before)
    with suppress(BadInput):
        data.create()
    assert mode(home) in ({0o555, 0o500} if before == 0o555 else {before})


def test_a_file_system_without_permissions_is_no_error(home, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EPERM, "Operation not permitted")

    home.mkdir()
    home.chmod(0o755)
    (home / "term.csv").write_text("old")
    monkeypatch.setattr(os, "chmod", refuse)
    assert data.create() == home
    write_whole(home / "term.csv", b"new")
    assert [file.read_text() for file in home.iterdir()] == ["new"]


@with_permissions
def test_a_write_is_synced_before_its_rename_and_the_folder_after(home, monkeypatch):
    target, synced = Path(home, "note"), []

    def sync(descriptor):
        is_folder = stat.S_ISDIR(os.fstat(descriptor).st_mode)
        synced.append((is_folder, target.exists()))
        if is_folder:
            raise OSError(errno.EINVAL, "This file system cannot")

    monkeypatch.setattr(os, "fsync", sync)
    data.write(target, b"whole")
    assert synced == [(False, False), (True, True)]
    assert (target.read_bytes(), mode(target)) == (b"whole", 0o600)


def test_a_scratch_folder_goes_once_its_process_is_killed_and_no_sooner(home):
    home.mkdir()
    (home / "goodguess-notes").mkdir()
    hold = "from goodguess import home\nwith home.scratch() as s: print(s, flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", hold], **pipes) as other:
        theirs = Path(other.stdout.readline().strip())
        with data.scratch() as ours, data.scratch():
            assert (theirs.is_dir(), ours.is_dir()) == (True, True)
        other.kill()
    data.write(home / "note", b"")
    assert sorted(path.name for path in home.iterdir()) == ["goodguess-notes", "note"]


def test_the_reserve_is_given_up_only_to_a_full_disk(home, monkeypatch):
    data.create()
    data.keep_reserve()
    data.create()
    assert (home / data.RESERVE).stat().st_size == 2**20
    monkeypatch.setattr(data, "room", lambda _: 0)
    data.create()
    data.keep_reserve()
    assert not (home / data.RESERVE).exists()
