"""The ports: HTTP for this computer and, while phones are allowed, HTTPS for the network."""

import socket
import threading
import time
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from pathlib import Path

import uvicorn
from django.conf import settings
from django.db import DatabaseError, connection
from django.utils.module_loading import import_string

from goodguess.text import cause_of
from goodguess.web.desktop.addresses import LOOPBACK
from goodguess.web.desktop.group_commit import GroupCommits
from goodguess.web.desktop.running import StudentPorts, run
from goodguess.web.desktop.sources import STUDENTS_HEADER
from goodguess.web.shared import reach
from goodguess.web.shared.dispatch import Dispatcher, Event, Receive, Send
from goodguess.web.shared.serving import (
    FINISH_SECONDS,
    UVICORN_OPTIONS,
    allow_many_connections,
    bind,
)

EVERYWHERE = "0.0.0.0"

Application = Callable[[Event, Receive, Send], Awaitable[None]]


def ports_from(first: int) -> list[int]:
    """That port, the next few, and then any."""
    return [*range(first, min(first + 20, 2**16)), 0]


class Listener:
    """One uvicorn server, on a thread of its own."""

    def __init__(
        self, dispatcher: Application, listening: socket.socket, certificate: Path | None = None
    ) -> None:
        config = uvicorn.Config(
            dispatcher,
            ssl_certfile=certificate,
            interface="asgi3",
            workers=1,
            proxy_headers=False,
            **UVICORN_OPTIONS,
        )
        config.load()  # Here, so that the caller hears of a certificate that cannot be used.
        self._socket, self._server = listening, uvicorn.Server(config)
        self.thread = threading.Thread(target=self._server.run, args=[[listening]], daemon=True)
        self.thread.start()

    def is_open(self) -> bool:
        return self._socket.fileno() != -1 and self.thread.is_alive()

    def close(self) -> None:
        """Free the port. The requests in hand go on to their end."""
        self._server.should_exit = True
        while self.is_open():
            time.sleep(0.005)
        self._socket.close()


class Listeners:
    def __init__(self, loopback: socket.socket) -> None:
        allow_many_connections()
        application = import_string(settings.WSGI_APPLICATION)
        self._dispatcher = Dispatcher(application, express_pool=GroupCommits())
        self._open = [Listener(self._dispatcher, loopback)]
        self.students = StudentListeners(self._dispatcher)
        self._on_network = False
        self._lock = threading.Lock()

    def follow_switch(self) -> None:
        """Listen on the network, or on loopback alone, at the same port."""
        with self._lock, suppress(DatabaseError):
            wanted = run.on_network()
            # On Windows, asyncio closes a port if a client resets its connection too early.
            settled = wanted == self._on_network and all(map(Listener.is_open, self._open))
            if settled or run.stopping.is_set():
                return
            self._close()
            self._on_network, run.problem = wanted, ""
            try:
                if wanted:
                    self._open_network()
            except OSError as error:
                run.problem = str(cause_of(error))
                self._close()
            if not self._open:
                self._open = [Listener(self._dispatcher, bind(LOOPBACK, [run.port]))]

    def finish(self) -> None:
        """Stop listening, and give the requests in hand a few seconds."""
        with self._lock:
            threads = [listener.thread for listener in self._open]
            self._close()
        self.students.close()
        for thread in threads:
            thread.join(FINISH_SECONDS + 1)

    def _open_network(self) -> None:
        from goodguess.web.desktop import certificate  # cryptography is slow to import.

        file, run.fingerprint = certificate.prepare()
        self._open.append(Listener(self._dispatcher, bind(EVERYWHERE, [run.port])))
        secure = bind(EVERYWHERE, ports_from(run.port + 1))
        run.https_port = secure.getsockname()[1]
        self._open.append(Listener(self._dispatcher, secure, file))

    def _close(self) -> None:
        while self._open:
            self._open.pop().close()


class StudentListeners:
    """HTTP and HTTPS for students' phones. The guard lets only their pages through."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self._open: list[Listener] = []
        self._lock = threading.Lock()

    def open(self) -> None:
        from goodguess.web.desktop import certificate

        with self._lock:
            settled = self._open and all(map(Listener.is_open, self._open))
            if settled or run.stopping.is_set():
                return
            self._close()
            try:
                file, run.fingerprint = certificate.prepare()
                run.students.http = self._listen(None)
                run.students.https = self._listen(file)
            except OSError as error:
                self._close()
                run.students.problem = str(cause_of(error))

    def close_unless_needed(self) -> None:
        with self._lock:
            if self._open and not _students_are_expected():
                self._close()

    def resume(self) -> None:
        """A restart in the middle of a check-in carries it on."""
        if not run.public_url and _students_are_expected():
            self.open()

    def close(self) -> None:
        with self._lock:
            self._close()

    async def _answer(self, scope: Event, receive: Receive, send: Send) -> None:
        """A connection can outlast its port, so each request says that it came this way."""
        headers = [*scope["headers"], (STUDENTS_HEADER.encode(), b"1")]
        await self._dispatcher(scope | {"headers": headers}, receive, send)

    def _listen(self, certificate: Path | None) -> int:
        # The port after the app's own is for the teacher's phone.
        listening = bind(EVERYWHERE, ports_from(run.port + 2))
        self._open.append(Listener(self._answer, listening, certificate))
        return int(listening.getsockname()[1])

    def _close(self) -> None:
        while self._open:
            self._open.pop().close()
        run.students = StudentPorts()


def _students_are_expected() -> bool:
    with closing(connection), suppress(DatabaseError):
        return reach.is_needed()
    return False
