"""Waitress, taught to move between loopback and the network, and to let marks go first."""

import os
import socket
import sys
import threading
import time
from typing import Any, cast

from django.core.handlers.wsgi import WSGIHandler
from waitress import wasyncore
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher

from goodguess.web.desktop import state
from goodguess.web.desktop.connections import LOOPBACK, READ_BYTES, SEND_BYTES, Channel
from goodguess.web.desktop.running import run
from goodguess.web.shared.route_rules import rules_at

EVERYWHERE = "0.0.0.0"
THREADS = 16  # Eight of them may be waiting for the engines.
CONNECTIONS = 400
HEADER_BYTES = 64 * 1024
# How long a thread that is busy in Python may keep the others waiting, at each of their turns.
SWITCH_SECONDS = 0.0002
TICK_SECONDS = 0.25


class Doorway:
    def __init__(self, listener: socket.socket) -> None:
        self._channels: dict[int, Any] = {}
        server = create_server(
            WSGIHandler(),
            map=self._channels,
            sockets=[listener],
            threads=THREADS,
            recv_bytes=READ_BYTES,
            max_request_header_size=HEADER_BYTES,
            max_request_body_size=sys.maxsize,
            connection_limit=CONNECTIONS,
            ident="Goodguess",
        )
        self._server = cast(Any, server)  # Its stubs are wrong about the trigger and the socket.
        self._server.channel_class = Channel
        self._server.adj.send_bytes = SEND_BYTES
        self._express = self._server.express = ThreadedTaskDispatcher()
        self._express.set_thread_count(1)
        self._server.add_task = self._dispatch
        self._host = LOOPBACK
        sys.setswitchinterval(SWITCH_SECONDS)

    def serve(self) -> None:
        """Answer until told to stop. A command may turn the switch, so it is looked at often."""
        while not run.stopping.is_set():
            until = time.monotonic() + TICK_SECONDS
            while time.monotonic() < until:
                wasyncore.loop(timeout=TICK_SECONDS, map=self._channels, count=1)
            self.follow_switch()

    def close(self) -> None:
        """Let the requests in hand finish."""
        self._express.shutdown()
        self._server.task_dispatcher.shutdown()

    def follow_switch(self) -> None:
        """Listen on the network or on loopback alone, at the same port. Open connections stay."""
        host = EVERYWHERE if run.on_network(state.current()) else LOOPBACK
        if host == self._host:
            return
        server, self._host, run.problem = self._server, host, ""
        server.del_channel()
        server.socket.close()
        try:
            listener = socket.create_server((host, run.port))
        except OSError as error:
            run.problem = os.strerror(error.errno or 0)
            listener = socket.create_server((LOOPBACK, run.port))
        listener.setblocking(False)
        server.set_socket(listener)
        server.accept_connections()

    def follow_switch_from_view(self) -> None:
        done = threading.Event()
        self._server.trigger.pull_trigger(self.follow_switch)
        self._server.trigger.pull_trigger(done.set)
        done.wait(10)

    def _dispatch(self, channel: Any) -> None:
        request = channel.requests[0]
        express = not request.error and rules_at(request.path).express
        (self._express if express else self._server.task_dispatcher).add_task(channel)
