"""What is refused, what is logged, and how threads are shared."""

import asyncio
import logging
import threading

import pytest
from django.conf import settings
from django.db import IntegrityError, connection, transaction
from django.test import Client

from goodguess.web.accounts.models import User
from goodguess.web.school import logs, people, worker
from goodguess.web.shared import plain_sql
from tools import user

MARK = "/classes/lessons/1/mark/"


@pytest.mark.parametrize(
    ("options", "environment", "reason"),
    [
        ("--public-url http://school.example", {}, "Without HTTPS"),
        ("--host 0.0.0.0", {}, "Without HTTPS"),
        ("--public-url https://school.example/app", {}, "no path"),
        ("--public-url https://school.example:x", {}, "no path"),
        ("--proxy 0.0.0.0/0", {}, "fake an address"),
        ("--proxy *", {}, "IP addresses"),
        ("--lan", {}, "for a laptop"),
        ("", {"GOODGUESS_DEBUG": "1"}, "error pages"),
    ],
)
def test_an_unsafe_set_up_is_refused(options, environment, reason, monkeypatch, home):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    done = user.run("serve", "--school", *options.split())
    assert (done.returncode, reason in done.stderr, home.exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("file", "content", "command", "reason"),
    [
        ("goodguess.sqlite3", "", "account add a@b.test --name A", "a laptop’s data"),
        ("school", "postgresql", "class list", "Set GOODGUESS_DATABASE_URL"),
        ("school", "sqlite", "serve", "--school"),
        ("other", "", "account list", "holds no school"),
    ],
)
def test_a_folder_is_never_taken_for_another_kind(home, file, content, command, reason):
    home.mkdir()
    (home / file).write_text(content)
    assert reason in user.run(*command.split()).stderr
    assert [path.name for path in home.iterdir()] == [file]


def test_the_log_has_the_route_and_the_code_but_no_data(db, monkeypatch, caplog):
    student = "Ada " + "Okafor"

    def fail(key):
        try:
            with transaction.atomic():
                User.objects.bulk_create([User(email=student), User(email=student)])
        except IntegrityError as error:
            raise KeyError(student) from error

    monkeypatch.setattr(people, "may_set_up", fail)
    response = Client(raise_request_exception=False).get("/accounts/set-up/sesame/?q=Okafor")
    logging.getLogger("some.library").warning("Could not read %s", student)
    written = "\n".join(map(logs.Discreet().format, caplog.records))
    assert response.status_code == 500
    for wanted in ("500 GET /accounts/set-up/<str:key>/", "KeyError", "IntegrityError", "in fail"):
        assert wanted in written
    assert "Okafor" not in written
    assert "sesame" not in written


class Held:
    """An application that keeps the sessions called busy waiting, until it is told to finish."""

    def __init__(self):
        self.finish = threading.Event()

    def __call__(self, environ, start_response):
        if "=busy" in environ["HTTP_COOKIE"]:
            self.finish.wait(30)
        start_response("200 OK", [])
        yield b"done"


async def ask(lanes, path, session):
    """The answer's headers."""
    sent = []

    async def receive():
        return {"type": "http.request", "body": b"", "more_body": False}

    async def send(event):
        sent.append(event)

    cookie = f"{settings.SESSION_COOKIE_NAME}={session}".encode()
    scope = {"method": "GET", "path": path, "query_string": b"", "scheme": "http"}
    ends = dict.fromkeys(["client", "server"], ("127.0.0.1", 1))
    await lanes(scope | ends | {"headers": [(b"cookie", cookie)]}, receive, send)
    return dict(sent[0]["headers"])


def test_busy_teachers_leave_threads_for_anothers_roll():
    async def school_day():
        lanes, roll = worker.Lanes(held := Held()), ["/classes/lessons/1/", MARK]
        busy = [ask(lanes, path, "busy") for path in roll * 20]
        for path in ("/mines/", "/classes/import/token/read/"):
            busy += [ask(lanes, path, f"busy{n}") for n in range(20)]
        waiting = asyncio.gather(*busy)
        await asyncio.sleep(0)
        for path in roll:
            await ask(lanes, path, "other")
        assert not waiting.done()
        held.finish.set()
        await waiting

    asyncio.run(asyncio.wait_for(school_day(), 20))


def test_a_worker_that_is_behind_lets_another_take_its_connections():
    async def rush():
        lanes = worker.Lanes(held := Held())
        waiting = asyncio.gather(*(ask(lanes, MARK, f"busy{n}") for n in range(6)))
        await asyncio.sleep(0)
        held.finish.set()
        return [*await waiting, await ask(lanes, MARK, "later")]

    answers = asyncio.run(asyncio.wait_for(rush(), 20))
    assert [b"connection" in headers for headers in answers] == [False] * 4 + [True] * 2 + [False]


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite always keeps its plans")
def test_postgresql_keeps_the_plans_of_plain_queries_alone(db):
    for number in range(3):
        assert plain_sql.rows("SELECT %s + 1", number) == [(number + 1,)]
        assert not User.objects.filter(pk=-number).exists()
    kept = [sql for (sql,) in plain_sql.rows("SELECT statement FROM pg_prepared_statements")]
    assert "SELECT $1 + 1" in kept
    assert not any('FROM "accounts_user"' in sql for sql in kept)
