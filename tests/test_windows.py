"""What only Windows does. `./check --everywhere` runs these under Wine."""

import ctypes
import io
import os
import sys
import threading
from functools import partial
from zipfile import ZipFile

import psutil
import pytest

from goodguess import home as data
from goodguess import workers
from goodguess.cli.files import write_whole
from goodguess.text import BadInput
from tests.portraits import portrait
from tools.client import Client
from tools.server import Server

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="they are about Windows")
# Windows closes a console by calling CtrlRoutine on a new thread, here once the file appears.
CLOSING = """
import ctypes, os, threading, time
from goodguess.cli.main import main

def close():
    while not os.path.exists(os.environ["GOODGUESS_HOME"] + "/close"):
        time.sleep(0.1)
    ctypes.windll.kernel32.CtrlRoutine(2)
    os._exit(1)

if __name__ == "__main__":
    threading.Thread(target=close, daemon=True).start()
    main()
"""
RENAME = "UPDATE accounts_user SET name = ?"


def test_closing_the_console_makes_a_last_backup(home, migrated):
    with Server(home, (sys.executable, "-c", CLOSING)) as server:
        server.query(RENAME, "The last change")
        (home / "close").touch()
        assert server.process.wait(60) == 0
    assert not (home / "server.port").exists()
    with ZipFile(max(home.glob("backups/daily-*.zip"))) as backup:
        assert b"The last change" in backup.read(data.DATABASE)


def test_a_command_restores_a_damaged_database_under_a_running_server(home, migrated):
    backup = max(home.glob("backups/daily-*.zip"))
    with Server(home) as server:
        client = Client(server)
        assert client.request("/classes/")[0] == 200
        with (home / data.DATABASE).open("r+b") as file:
            file.write(b"Scribbled on" * 9000)
        done = server.run("restore", backup, "--yes")
        assert done.returncode == 0, done.stderr
        assert client.request("/classes/")[0] == 200
        assert server.query("PRAGMA integrity_check") == [("ok",)]


def test_a_write_waits_for_a_reader_and_names_one_that_stays(tmp_path):
    (file := tmp_path / "term.csv").write_bytes(b"old")
    with file.open() as reader:
        with pytest.raises(BadInput, match="Another program has it open"):
            write_whole(file, b"new")
        assert file.read_bytes() == b"old"
        threading.Timer(0.3, reader.close).start()
        write_whole(file, b"new")
    assert file.read_bytes() == b"new"


def test_others_are_shut_out_of_a_data_folder_that_was_open(home):
    def rules():
        descriptor, text = ctypes.c_void_p(), ctypes.c_wchar_p()
        security = ctypes.windll.advapi32
        security.GetNamedSecurityInfoW(str(home), 1, 4, *[None] * 4, ctypes.byref(descriptor))
        security.ConvertSecurityDescriptorToStringSecurityDescriptorW(
            descriptor, 1, 4, ctypes.byref(text), None
        )
        return text.value

    home.mkdir()
    before = rules()
    data.create()
    data.write(home / "note", b"still mine")
    assert rules() != before
    assert not [group for group in ("WD", "BU", "AU") if f";{group})" in rules()]


def test_names_survive_pipes_awkward_paths_and_reserved_words(home, migrated, tmp_path):
    home = home.rename(tmp_path / "王芳's 100% #1 données")
    server = Server(home)
    with ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("aux.csv", "ID,Name\n1,Con\n2,王芳\n3,Nul\n")
        for index, name in enumerate(("con", "王芳", "nul")):
            archive.writestr(f"prn/{name}.jpg", portrait(index))
    done = server.run("class", "import", "物理: CON", tmp_path / "class.zip")
    assert "物理: CON" in done.stdout, done.stderr
    with server:
        connection = (client := Client(server)).connection
        connection.request("GET", "/classes/1/export/roster/", headers={"Cookie": client.cookie})
        with ZipFile(io.BytesIO(connection.getresponse().read())) as exported:
            names = exported.namelist()
    assert names == [
        "photos/001_Con.jpg",
        "photos/002_王芳.jpg",
        "photos/003_Nul.jpg",
        "roster.csv",
    ]


def test_a_long_job_gives_way():
    pool = workers.Pool(1, 2**30)
    worker = psutil.Process(pool.run(partial(workers.giving_way, os.getpid), 60))
    assert worker.nice() == psutil.BELOW_NORMAL_PRIORITY_CLASS
