"""One client's connection. uvicorn's quick parser would wait for headers of any size, for ever."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from goodguess.web.shared import dispatch

# Headers a little over the dispatcher's limit are read to their end, so that its refusal arrives.
_MOST_BYTES = 2 * dispatch.HEADER_BYTES
IDLE_SECONDS = 120


class Connection(HttpToolsProtocol):
    _deadline: asyncio.TimerHandle | None = None
    _unparsed = 0  # Bytes that have come since the last whole headers, or piece of a body.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wire = transport
        self._await_headers()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unparsed += len(data)
        super().data_received(data)
        if self._unparsed > _MOST_BYTES:
            self._wire.abort()
        elif self._unparsed:
            self._await_headers()

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._stop_waiting()
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._stop_waiting()
        super().on_message_complete()

    def _await_headers(self) -> None:
        if not self._deadline:
            self._deadline = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._wire.abort)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline, self._unparsed = None, 0
