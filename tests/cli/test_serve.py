import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener
from zipfile import ZipFile

import pytest

from goodguess import __version__
from tools.server import GOODGUESS, listening

pytestmark = pytest.mark.slow
STOPS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP] if os.name == "posix" else []
SERVE = (*GOODGUESS, "serve", "--no-browser", "--port", "0")


def heed_signals():
    for each in STOPS:
        signal.signal(each, signal.SIG_DFL)


@pytest.fixture
def launch():
    """Starts a command, and kills it after the test if it still runs."""
    processes = []

    def start(*command, **environment):
        process = subprocess.Popen(
            command,
            env={**os.environ, **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            # Tests that run in a shell's background would hand down an ignored Ctrl-C.
            preexec_fn=heed_signals if STOPS else None,
        )
        processes.append(process)
        return process

    yield start
    for process in processes:
        process.kill()
        process.communicate()


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def address_in(line):
    return re.search(r"http://127\.0\.0\.1:\d+/\S*", line)[0]


def announced(process):
    return address_in(process.stdout.readline())


def answers(address):
    """Whether following the link signs a browser in."""
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    with browser.open(address, timeout=60) as response:
        return "Quit Goodguess" in response.read().decode()


def assert_refused(result, cause):
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_it_answers_at_the_address_it_prints_and_only_on_loopback(launch):
    server = launch(*SERVE)
    assert answers(announced(server))
    assert [address.ip for address in listening(server)] == ["127.0.0.1"]


def test_with_no_command_it_serves(launch, migrated):
    assert answers(announced(launch(*GOODGUESS, "--no-browser", "--port", "0")))


@pytest.mark.skipif(os.name != "posix", reason="it needs echo, and modes")
def test_the_browser_gets_the_link_in_a_private_file_not_on_its_command_line(
    launch, home, migrated
):
    server = launch(*GOODGUESS, "--port", "0", BROWSER="echo opened %s", HOME=str(home.parent))
    address, file = announced(server), home / "open-goodguess.html"
    assert server.stdout.readline() == f"opened {file.as_uri()}\n"
    assert f'url={address}"' in file.read_text()
    for private in (file, home / "access.sqlite3", home / "server.options"):
        assert private.stat().st_mode & 0o077 == 0


def test_a_busy_default_port_moves_to_a_free_one(launch, busy_port, migrated):
    program = (
        "from goodguess.web.desktop.backups import schema; schema.set_up();"
        "from goodguess.cli.main import main; from goodguess.web.desktop import server;"
        f"server.DEFAULT_PORT = {busy_port}; main()"
    )
    address = announced(launch(sys.executable, "-c", program, "--no-browser"))
    assert f":{busy_port}/" not in address
    assert answers(address)


def test_a_busy_chosen_port_is_refused(goodguess, busy_port):
    result = goodguess("serve", "--no-browser", "--port", busy_port)
    assert_refused(result, f"Port {busy_port} cannot be used")


def test_options_before_the_word_serve_count(launch, busy_port):
    server = launch(*GOODGUESS, "--port", str(busy_port), "serve", "--no-browser")
    assert server.stdout.readline() == ""
    assert f"Port {busy_port} cannot be used" in server.stderr.read()


def test_a_second_start_points_to_the_first(launch, migrated):
    address = announced(launch(*SERVE))
    second = launch(*SERVE)
    assert second.communicate(timeout=60) == (f"Goodguess is already running at {address}\n", "")
    assert second.returncode == 0
    assert answers(address)


def test_of_two_starts_at_once_one_serves(launch):
    both = launch(*SERVE), launch(*SERVE)
    lines = {process.stdout.readline(): process for process in both}
    (address,) = map(address_in, [line for line in lines if "already" not in line])
    assert lines[f"Goodguess is already running at {address}\n"].wait(60) == 0
    assert answers(address)


def test_a_port_note_left_by_a_killed_server_is_ignored(launch, home, busy_port, migrated):
    first = launch(*SERVE)
    announced(first)
    first.kill()
    first.wait()
    assert (home / "server.port").exists()
    # As if another program had since taken the port.
    (home / "server.port").write_text(str(busy_port))
    line = launch(*SERVE).stdout.readline()
    assert "already" not in line
    assert answers(address_in(line))


@pytest.mark.parametrize("stop", STOPS)
def test_it_stops_cleanly_with_a_last_backup(launch, home, migrated, stop):
    server = launch(*SERVE)
    assert answers(announced(server))
    with closing(sqlite3.connect(home / "goodguess.sqlite3")) as database, database:
        database.execute("UPDATE accounts_user SET name = 'The last change'")
    server.send_signal(stop)
    assert server.communicate(timeout=60) == ("", "")
    assert server.returncode == 0
    assert not (home / "server.port").exists()
    with ZipFile(max(home.glob("backups/daily-*.zip"))) as backup:
        assert b"The last change" in backup.read("goodguess.sqlite3")


def test_it_speaks_chinese_when_asked(launch, migrated):
    line = launch(*SERVE, LANG="zh_CN.UTF-8").stdout.readline()
    assert re.search("[一-龥]", line)
    # A terminal's link would take in any punctuation that followed the address.
    assert f"{address_in(line)} " in line


def test_version(goodguess, home):
    result = goodguess("--version")
    assert (result.returncode, result.stdout) == (0, f"goodguess {__version__}\n")
    assert not home.exists()


def test_a_file_in_place_of_the_data_folder_is_refused(goodguess, home):
    home.write_text("")
    assert_refused(goodguess("--no-browser", "--port", 0), f"{home} cannot be used")


def test_a_read_only_data_folder_is_refused(goodguess, home):
    home.mkdir(mode=0o500)
    if os.access(home, os.W_OK):
        pytest.skip("this user may write anywhere")
    assert_refused(goodguess("--no-browser", "--port", 0), f"{home} cannot be used")


def test_a_damaged_database_is_named_and_kept(goodguess, home):
    home.mkdir()
    database = home / "goodguess.sqlite3"
    database.write_text("not a database")
    assert_refused(goodguess("--no-browser", "--port", 0), str(database))
    assert database.read_text() == "not a database"


@pytest.mark.parametrize("words", ["nonsense", "--nonsense", "--port 70000", "--port eight"])
def test_a_usage_error_names_the_word(in_process, words):
    assert_refused(in_process(*words.split()), words.split()[0])
