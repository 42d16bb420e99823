"""Start-up time and idle memory: `python -m benchmarks.startup [--runs N]`.

Method. One start of each contender is thrown away: it sets up the environment, makes the database
and warms the file cache, so every start that counts is a second start. Then they take turns.

- Time runs from launching the command until the whole of its first page has been read over HTTP,
  by way of the link that signs in. No browser is opened. The figure is the median, with the range.
- Memory is the resident set of the server and any children, a second after the page of every game
  has been read. The figure is the highest of any run, in MB of 1,000,000 bytes.

Ours is `./start`, on a scratch data folder. The peer is the least that this stack can cost: Django
with one view and no apps, on the same server, run by the same Python. The exit status is 1 if ours
misses a target.
"""

import argparse
import os
import platform
import re
import subprocess
import sys
import tempfile
import time
from statistics import median
from typing import NamedTuple
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import psutil

from goodguess.games import GAMES
from tools.environment import PYTHON, ROOT

TARGET_SECONDS = 1.5
TARGET_MEGABYTES = 120

BARE_DJANGO = """
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.http import HttpResponse
from django.urls import re_path
import socket, uvicorn

settings.configure(ROOT_URLCONF="__main__", ALLOWED_HOSTS=["127.0.0.1"], SECRET_KEY="peer")
urlpatterns = [re_path("", lambda request: HttpResponse("Hello"))]
listener = socket.create_server(("127.0.0.1", 0))
config = uvicorn.Config(get_asgi_application(), log_level="error")
print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
uvicorn.Server(config).run([listener])
"""
CONTENDERS = {
    "Goodguess": [ROOT / "start", "--no-browser", "--port", "0"],
    "Bare Django": [PYTHON, "-c", BARE_DJANGO],
}


class Run(NamedTuple):
    seconds: float
    megabytes: float


def measure(command: list, home: str) -> Run:
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    environment = {**os.environ, "GOODGUESS_HOME": home}
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"(http://[\d.:]+/)\S*", server.stdout.readline())
            if not address:
                sys.exit(f"{command[0]} did not start.")
            opener.open(address[0]).read()
            seconds = time.perf_counter() - began
            for game in GAMES:
                opener.open(f"{address[1]}{game.route}/").read()
            time.sleep(1)
            process = psutil.Process(server.pid)
            family = [process, *process.children(recursive=True)]
            return Run(seconds, sum(member.memory_info().rss for member in family) / 1e6)
        finally:
            server.terminate()


def report(name: str, runs: list[Run]) -> Run:
    times = [run.seconds for run in runs]
    figures = Run(median(times), max(run.megabytes for run in runs))
    print(
        f"{name:12} first page {figures.seconds:.2f} s ({min(times):.2f} to {max(times):.2f}), "
        f"idle {figures.megabytes:.0f} MB"
    )
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=9)
    count = parser.parse_args().runs
    if count < 1:
        parser.error("--runs must be 1 or more")
    runs = {name: [] for name in CONTENDERS}
    with tempfile.TemporaryDirectory() as home:
        for _ in range(1 + count):
            for name, command in CONTENDERS.items():
                runs[name].append(measure(command, home))

    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, {count} runs")
    ours, _ = [report(name, measured[1:]) for name, measured in runs.items()]
    met = ours.seconds < TARGET_SECONDS and ours.megabytes < TARGET_MEGABYTES
    print(f"Targets of {TARGET_SECONDS} s and {TARGET_MEGABYTES} MB: {'met' if met else 'MISSED'}")
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
