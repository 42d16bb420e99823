"""The ASGI application that uvicorn calls. It runs Django's WSGI application on threads.

A request gets a thread only when a small body has come whole, and gives it up before the answer is
sent, so slow clients hold none. A large body is read as the view asks for it, so one that the guard
refuses is never stored. Django's own ASGI handler stores every body first. a2wsgi holds a thread
until the answer is sent, and goes back and forth between threads several times for each.
"""

import asyncio
import io
import sys
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from goodguess import workers
from goodguess.web.shared.route_rules import rules_at

THREADS = 16  # Eight of them may be waiting for the engines.
HEADER_BYTES = 64 * 1024
SMALL_BYTES = 64 * 1024
PIECE_BYTES = 256 * 1024
SILENT_SECONDS = 60
# After a mark or click that took this long, heavy requests wait for a calm spell, within reason.
LATE_SECONDS, CALM_SECONDS, HELD_SECONDS = 0.05, 0.5, 1.0

Event = dict[str, Any]
Receive = Callable[[], Awaitable[Event]]
Send = Callable[[Event], Awaitable[None]]


class Dispatcher:
    _calm_from = 0.0  # A process's dispatchers share its cores, and so this too.

    def __init__(
        self,
        application: Any,
        threads: int = THREADS,
        express: int = 1,
        express_pool: ThreadPoolExecutor | None = None,
    ) -> None:
        self._application = application
        self._ordinary = ThreadPoolExecutor(threads)
        self._express = express_pool or ThreadPoolExecutor(express)
        self._express_threads, self._express_in_hand = express, set[object]()

    async def __call__(self, scope: Event, receive: Receive, send: Send) -> None:
        if sum(len(name) + len(value) for name, value in scope["headers"]) > HEADER_BYTES:
            await send({"type": "http.response.start", "status": 431})
            await send({"type": "http.response.body"})
            return
        loop, environ, threads = asyncio.get_running_loop(), _environ(scope), self._ordinary
        if (rules := rules_at(scope["path"])).heavy:
            await self._await_calm()
        if int(environ.get("CONTENT_LENGTH", 0)) > SMALL_BYTES:
            environ["wsgi.input"] = io.BufferedReader(_LargeBody(receive, loop, self._give_way))
        else:
            body, more = b"", True
            while more and len(body) <= SMALL_BYTES:
                event = await _in_time(receive)
                if event["type"] == "http.disconnect":
                    return
                body, more = body + event["body"], event["more_body"]
            # Django needs a length. A large body that stated none is refused as too large.
            environ["CONTENT_LENGTH"] = str(sys.maxsize if more else len(body))
            environ["wsgi.input"] = io.BytesIO(body)
            if rules.express:
                threads = self._express
                workers.hurry()
        began = time.monotonic()
        answering = loop.run_in_executor(threads, _Answer, self._application, environ)
        if threads is self._express:
            self._express_in_hand.add(answering)
            answering.add_done_callback(self._express_in_hand.discard)
        answer = await answering
        if threads is self._express and time.monotonic() - began > LATE_SECONDS:
            Dispatcher._calm_from = time.monotonic() + CALM_SECONDS
        await send(answer.start)
        await send(answer.piece)
        while answer.piece["more_body"]:
            await loop.run_in_executor(self._ordinary, answer.read_on)
            await send(answer.piece)

    def is_behind(self) -> bool:
        """Whether marks or clicks are waiting for a thread."""
        return len(self._express_in_hand) > self._express_threads

    async def _await_calm(self) -> None:
        latest = time.monotonic() + HELD_SECONDS
        while (rest := min(self._calm_from, latest) - time.monotonic()) > 0:
            await asyncio.sleep(rest)

    def _give_way(self) -> None:
        """An upload would take all the time that it is given, so it pauses while marks queue."""
        while self.is_behind():
            time.sleep(0.005)


class _Answer:
    """Calls the application. Holds the ASGI events of its headers and of its body's next piece."""

    def __init__(self, application: Any, environ: Event) -> None:
        if (body := environ["wsgi.input"]).seekable():  # An express request may be run again.
            body.seek(0)
        self._response = application(environ, self._start_response)
        self._chunks = iter(self._response)
        self.read_on()

    def read_on(self) -> None:
        body, more = bytearray(), False
        for chunk in self._chunks:
            body += chunk
            if more := len(body) >= PIECE_BYTES:
                break
        else:
            self._response.close()
        self.piece = {"type": "http.response.body", "body": bytes(body), "more_body": more}

    def _start_response(self, status: str, headers: list[tuple[str, str]]) -> None:
        self.start = {
            "type": "http.response.start",
            "status": int(status[:3]),
            "headers": [(name.encode(), text.strip().encode("latin-1")) for name, text in headers],
        }


class _LargeBody(io.RawIOBase):
    def __init__(
        self, receive: Receive, loop: asyncio.AbstractEventLoop, give_way: Callable[[], None]
    ) -> None:
        self._receive, self._loop, self._give_way = receive, loop, give_way
        self._unread, self._more = io.BytesIO(), True

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not (size := self._unread.readinto(buffer)) and self._more:
            self._give_way()
            event = asyncio.run_coroutine_threadsafe(_in_time(self._receive), self._loop).result()
            self._unread = io.BytesIO(event.get("body", b""))
            self._more = event.get("more_body", False)
        return size


async def _in_time(receive: Receive) -> Event:
    try:
        async with asyncio.timeout(SILENT_SECONDS):
            return await receive()
    except TimeoutError:
        return {"type": "http.disconnect"}


def _environ(scope: Event) -> Event:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "REMOTE_ADDR": (scope["client"] or [""])[0],
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "wsgi.url_scheme": scope["scheme"],
    }
    for name, value in scope["headers"]:
        if b"_" not in name:  # It would pass for the header that has a hyphen there.
            key = name.decode("latin-1").upper().replace("-", "_")
            key = key if key in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{key}"
            text = value.decode("latin-1")
            environ[key] = f"{environ[key]},{text}" if key in environ else text
    return environ
