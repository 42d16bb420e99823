"""A hall checks in: `python -m benchmarks.check_in [--phones 1000] [--only laptop|school]`.

Method. A class has one student for each phone. The phones come from one address, at random moments
in `--seconds`, and every request has a new connection. Each scans the link that the projector then
shows, fetches the page's files and sends its number. In a second lesson the same phones only scan.
A scan's time runs from when it was due. The projector asks for its count as often as the page does,
and is behind by the time from a phone's answer to the first count that could include it.

The laptop is the default server, through its students' port. The school has two workers and a
PostgreSQL cluster with durable commits. Servers, database and phones share one machine, and talk
over loopback. The exit status is 1 if a target is missed.
"""

import argparse
import json
import re
import statistics
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from http.cookies import SimpleCookie
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import urlencode, urlsplit

from tools import postgres
from tools.client import Client
from tools.school import PASSWORD, SchoolServer, Teacher
from tools.server import Server

ASK_SECONDS = 0.6
TARGET_SECONDS, TARGET_MS, TARGET_BEHIND, TARGET_BYTES = 60, 300, 2, 30_000
MARKS = """SELECT count(*), count(DISTINCT attendance_id) FROM classroom_mark
    WHERE attendance_id IN (SELECT id FROM classroom_attendance WHERE status = 'P'
        AND lesson_id = (SELECT max(id) FROM classroom_lesson))"""


@dataclass
class Run:
    link: str = ""
    times: list[float] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    answered: list[float] = field(default_factory=list)
    counts: list[tuple[float, int]] = field(default_factory=list)

    def behind(self) -> float:
        def shown(nth: int) -> float:
            return next((when for when, count in self.counts if count >= nth), float("inf"))

        lags = (shown(nth) - when for nth, when in enumerate(sorted(self.answered), 1))
        return max(lags, default=float("inf"))


class Phone:
    def __init__(self, number: str) -> None:
        self._number, self._cookies, self.received = number, SimpleCookie(), 0

    def check_in(self, run: Run, due: float) -> None:
        time.sleep(max(0, due - time.perf_counter()))
        link, is_new = urlsplit(run.link), not self._cookies
        self._port = link.port
        try:
            page = self._ask(run, link.path, since=due)
            if is_new:
                for file in re.findall(r'href="(/static/.+?)"', page):
                    self._ask(run, file)
                action, key = re.search(r'action="(.+?)">\s*<.*?value="(\w+)"', page).groups()
                page = self._ask(run, action, urlencode({"phone": key, "who": self._number}))
            if "You are checked in" not in page:
                raise HTTPException("not checked in")
            run.answered.append(time.perf_counter())
        except (OSError, HTTPException) as error:
            run.refused.append(repr(error))

    def _ask(self, run: Run, path: str, form: str | None = None, since: float = 0) -> str:
        since = since or time.perf_counter()
        headers = {
            "Cookie": "; ".join(f"{name}={x.coded_value}" for name, x in self._cookies.items()),
            "Content-Type": "application/x-www-form-urlencoded",
        }
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=60)) as connection:
            connection.request("POST" if form else "GET", path, form, headers)
            response = connection.getresponse()
            body = response.read()
        run.times.append(1000 * (time.perf_counter() - since))
        self.received += len(body) + len(response.headers.as_bytes())
        if response.status != 200:
            raise HTTPException(response.status)
        for cookie in response.headers.get_all("Set-Cookie", []):
            self._cookies.load(cookie)
        return body.decode()


def watch(teacher: Client, url: str, run: Run) -> None:
    state = json.loads(teacher.request(f"{url}news/")[1])
    run.link = state["link"]
    run.counts.append((time.perf_counter(), state["checked_in"]))


def lesson(teacher: Client, phones: list[Phone], seconds: float, rng: Random) -> tuple[Run, float]:
    """Also gives the time from the start until the last phone was in."""
    url, run = teacher.post("/classes/1/check-in/start/")["redirect"], Run()
    watch(teacher, url, run)
    over = threading.Event()

    def project() -> None:
        while not over.wait(ASK_SECONDS):
            watch(teacher, url, run)

    projector = threading.Thread(target=project)
    projector.start()
    start = time.perf_counter() + 0.5
    moments = sorted(start + rng.uniform(0, seconds) for _ in phones)
    with ThreadPoolExecutor(200) as threads:
        list(threads.map(lambda phone, due: phone.check_in(run, due), phones, moments))
    took = time.perf_counter() - start
    time.sleep(TARGET_BEHIND + ASK_SECONDS)
    over.set()
    projector.join()
    teacher.post(f"{url}close/")
    return run, took


@contextmanager
def laptop(folder: Path) -> Iterator[tuple]:
    with Server(folder) as server:
        yield Client(server), lambda: server.query(MARKS)[0]


@contextmanager
def school(folder: Path) -> Iterator[tuple]:
    import psycopg

    def stored() -> tuple:
        with psycopg.connect(url) as connection:
            return connection.execute(MARKS).fetchone()

    with postgres.Cluster(durable=True) as cluster:
        server = SchoolServer(folder, url := cluster.create("hall"), workers=2)
        server.run("account", "add", "t@school.example", "--name", "T", input=PASSWORD)
        with server:
            yield Teacher(server, "t@school.example"), stored


def measure(place, size: int, seconds: float) -> bool:
    numbers = [f"{2026_000_000 + 7 * index}" for index in range(size)]
    phones, met = [Phone(number) for number in numbers], True
    Random(1).shuffle(phones)
    with TemporaryDirectory() as folder, place(Path(folder)) as (teacher, stored):
        rows = [f"{number},Student {number}" for number in numbers]
        draft = teacher.post("/classes/import/", text="\n".join(["ID,Name", *rows]))["url"]
        teacher.post(f"{draft}read/")
        teacher.post(f"{draft}apply/", name="Hall")
        for seed, name in enumerate(["first visit", "next lesson"]):
            for phone in phones:
                phone.received = 0
            run, took = lesson(teacher, phones, seconds, Random(seed))
            p50, p95 = (statistics.quantiles(run.times, n=100)[n - 1] for n in (50, 95))
            (marks, students), most = stored(), max(phone.received for phone in phones)
            print(
                f"{place.__name__}, {name}: {students} of {size} in {took:.1f} s, {marks} marks, "
                f"{len(run.refused)} refused; p50 {p50:.0f} ms, p95 {p95:.0f} ms of "
                f"{len(run.times)}; count {run.behind():.2f} s behind; {most} bytes a phone",
                *run.refused[:3],
                flush=True,
            )
            met &= marks == students == size and not run.refused and took <= TARGET_SECONDS
            met &= p95 < TARGET_MS and run.behind() <= TARGET_BEHIND and most <= TARGET_BYTES
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--phones", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=45)
    parser.add_argument("--only", choices=["laptop", "school"])
    options = parser.parse_args()
    places = [each for each in (laptop, school) if options.only in (None, each.__name__)]
    met = [measure(place, options.phones, options.seconds) for place in places]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
