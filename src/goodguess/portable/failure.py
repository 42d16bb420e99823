"""After a double click nobody reads the console, so a failure is shown in the browser."""

import io
import secrets
import sys
import threading
import traceback
import webbrowser
from collections import deque
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import TextIO

from goodguess.text import catalogue, t

BROWSER_SECONDS = 90

_FAILURE_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<style>
  body {{ font: 1.1rem/1.6 system-ui, sans-serif; max-width: 44rem; margin: 15vh auto; }}
  main {{ padding: 0 1.5rem; }}
  #cause {{ white-space: pre-wrap; overflow-wrap: anywhere; }}
  #cause {{ padding-left: 1rem; border-left: 4px solid; }}
</style>
<main><h1>{title}</h1><p id="cause">{cause}</p><p>{advice}</p></main>
"""


def run_unwatched(command: Callable[[], None]) -> None:
    """Run the command. If it fails, show what it said on stderr."""
    sys.stdin = io.StringIO()  # Nobody would answer a question.
    complaints = _Overheard(sys.stderr)
    try:
        with redirect_stderr(complaints):
            command()
    except SystemExit as ending:
        if ending.code and complaints.latest:
            _show_failure("".join(complaints.latest))
        raise
    except Exception:
        _show_failure(traceback.format_exc())
        raise


class _Overheard(io.TextIOBase):
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.latest: deque[str] = deque(maxlen=40)

    def write(self, text: str) -> int:
        self.latest.append(text)
        with suppress(OSError):
            print(text, end="", file=self._stream, flush=True)
        return len(text)


def _show_failure(cause: str) -> None:
    page = _FAILURE_PAGE.format(
        language=catalogue.language(),
        title=t("Goodguess could not start"),
        cause=escape(cause.strip()),
        advice=t("READ ME.txt, beside the program, lists the usual remedies."),
    )
    _hand_to_the_browser(page.encode(errors="replace"))


def _hand_to_the_browser(page: bytes) -> None:
    """From memory: the disk may be the trouble, and a sandboxed browser cannot read every file."""
    shown = threading.Event()
    secret = f"/{secrets.token_urlsafe()}"

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path != secret:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Length", str(len(page)))
            self.end_headers()
            self.wfile.write(page)
            shown.set()

        def log_message(self, *_: object) -> None:
            """The console has the cause already."""

    def open_browser(address: str) -> None:
        if not webbrowser.open(address):
            shown.set()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        address = f"http://127.0.0.1:{server.server_port}{secret}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        threading.Thread(target=open_browser, args=[address], daemon=True).start()
        shown.wait(BROWSER_SECONDS)
        server.shutdown()
