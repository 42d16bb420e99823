"""A real school's server, and a teacher who talks to it. For tests and benchmarks."""

import socket
import subprocess
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

from tools.client import TOKEN, Client
from tools.server import Server

PASSWORD = "plenty of words"


class SchoolServer(Server):
    """On SQLite, unless it is given a PostgreSQL `database`'s address."""

    def __init__(
        self, home: Path, database: str = "", options: tuple[str, ...] = (), workers: int = 1
    ) -> None:
        super().__init__(home, options=("--school", "--workers", str(workers), *options))
        self.environment["GOODGUESS_DATABASE_URL"] = database
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self) -> None:
        command = [*self.command, "serve", *self.unseen, "--port", str(self.port), *self.options]
        self.process = subprocess.Popen(
            command, env=self.environment, stdout=subprocess.PIPE, encoding="utf-8"
        )
        assert self.process.stdout
        if "running at" not in (line := self.process.stdout.readline()):
            raise RuntimeError(f"The server did not start: {line!r}")

    def cookies(self) -> dict[str, str]:
        return {}

    def connect(self, source: str = "127.0.0.1") -> HTTPConnection:
        return HTTPConnection("127.0.0.1", self.port, timeout=120, source_address=(source, 0))

    def run(self, *arguments: object, input: str = "") -> subprocess.CompletedProcess[str]:
        command = [*self.command, *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, input=input, capture_output=True, encoding="utf-8"
        )


class Teacher(Client):
    """Signed in, if given an email."""

    def __init__(self, server: SchoolServer, email: str = "", password: str = PASSWORD) -> None:
        super().__init__(server)
        if email:
            form = urlencode({"login": email, "password": password, "csrfmiddlewaretoken": TOKEN})
            headers = {"Content-Type": "application/x-www-form-urlencoded", "Cookie": self.cookie}
            self.connection.request("POST", "/accounts/login/", form, headers)
            response = self.connection.getresponse()
            response.read()
            given = (each.partition(";")[0] for each in response.headers.get_all("Set-Cookie", []))
            self.cookie += "; " + next(each for each in given if "_session=" in each)
