"""The ASGI application that uvicorn calls. It chooses the threads on which Django answers.

A request gets a thread only when a small body has come whole, so slow clients hold none. A large
body is read as the view asks for it, so one that the guard refuses is never stored.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from typing import Any

from a2wsgi import WSGIMiddleware

from goodguess.web.shared.route_rules import rules_at

THREADS = 16  # Eight of them may be waiting for the engines.
HEADER_BYTES = 64 * 1024
SMALL_BYTES = 64 * 1024
SILENT_SECONDS = 60

Event = dict[str, Any]
Receive = Callable[[], Awaitable[Event]]
Send = Callable[[Event], Awaitable[None]]


class Dispatcher:
    def __init__(self, application: Any) -> None:
        self._ordinary: Any = WSGIMiddleware(application, workers=THREADS)
        self._express: Any = WSGIMiddleware(application, workers=1)

    async def __call__(self, scope: Event, receive: Receive, send: Send) -> None:
        async def receive_in_time() -> Event:
            try:
                async with asyncio.timeout(SILENT_SECONDS):
                    return await receive()
            except TimeoutError:
                return {"type": "http.disconnect"}

        if sum(len(name) + len(value) for name, value in scope["headers"]) > HEADER_BYTES:
            await send({"type": "http.response.start", "status": 431})
            await send({"type": "http.response.body"})
            return
        headers = dict(scope["headers"])
        chunked = b"transfer-encoding" in headers
        if not chunked and int(headers.get(b"content-length", 0)) > SMALL_BYTES:
            await self._ordinary(scope, receive_in_time, send)
            return
        body, more = b"", True
        while more and len(body) <= SMALL_BYTES:
            event = await receive_in_time()
            if event["type"] == "http.disconnect":
                return
            body, more = body + event["body"], event["more_body"]
        if chunked:
            # Django needs a length. A large body that states none is refused as too large.
            length = str(sys.maxsize if more else len(body)).encode()
            others = [each for each in scope["headers"] if each[0] != b"content-length"]
            scope = scope | {"headers": [*others, (b"content-length", length)]}

        async def receive_whole() -> Event:
            return {"type": "http.request", "body": body}

        threads = self._express if rules_at(scope["path"]).express else self._ordinary
        await threads(scope, receive_whole, send)
