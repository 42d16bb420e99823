"""A whole school on PostgreSQL: `python -m benchmarks.school [--seconds 60]`.

Method. A cluster of its own, with durable commits, holds 200 teachers, 30,000 students and a
million marks (see `school_data`). The servers, the database and the clients share one machine.

Pages. One teacher's pages are asked for in turn from that school and from one a tenth of its size,
which is the peer. Each figure is the median of 15 requests.

Load. 100 teachers each mark a full roll once a second, and ask for their colleagues' marks once a
second, as the page does. A request's time runs from when it was due. All the while two more
teachers import classes with 12-megapixel photos, over and over.

Failures. The same teachers mark through two servers, and send a failed request again to the other
one, as a page behind a proxy does. After a third of the run one server is killed, and after two
thirds PostgreSQL is restarted. Every mark that was acknowledged is then looked for.

The exit status is 1 if a target is missed.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from http.client import HTTPException
from itertools import count, cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from uuid import uuid4

import psycopg

from benchmarks.importing import camera_photo, write_class
from tools import postgres
from tools.school import SchoolServer, Teacher

TEACHERS, MARKING, IMPORTING, PHOTOS = 200, 100, 2, 40
TARGET_MS, SLOWER = 200, 1.5
PAGES = """. deleted/ {course}/ {course}/quiz/ {course}/practise/ {course}/roll/
    {course}/roll/chances/ {course}/register/ {course}/export/ {course}/export/csv/
    {course}/cold-call/ {course}/groups/ {course}/seating/ {course}/settings/ lessons/{lesson}/
    students/{member}/ students/{member}/statement/ students/{member}/same-person/"""


@dataclass
class Run:
    times: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    saved: list[str] = field(default_factory=list)
    imports: int = 0


def fill(server, teachers):
    command = [sys.executable, "-m", "benchmarks.school_data", str(teachers)]
    return json.loads(subprocess.check_output(command, env=server.environment))


def browser(server, teacher):
    client = Teacher(server)
    client.cookie += f"; {teacher['cookie']}"
    return client


def compare_pages(schools):
    """Each page's milliseconds in each school."""
    clients, found = [(browser(server, one), one) for server, one in schools], {}
    for page in PAGES.split():
        times = [[] for _ in clients]
        for _ in range(16):
            for (client, keys), taken in zip(clients, times, strict=True):
                started = time.perf_counter()
                status, _ = client.request(f"/classes/{page.format(**keys)}".removesuffix("."))
                taken.append(1000 * (time.perf_counter() - started))
                assert status == 200, page
        found[page] = [statistics.median(each[1:]) for each in times]
    return found


class Page:
    """One teacher's open roll."""

    def __init__(self, servers, teacher, run):
        self._servers, self._teacher, self._run = cycle(servers), teacher, run
        self._client = browser(next(self._servers), teacher)
        start = f"/classes/{teacher['course']}/roll/full/"
        self._url = self._client.post(start, after=2**40)["redirect"]
        _, text = self._client.request(self._url)
        state = json.loads(text.partition('id="lesson"')[2].partition(">")[2].partition("</")[0])
        self._shown = {row["id"]: row["status"] for row in state["roll"]}
        self._heard = {"since": state["since"], "version": state["version"]}

    def mark(self, rng):
        place, status = rng.choice(list(self._shown)), rng.choice("PLEA")
        press = {"key": uuid4().hex, "id": place, "status": status, "was": self._shown[place]}
        body = json.dumps({"marks": [press | {"at": 0}], **self._heard}).encode()
        assert "unseen" not in self._ask("mark/", body)
        self._shown[place] = status
        self._run.saved.append(press["key"])

    def listen(self, rng):
        self._ask("news/?since={since}&version={version}".format(**self._heard))

    def _ask(self, path, *body):
        for _ in range(120):
            try:
                status, text = self._client.request(self._url + path, *body)
            except (OSError, HTTPException) as error:
                status, text = 503, repr(error)
            if status == 200:
                self._heard["since"] = (answer := json.loads(text))["since"]
                return answer
            assert status >= 500, f"{status}: {text}"
            self._run.errors.append(f"{status}: {text[:80]}")
            self._client.connection.close()
            self._client = browser(next(self._servers), self._teacher)
            time.sleep(0.5)
        raise TimeoutError("The servers did not come back.")


def take_rolls(servers, teachers, seconds, meanwhile):
    """`meanwhile(run, end)` gives the other jobs to do until the time `end`."""
    run = Run()
    pages = [Page(servers[n % 2 :] + servers[: n % 2], x, run) for n, x in enumerate(teachers)]
    start = time.perf_counter() + 0.5

    def keep_pace(page, rng):
        phase = rng.random()
        for turn in range(2 * seconds):
            due = start + phase + turn / 2
            time.sleep(max(0, due - time.perf_counter()))
            (page.listen if turn % 2 else page.mark)(rng)
            run.times.append(1000 * (time.perf_counter() - due))

    others = meanwhile(run, start + seconds)
    with ThreadPoolExecutor(len(pages) + len(others)) as threads:
        jobs = [threads.submit(keep_pace, page, Random(n)) for n, page in enumerate(pages)]
        for job in jobs + [threads.submit(other) for other in others]:
            job.result()
    return run


def keep_importing(client, photos, run, end):
    for turn in count():
        if time.perf_counter() > end:
            return
        draft = client.post("/classes/import/", name=f"Import {turn}")["url"]
        for file in photos.iterdir():
            client.upload(f"{draft}files/", file)
        client.post(f"{draft}read/")
        client.post(f"{draft}apply/", name=f"Import {turn}")
        run.imports += 1


def break_things(server, cluster, seconds):
    time.sleep(seconds / 3)
    server.stop()
    time.sleep(seconds / 3)
    cluster.stop()
    cluster.start()


def lost(url, keys):
    with psycopg.connect(url) as connection:
        sql = "SELECT count(*) FROM classroom_mark WHERE key = ANY(%s)"
        return len(keys) - connection.execute(sql, [keys]).fetchone()[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=int, default=60)
    seconds = parser.parse_args().seconds
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        cluster = stack.enter_context(postgres.Cluster(durable=True))
        url = cluster.create("large")
        large, second = (SchoolServer(folder / name, url, workers=2) for name in "ab")
        small = SchoolServer(folder / "c", cluster.create("small"), workers=2)
        teachers, few = fill(large, TEACHERS), fill(small, TEACHERS // 10)
        write_class(photos := folder / "photos", PHOTOS, camera_photo())
        stack.enter_context(large)
        with small:
            pages = compare_pages([(small, few[-1]), (large, teachers[-1])])
        print(f"{'Page':34} {'ms, tenth':>9} {'ms, whole':>9}  Ratio")
        for page, (short, long) in pages.items():
            print(f"{page:34} {short:9.1f} {long:9.1f} {long / short:6.2f}", flush=True)

        def imports(run, end):
            clients = [browser(large, each) for each in teachers[-IMPORTING:]]
            return [lambda x=x: keep_importing(x, photos, run, end) for x in clients]

        load = take_rolls([large], teachers[:MARKING], seconds, imports)
        p50, p95, p99 = (statistics.quantiles(load.times, n=100)[n - 1] for n in (50, 95, 99))
        print(
            f"Load: {len(load.times)} requests, {len(load.errors)} errors, {load.imports} imports"
        )
        print(
            f"  p50 {p50:.0f} ms, p95 {p95:.0f} ms, p99 {p99:.0f} ms", *load.errors[:3], flush=True
        )

        second.start()
        failures = take_rolls(
            [large, second],
            teachers[:MARKING],
            seconds // 2,
            lambda *_: [lambda: break_things(second, cluster, seconds // 2)],
        )
        missing = lost(url, load.saved + failures.saved)
    print(
        f"Failures: {len(failures.saved)} marks saved, {len(failures.errors)} requests sent again"
    )
    print(f"  Longest wait {max(failures.times) / 1000:.1f} s. Lost in both runs: {missing}")
    slow = any(long > SLOWER * short for short, long in pages.values())
    sys.exit(bool(slow or load.errors or p95 >= TARGET_MS or missing))


if __name__ == "__main__":
    main()
