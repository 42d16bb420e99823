"""`serve --school`: a parent that keeps house, and worker processes that answer."""

import os
import socket
import threading
import webbrowser
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import uvicorn
from django.db import connection
from uvicorn.supervisors import Multiprocess

from goodguess import garbage
from goodguess.text import BadInput, cause_of, t
from goodguess.web.school import environment, logs, store
from goodguess.web.shared.serving import DEFAULT_PORT, UVICORN_OPTIONS, allow_many_connections, bind


def serve(
    public_url: str, host: str, port: int | None, workers: int | None, proxy: str, *, browser: bool
) -> None:
    if os.environ.get("GOODGUESS_DEBUG") == "1":
        raise BadInput("GOODGUESS_DEBUG would show students’ data in error pages. Unset it.")
    host, proxies = host or "127.0.0.1", environment.proxies(proxy)
    origin = environment.public_origin(public_url or "http://127.0.0.1", host)
    on_trial = origin.startswith("http:")
    if port is None:
        port = (on_trial and urlsplit(origin).port) or DEFAULT_PORT
    listening = _bind(host, port)
    if not public_url:
        origin = f"http://127.0.0.1:{listening.getsockname()[1]}"
    os.environ["GOODGUESS_PUBLIC_URL"] = origin
    store.open_school()
    logs.catch_everything()
    from goodguess.web.school import housekeeping, people  # Models need the settings first.

    lines = [t("Goodguess is running at {address} (Ctrl-C stops it)", address=origin)]
    if not people.everyone().exists():
        lines.append(t("To become its administrator, open {link}", link=people.set_up_link()))
    connection.close()

    def announce_and_keep_house() -> None:
        _wait_for_answer(listening)
        print("\n".join(lines), flush=True)
        if browser and on_trial:
            threading.Thread(target=webbrowser.open, args=[origin], daemon=True).start()
        housekeeping.for_ever()

    threading.Thread(target=announce_and_keep_house, daemon=True).start()
    garbage.settle_to_serve()
    allow_many_connections()
    config = uvicorn.Config(
        "goodguess.web.school.worker:start",
        factory=True,
        workers=workers or min(4, max(2, os.cpu_count() or 2)),
        forwarded_allow_ips=proxies,
        timeout_worker_healthcheck=60,  # A busy machine is no reason to kill a worker.
        **UVICORN_OPTIONS,
    )
    Multiprocess(config, sockets=[listening]).run()


def _bind(host: str, port: int) -> socket.socket:
    try:
        return bind(host, [port])
    except OSError as error:
        raise BadInput(
            "Goodguess cannot listen on {host}, port {port}: {cause}.",
            host=host,
            port=port,
            cause=cause_of(error),
        ) from None


def _wait_for_answer(listening: socket.socket) -> None:
    """The port is open already, so this request waits there for the first worker."""
    host, port = listening.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    with closing(HTTPConnection(host, port)) as asking:
        asking.request("GET", "/healthz")
        asking.getresponse()
