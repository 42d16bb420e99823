"""The bridge between uvicorn and Django, with a small WSGI application in Django's place."""

import asyncio
import io
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from random import Random

import pytest
from django.urls import reverse

from goodguess.web.shared import dispatch

MOVES = "/mines/games/00000000-0000-0000-0000-000000000001/moves/"


class Echo:
    def __call__(self, environ, start_response):
        self.environ, self.thread = environ, threading.current_thread()
        start_response("200 OK", [("Set-Cookie", " a=1")])
        self.answer = io.BytesIO(environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"])))
        return self.answer


def exchange(dispatcher, pieces, *, length=None, path="/", headers=()):
    """The events that are sent back. The client falls silent after its last piece."""
    length, sent, unsent = length or sum(map(len, pieces)), [], list(pieces)
    scope = {
        "method": "POST",
        "scheme": "http",
        "path": path,
        "query_string": b"",
        "client": ("127.0.0.1", 1),
        "server": ("127.0.0.1", 2),
        "headers": [(b"content-length", str(length).encode()), *headers],
    }

    async def receive():
        if not unsent:
            await asyncio.Event().wait()
        body = unsent.pop(0)
        return {
            "type": "http.request",
            "body": body,
            "more_body": bool(unsent) or length > sum(map(len, pieces)),
        }

    async def send(event):
        sent.append(event)

    asyncio.run(dispatcher(scope, receive, send))
    return sent


@pytest.mark.parametrize("sizes", [[0], [3, 0, 4], [65_536], [65_537], [1, 0, 300_000, 400_000]])
def test_a_body_of_any_size_goes_in_and_comes_out_whole(sizes):
    echo, pieces = Echo(), [Random(size).randbytes(size) for size in sizes]
    start, *rest = exchange(dispatch.Dispatcher(echo), pieces)
    assert (start["status"], start["headers"]) == (200, [(b"Set-Cookie", b"a=1")])
    assert b"".join(event["body"] for event in rest) == b"".join(pieces)
    assert [event["more_body"] for event in rest] == [True] * (len(rest) - 1) + [False]
    assert echo.answer.closed


def test_a_client_that_falls_silent_keeps_no_thread(monkeypatch):
    monkeypatch.setattr(dispatch, "SILENT_SECONDS", 0.01)
    dispatcher = dispatch.Dispatcher(Echo())
    assert exchange(dispatcher, [b"{"], length=50) == []
    assert exchange(dispatcher, [b"cut"], length=10**6)[1]["body"] == b"cut"


def test_a_header_with_an_underscore_cannot_pass_for_another():
    echo = Echo()
    exchange(dispatch.Dispatcher(echo), [b""], headers=[(b"sec_fetch_site", b"none")])
    assert "HTTP_SEC_FETCH_SITE" not in echo.environ


def test_clicks_have_a_thread_that_nothing_else_uses():
    echo, threads = Echo(), []
    dispatcher = dispatch.Dispatcher(echo)
    for path in (MOVES, "/mines/games/", MOVES):
        exchange(dispatcher, [b"{}"], path=path)
        threads.append(echo.thread)
    assert threads[0] is threads[2] is not threads[1]


def test_an_upload_pauses_while_clicks_queue():
    release = threading.Event()

    def application(environ, start_response):
        if environ["PATH_INFO"] == MOVES:
            release.wait(60)
        return Echo()(environ, start_response)

    dispatcher = dispatch.Dispatcher(application)
    with ThreadPoolExecutor(3) as clients:
        clicks = [clients.submit(exchange, dispatcher, [b"{}"], path=MOVES) for _ in range(2)]
        while len(dispatcher._express_in_hand) < 2:
            assert not wait(clicks, timeout=0.01).done
        upload = clients.submit(exchange, dispatcher, [bytes(100_000)])
        paused = not wait([upload], timeout=0.2).done
        release.set()
    assert (paused, len(upload.result()[1]["body"])) == (True, 100_000)


@pytest.mark.parametrize(("late_seconds", "held"), [(-1, True), (60, False)])
def test_an_export_waits_after_a_late_click_but_not_for_ever(monkeypatch, late_seconds, held):
    monkeypatch.setattr(dispatch.Dispatcher, "_calm_from", 0.0)
    monkeypatch.setattr(dispatch, "LATE_SECONDS", late_seconds)
    monkeypatch.setattr(dispatch, "CALM_SECONDS", 3600)
    monkeypatch.setattr(dispatch, "HELD_SECONDS", 0.2)
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(seconds))
    dispatcher = dispatch.Dispatcher(Echo())
    for path in (MOVES, MOVES, "/"):
        exchange(dispatcher, [b"{}"], path=path)
    assert not waits
    answer = exchange(dispatcher, [b"{}"], path=reverse("classroom:export", args=[1, "register"]))
    assert (answer[0]["status"], bool(waits)) == (200, held)
