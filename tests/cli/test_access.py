"""A real server: where it listens, whom it remembers, and what it refuses from the headers."""

import hashlib
import json
import re
import socket
import ssl
import sys
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPSConnection
from http.cookies import SimpleCookie
from zipfile import ZipFile

import pytest

from tools.server import Server, listening

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("migrated")]
PAIRING_CODE = r"(?<=Pairing code: )\S+"
UPLOAD = "/classes/import/abc/files/"
WORDS = "paper frog lantern"


class Browser:
    def __init__(self, server, cookies=""):
        self.server = server
        self.cookies = SimpleCookie(f"goodguess_csrf={'a' * 32}; {cookies}")

    def connect(self):
        return HTTPConnection("127.0.0.1", self.server.port, timeout=60)

    def ask(self, method, url, body=None, **headers):
        headers["Cookie"] = "; ".join(f"{x.key}={x.value}" for x in self.cookies.values())
        headers["X-CSRFToken"] = self.cookies["goodguess_csrf"].value
        with closing(self.connect()) as connection:
            connection.request(method, url, body, {"Content-Type": "application/json"} | headers)
            response = connection.getresponse()
            for cookie in response.headers.get_all("Set-Cookie", []):
                self.cookies.load(cookie)
            return response.status, response.read().decode()

    def post(self, url, **fields):
        return self.ask("POST", url, json.dumps(fields))[0]

    def follow(self, link):
        self.ask("GET", link.removeprefix(self.server.url))
        return self

    def is_in(self):
        return self.ask("GET", "/settings/access/")[0] == 200


class Phone(Browser):
    """It reaches the server by HTTPS, trusts only its certificate, and names it by a number."""

    def connect(self):
        trust = ssl.create_default_context(cafile=self.server.home / "certificate.pem")
        return HTTPSConnection("127.0.0.1", https_port(self.server), timeout=60, context=trust)

    def ask(self, method, url, body=None):
        return super().ask(method, url, body, Host="192.0.2.1", Origin="https://192.0.2.1")


def hosts(server):
    return [address.ip for address in listening(server.process)]


def https_port(server):
    (port,) = {address.port for address in listening(server.process)} - {server.port}
    return port


def test_lan_is_closed_but_for_its_codes_and_the_passphrase(home, goodguess):
    with Server(home, options=("--lan",)) as server:
        phone, owner = Phone(server), Browser(server).follow(server.link)
        assert hosts(server) == ["0.0.0.0"] * 2
        assert not phone.is_in()
        assert phone.post("/sign-in/code/", code=server.printed(PAIRING_CODE)) == 200
        assert phone.is_in()
        with closing(phone.connect()) as connection:
            connection.connect()
            shown = hashlib.sha256(connection.sock.getpeercert(binary_form=True)).digest()
        assert shown.hex(" ").upper() in owner.ask("GET", "/settings/access/")[1]

        assert goodguess("passphrase", input="short\n").returncode == 2
        assert owner.is_in()
        assert goodguess("passphrase", input=f"{WORDS}\n").returncode == 0
        assert (owner.is_in(), phone.is_in()) == (False, False)

        # Starting it again must not be a way past the lock.
        assert goodguess("--no-browser", GOODGUESS_COMMAND="./start").stdout.splitlines() == [
            f"Goodguess is already running at {server.url}/",
            "Sign in with your passphrase. “./start passphrase” sets a new one.",
        ]
        assert owner.post("/sign-in/passphrase/", passphrase=WORDS) == 200
        assert owner.post("/settings/access/switch/", on=False) == 200
        assert hosts(server) == ["127.0.0.1"]
        assert goodguess("passphrase", "--remove").returncode == 0
        assert Browser(server).follow(server.link).is_in()


def test_a_second_start_switches_lan_on_and_the_switch_is_remembered(home, goodguess):
    with Server(home) as server:
        refused = goodguess("--no-browser", "--public-url", "https://class.example")
        assert (refused.returncode, "Quit it first" in refused.stderr) == (2, True)
        second = goodguess("--lan", "serve", "--no-browser").stdout
        assert "Phone access is now on" in second
        deadline = time.monotonic() + 60
        while len(listening(server.process)) < 2 and time.monotonic() < deadline:
            time.sleep(0.05)
        phone, certificate = Phone(server), (home / "certificate.pem").read_bytes()
        assert phone.post("/sign-in/code/", code=re.search(PAIRING_CODE, second)[0]) == 200
        server.restart()
        assert (phone.is_in(), Phone(server).is_in()) == (True, False)
        assert (home / "certificate.pem").read_bytes() == certificate


def test_a_backup_holds_no_sign_in_and_a_restore_changes_none(home, tmp_path):
    with Server(home) as server:
        before = Browser(server).follow(server.link)
        secrets = [each.value for each in before.cookies.values() if "session" in each.key]
        server.run("backup", tmp_path / "saved.zip")
        with ZipFile(tmp_path / "saved.zip") as backup:
            content = b"".join(map(backup.read, backup.namelist()))
        assert [secret.encode() in content for secret in secrets] == [False]
        assert b'CREATE TABLE "desktop_access"' not in content
        after = Browser(server).follow(server.link)
        assert after.post("/settings/access/sign-out/") == 200
        assert server.run("restore", tmp_path / "saved.zip", "--yes").returncode == 0
        assert (before.is_in(), after.is_in()) == (False, True)


def test_the_way_back_from_damaged_data_needs_the_passphrase(home):
    server = Server(home)
    server.unseen, server.environment["BROWSER"] = (), f'"{sys.executable}" -c pass %s'
    (home / "goodguess.sqlite3").write_text("not a database")
    assert server.run("passphrase", "--remove").returncode == 0
    with server:
        assert Browser(server).ask("GET", "/settings/")[0] == 302
        owner = Browser(server).follow(server.link)
        assert owner.post("/settings/access/passphrase/", new=WORDS, again=WORDS) == 200
        other = Browser(server).follow(server.link)
        assert other.post("/settings/backups/afresh/") == 401
        assert other.post("/sign-in/passphrase/", passphrase=WORDS) == 200
        assert "Your data cannot be opened" in other.ask("GET", "/settings/")[1]


def test_the_passphrase_and_the_phones_of_0_1_0_carry_over(home):
    def device(until):
        return {
            "name": "iPhone",
            "address": "192.0.2.7",
            "owner": False,
            "since": 1,
            "until": until,
        }

    hashed = hashlib.scrypt(WORDS.encode(), salt=b"5a17", n=2**14, r=8, p=5).hex()
    tokens = {"paired": time.time() + 1000, "expired": time.time() - 1}
    devices = {hashlib.sha256(x.encode()).hexdigest(): device(int(tokens[x])) for x in tokens}
    old = {"lan": True, "passphrase": f"5a17${hashed}", "devices": devices, "codes": {}}
    (home / "access.json").write_text(json.dumps(old))
    with Server(home) as server:
        owner = Browser(server)
        assert owner.post("/sign-in/passphrase/", passphrase=WORDS) == 200
        assert owner.ask("GET", "/settings/access/")[1].count("iPhone") == 1
        phone, copy = (Phone(server, "goodguess_device=paired") for _ in range(2))
        assert "This device is paired" in phone.ask("GET", "/settings/access/")[1]
        assert (phone.is_in(), copy.is_in()) == (True, False)
        assert phone.cookies["goodguess_device"]["max-age"] == "0"
        assert not Phone(server, "goodguess_device=expired").is_in()
    assert not (home / "access.json").exists()


def test_large_bodies_are_refused_unread_and_the_sender_hears_why(home):
    with Server(home) as server:
        browser, eight = Browser(server).follow(server.link), bytes(8 * 2**20)
        # No body follows these headers, so a server that waited for one would never answer.
        for url, size in (("/bulls/guess/", 3_000_000), (UPLOAD, 3_000_000_000)):
            assert browser.ask("POST", url, **{"Content-Length": str(size)})[0] == 413
        assert Browser(server).ask("POST", UPLOAD, **{"Content-Length": "2000000000"})[0] == 401
        foreign = {"Content-Length": "1000000", "Origin": "http://127.0.0.1:1"}
        assert browser.ask("POST", UPLOAD, **foreign)[0] == 403
        for body in (eight, iter([eight])):  # The second goes in chunks, with no stated length.
            status, text = browser.ask("POST", "/bulls/guess/", body)
            assert (status, "2.5 MB" in json.loads(text)["error"]) == (413, True)
        small = iter([b'{"width": 9, "height": 9, ', b'"mines": 10}'])
        assert browser.ask("POST", "/mines/games/", small)[0] == 200
        assert browser.ask("GET", "/", Padding="x" * 70_000)[0] == 431


def test_a_thousand_silent_or_slow_connections_hold_nobody_up(home):
    resource = pytest.importorskip("resource")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    slow = b"POST /mines/games/ HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 50\r\n\r\n{"
    with ExitStack() as stack:
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, (soft, hard))
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard))  # As on a Mac.
        server = stack.enter_context(Server(home, options=("--lan",)))
        resource.setrlimit(resource.RLIMIT_NOFILE, (2048, hard))
        secure = https_port(server)
        for port, sent in [(server.port, b""), (server.port, slow), (secure, b"")] * 400:
            stack.enter_context(socket.create_connection(("127.0.0.1", port))).sendall(sent)
        assert Browser(server).follow(server.link).is_in()
        assert Phone(server).ask("GET", "/sign-in/")[0] == 200


@pytest.mark.parametrize("name", ["access.json", "access.sqlite3"])
def test_an_unreadable_access_file_lets_nobody_in_until_it_is_reset(home, goodguess, name):
    (home / name).write_text("{ neither JSON nor a database")
    result = goodguess("--no-browser", "--port", 0)
    assert (result.returncode, name in result.stderr) == (2, True)
    assert goodguess("passphrase", "--remove").returncode == 0
