"""One connection to waitress: what is read from it, and when.

Waitress stores a whole body before Django hears of it. Here a body that the guard would refuse is
never stored: the request goes on without it, and the guard words the refusal.
"""

import io
import socket
import sys
import time
from contextlib import suppress
from typing import Any

from django.core.handlers.wsgi import WSGIRequest
from waitress import wasyncore
from waitress.adjustments import Adjustments
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.task import ErrorTask, ThreadedTaskDispatcher

from goodguess.web.desktop import guard
from goodguess.web.shared.middleware import SAFETY_HEADERS

LOOPBACK = "127.0.0.1"
CONNECTIONS_A_DEVICE = 100
READ_BYTES = 256 * 1024  # Each read costs a look at every connection, so uploads take few.
SEND_BYTES = 16 * 1024  # A smaller answer goes in one piece, with its headers.
DRAIN_SECONDS = 5


class _Request(HTTPRequestParser):
    headers: dict[str, str]
    path: str

    def __init__(self, adjustments: Adjustments, channel: "Channel") -> None:
        super().__init__(adjustments)
        self._channel = channel
        self._largest = 0

    def received(self, data: bytes) -> int:
        consumed = super().received(data)
        # A chunked body states no length, and is counted as it comes.
        size = max(self.content_length, self.body_bytes_received)
        if self.error or size <= guard.STRANGERS_BYTES:
            return consumed
        self._largest = self._largest or guard.largest_body(self._without_body())
        if size <= self._largest:
            return consumed
        self.close()
        self.body_rcv, self.completed, self.expect_continue = None, True, False
        # Too large for any route, so that it is refused even if the client has since signed in.
        self.headers.update(CONTENT_LENGTH=str(sys.maxsize), CONNECTION="close")
        self._channel.cut_short = True
        return len(data)

    def _without_body(self) -> WSGIRequest:
        environ: dict[str, object] = {f"HTTP_{name}": text for name, text in self.headers.items()}
        environ |= {
            "REQUEST_METHOD": self.command,
            "PATH_INFO": self.path,
            "REMOTE_ADDR": self._channel.addr[0],
            "SERVER_NAME": "",
            "wsgi.url_scheme": "http",
            "wsgi.input": io.BytesIO(),
        }
        return WSGIRequest(environ)


class _Refusal(ErrorTask):
    """Waitress's own answer to a request that is not HTTP."""

    def execute(self) -> None:
        self.response_headers = [*SAFETY_HEADERS.items()]
        super().execute()


class Channel(HTTPChannel):
    error_task_class = _Refusal
    cut_short = False
    _map: dict[int, Any]

    def __init__(self, server: Any, *arguments: Any, **options: Any) -> None:
        self._express: ThreadedTaskDispatcher = server.express
        super().__init__(server, *arguments, **options)
        address = self.addr[0]
        alike = sum(other.addr[0] == address for other in server.active_channels.values())
        # One device must not hold every connection. A proxy on loopback speaks for many.
        self.will_close = alike > CONNECTIONS_A_DEVICE and address != LOOPBACK

    def parser_class(self, adjustments: Adjustments) -> _Request:  # type: ignore[override]
        return _Request(adjustments, self)

    def readable(self) -> bool:
        """An upload would take all the time that it is given, so it pauses while marks queue."""
        uploading = self.request and self.request.body_bytes_received > READ_BYTES
        return not (uploading and self._express.queue) and HTTPChannel.readable(self)

    def writable(self) -> bool:
        """Until a small answer is whole there is nothing to send, and the main loop would spin."""
        waiting = self.total_outbufs_len >= (SEND_BYTES if self.requests else 1)
        return waiting or self.will_close or self.close_when_flushed

    def handle_close(self) -> None:
        if self.cut_short and self.socket:
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_WR)
                _Drain(self.socket.dup(), self._map)
        super().handle_close()


class _Drain(wasyncore.dispatcher):
    """Throws away a refused body for a while. Closing at once would reset the connection, and a
    client that is still sending would never read why."""

    def __init__(self, connection: socket.socket, channels: Any) -> None:
        super().__init__(connection, channels)
        self._until = time.monotonic() + DRAIN_SECONDS

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return time.monotonic() > self._until

    def handle_read(self) -> None:
        with suppress(BlockingIOError):
            self.recv(2**20)

    def handle_write(self) -> None:
        self.close()

    def handle_close(self) -> None:
        self.close()
