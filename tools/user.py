"""Someone who uses the real app on `$GOODGUESS_HOME`, in this process, so that it starts once."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from typing import Any, TextIO
from unittest.mock import patch

from django.test import Client
from lxml import html


def run(*arguments: object, stdin: str | TextIO = "") -> CompletedProcess[str]:
    """Run a `goodguess` command."""
    from goodguess.cli.main import main  # Its help is worded on import.

    argv, out, err, status = ["goodguess", *map(str, arguments)], io.StringIO(), io.StringIO(), 0
    typed = io.StringIO(stdin) if isinstance(stdin, str) else stdin
    with patch.multiple(sys, argv=argv, stdin=typed), redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as ended:
            status = ended.code or 0
    return CompletedProcess(argv, status, out.getvalue(), err.getvalue())


def output(*arguments: object, stdin: str = "") -> str:
    """What a command prints, which must succeed."""
    done = run(*arguments, stdin=stdin)
    if done.returncode:
        raise RuntimeError(f"{done.args}: {done.stderr}")
    return done.stdout


def sign_in(client: Client) -> Client:
    """Follow the link that `serve` would print. With a passphrase set, that signs nobody in."""
    from goodguess.web.desktop.running import run

    client.get("/sign-in/", {"key": run.key})
    return client


class Browser(Client):
    """Sends what the pages send."""

    def __init__(self) -> None:
        from goodguess.web.desktop.store import open_store

        open_store()
        from goodguess.web.desktop.access_store import open_access

        open_access()
        super().__init__(SERVER_NAME="127.0.0.1", headers={"Host": "127.0.0.1"})
        sign_in(self)

    def page(self, url: str) -> html.HtmlElement:
        response = self.get(url, follow=True)
        if response.status_code != 200:
            raise RuntimeError(f"{url}: {response.status_code}")
        return html.fromstring(response.text)

    def state(self, url: str) -> Any:
        """What a page's script is given to draw."""
        return json.loads(self.page(url).find(".//main//script[@type='application/json']").text)

    def send(self, url: str, /, **fields: object) -> Any:
        response = self.post(url, fields, content_type="application/json")
        if response.status_code != 200:
            raise RuntimeError(f"{url}: {response.status_code} {response.text[:300]}")
        return response.json()
