"""One of the server's processes, and how it shares its threads among teachers."""

import asyncio
import selectors
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings
from django.core.signals import request_started
from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.http import parse_cookie
from django.urls import reverse

from goodguess import garbage, workers
from goodguess.games import game_at
from goodguess.web.school import logs
from goodguess.web.shared.dispatch import Dispatcher, Event, Receive, Send
from goodguess.web.shared.route_rules import rules_at


class Lanes:
    """Games and `@heavy` views have threads apart from the classroom's, and marks from pages.

    In each lane a browser gets only some of the threads, and its further requests wait without one.
    Each thread keeps a connection to the database, so a worker has twelve at most.
    """

    def __init__(self, application: Any) -> None:
        self._classroom = Dispatcher(application, threads=4, express=3)
        self._heavy = Dispatcher(application, threads=4, express=1)
        self._turns: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()

    async def __call__(self, scope: Event, receive: Receive, send: Send) -> None:
        rules, game = rules_at(scope["path"]), game_at(scope["path"])
        heavy = rules.heavy or (game is not None and not game.private)
        lane = (_browser(scope), heavy, rules.express)
        async with self._turns.setdefault(lane, asyncio.Semaphore(1 if rules.express else 2)):
            dispatcher = self._heavy if heavy else self._classroom
            await dispatcher(scope, receive, _closing(send) if dispatcher.is_behind() else send)


def start() -> Lanes:
    workers.end_with_the_parent()
    application = get_wsgi_application()
    request_started.connect(_drop_cut_connection)
    logs.catch_everything()
    reverse("home")  # Loads every view now, so that the first page is quick.
    garbage.settle_to_serve()
    return Lanes(application)


def _drop_cut_connection(**_: object) -> None:
    """PostgreSQL says nothing to an idle connection, except when it ends it, as for a restart.

    Django's own health check would add a query to every request.
    """
    if connection.vendor == "postgresql" and connection.connection:
        with selectors.DefaultSelector() as selector:
            selector.register(connection.connection, selectors.EVENT_READ)
            if selector.select(0):
                connection.close()


def _closing(send: Send) -> Send:
    """A connection stays with the worker that accepted it, and one worker may have accepted most.

    So a worker that is behind closes it after answering, and an idler one accepts the next.
    """

    async def send_and_close(event: Event) -> None:
        event.get("headers", []).append((b"connection", b"close"))
        await send(event)

    return send_and_close


def _browser(scope: Event) -> object:
    """Without a session, each connection counts as one, since a campus may share an address."""
    cookies = parse_cookie(dict(scope["headers"]).get(b"cookie", b"").decode("latin-1"))
    return cookies.get(settings.SESSION_COOKIE_NAME) or object()
