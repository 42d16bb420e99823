"""Talks to a real server as a page does, but with no browser. For tests and benchmarks."""

import json
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from uuid import uuid4

from tools.server import Server

TOKEN = "t" * 32


class Client:
    """It is signed in, and keeps one connection open, as a browser does."""

    def __init__(self, server: Server) -> None:
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=120)
        cookies = server.cookies() | {"goodguess_csrf": TOKEN}
        self.cookie = "; ".join(f"{name}={value}" for name, value in cookies.items())

    def request(self, path: str, *body: bytes, kind: str = "application/json") -> tuple[int, str]:
        """The status and the text of the answer. With a body, it is a POST."""
        headers = {"Content-Type": kind, "Cookie": self.cookie, "X-CSRFToken": TOKEN}
        headers["Content-Length"] = str(sum(map(len, body)))
        self.connection.request("POST" if body else "GET", path, body, headers)
        response = self.connection.getresponse()
        return response.status, response.read().decode()

    def post(self, path: str, /, **body: object) -> Any:
        return _answer(*self.request(path, json.dumps(body).encode()))

    def upload(self, path: str, file: Path) -> Any:
        edge = uuid4().hex
        part = f"--{edge}\r\nContent-Disposition: form-data; name="
        head = f'{part}"path"\r\n\r\n{file.name}\r\n{part}"file"; filename="file"\r\n\r\n'
        body = head.encode(), file.read_bytes(), f"\r\n--{edge}--\r\n".encode()
        return _answer(*self.request(path, *body, kind=f"multipart/form-data; boundary={edge}"))


def _answer(status: int, text: str) -> Any:
    if status >= 300:
        raise RuntimeError(f"{status}: {text}")
    return json.loads(text)
