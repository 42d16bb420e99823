"""A real server: where it listens, what it prints, and what it refuses from the headers."""

import json
import re
import shutil
import socket
from http.client import HTTPConnection
from http.cookies import SimpleCookie

import psutil
import pytest

from tools.server import Server

pytestmark = pytest.mark.slow
PAIRING_CODE = r"(?<=Pairing code: )\S+"
UPLOAD = "/classes/import/abc/files/"


class Browser:
    def __init__(self, server):
        self.port = server.port
        self.cookies = SimpleCookie(f"goodguess_csrf={'a' * 32}")

    def ask(self, method, url, body=None, **headers):
        headers["Cookie"] = "; ".join(f"{x.key}={x.value}" for x in self.cookies.values())
        headers |= {"X-CSRFToken": "a" * 32, "Content-Type": "application/json"}
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request(method, url, body, headers)
        with connection.getresponse() as response:
            for cookie in response.headers.get_all("Set-Cookie", []):
                self.cookies.load(cookie)
            answer = response.status, response.read().decode()
        connection.close()
        return answer

    def post(self, url, **fields):
        return self.ask("POST", url, json.dumps(fields))[0]

    def is_in(self):
        return self.ask("GET", "/classes/")[0] == 200


def listening(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    return [each.laddr.ip for each in sockets if each.status == "LISTEN"]


@pytest.fixture(autouse=True)
def migrated(home, migrated_home):
    shutil.copytree(migrated_home, home)


def test_lan_is_closed_but_for_its_codes_and_the_passphrase(home, goodguess):
    with Server(home, options=("--lan",)) as server:
        phone, owner = Browser(server), Browser(server)
        assert listening(server) == ["0.0.0.0"]
        assert not phone.is_in()
        assert phone.ask("POST", UPLOAD, **{"Content-Length": "2000000000"})[0] == 401
        assert phone.post("/sign-in/code/", code=server.printed(PAIRING_CODE)) == 200
        assert phone.is_in()

        opened = goodguess(BROWSER="echo opened %s").stdout
        assert (
            owner.post("/sign-in/code/", code=re.search(r"opened .*#own=(\w+)", opened)[1]) == 200
        )
        assert goodguess("passphrase", input="short\n").returncode == 2
        assert owner.is_in()
        assert goodguess("passphrase", input="paper frog lantern\n").returncode == 0
        assert (owner.is_in(), phone.is_in()) == (False, False)

        # Starting it again must not be a way past the lock.
        opened = goodguess(BROWSER="echo opened %s").stdout
        assert opened.endswith(f"sets a new one.\nopened {server.url}/\n")
        assert "code" not in opened
        assert owner.post("/sign-in/passphrase/", passphrase="paper frog lantern") == 200
        assert owner.post("/settings/access/switch/", on=False) == 200
        assert listening(server) == ["127.0.0.1"]
        assert goodguess("passphrase", "--remove").returncode == 0
        assert phone.is_in()


def test_a_second_start_switches_lan_on_and_the_switch_is_remembered(home, goodguess):
    with Server(home) as server:
        refused = goodguess("--no-browser", "--public-url", "https://class.example")
        assert (refused.returncode, "Quit it first" in refused.stderr) == (2, True)
        second = goodguess("--lan", "serve", "--no-browser").stdout
        assert "Phone access is now on" in second
        phone = Browser(server)
        assert not phone.is_in()
        assert phone.post("/sign-in/code/", code=re.search(PAIRING_CODE, second)[0]) == 200
        server.restart()
        assert listening(server) == ["0.0.0.0"]
        assert (phone.is_in(), Browser(server).is_in()) == (True, False)


def test_large_bodies_are_refused_unread_and_the_sender_hears_why(home):
    with Server(home) as server:
        browser, eight = Browser(server), bytes(8 * 2**20)
        # No body follows these headers, so a server that waited for one would never answer.
        for url, size in (("/bulls/guess/", 3_000_000), (UPLOAD, 3_000_000_000)):
            assert browser.ask("POST", url, **{"Content-Length": str(size)})[0] == 413
        foreign = {"Content-Length": "1000000", "Origin": "http://127.0.0.1:1"}
        assert browser.ask("POST", UPLOAD, **foreign)[0] == 403
        for body in (eight, iter([eight])):  # The second goes in chunks, with no stated length.
            status, text = browser.ask("POST", "/bulls/guess/", body)
            assert (status, "2.5 MB" in json.loads(text)["error"]) == (413, True)
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
            connection.sendall(b"nonsense\r\n\r\n")
            assert b"Content-Security-Policy" in connection.makefile("rb").read()
        assert browser.is_in()


def test_an_unreadable_access_file_is_named_at_the_start(home, goodguess):
    (home / "access.json").write_text("{")
    result = goodguess("--no-browser", "--port", 0)
    assert (result.returncode, "access.json" in result.stderr) == (2, True)
