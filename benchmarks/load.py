"""Fifty clients at once, while an import and a review run: `python -m benchmarks.load`.

Method. A real server on loopback, with an empty data folder. Half the clients each mark a full roll
of their own in a class of 100, and half each play a game of Expert Minesweeper, by the requests
that the pages send, four times a second. A request's time runs from when it was due, not from when
it was sent, so a stall counts against every request that it held up. All the while one more client
imports a class with 12-megapixel photos through the pages, over and over, and another asks for the
review of a win on an 80×64 field, over and over.

At the end the server is killed, and every mark and move that it acknowledged is looked for in the
database. Memory is the server's resident set, read once a second; it has levelled off if the last
third of the run peaks within 5% of the middle third. The clients share the server's cores.

The peer is the same load on a server that does nothing else. The exit status is 1 if a target is
missed.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from benchmarks.importing import camera_photo, write_class
from benchmarks.mines_review import wins
from goodguess.mines import LEVELS, Field
from goodguess.mines.rules.game import Action, Move
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.recording import Recording
from tools.client import Client
from tools.server import Server

CLIENTS, PER_SECOND, STUDENTS, PHOTOS = 50, 4, 100, 40
REVIEWED = Field(80, 64, 800)  # Its review takes seconds, and so keeps a worker busy.
TARGET_MS, GROWTH = 100, 1.05

Work = Iterator[None]  # Each step is one request, or one whole import or review.


@dataclass
class Run:
    times: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    memory: list[float] = field(default_factory=list)
    chores: list[int] = field(default_factory=list)
    lost: int = 0

    def percentile(self, which: int) -> float:
        return 1000 * statistics.quantiles(self.times, n=100)[which - 1]

    def thirds(self) -> list[float]:
        size = len(self.memory)
        return [max(self.memory[size * n // 3 : size * (n + 1) // 3]) for n in range(3)]


def marking(server: Server, rng: Random) -> Work:
    client = Client(server)
    ((course, last),) = server.query(
        "SELECT min(id), (SELECT ifnull(max(id), 0) FROM classroom_lesson) FROM classroom_course"
    )
    lesson = client.post(f"/classes/{course}/roll/full/", after=last)["redirect"]
    newest = "SELECT id, status FROM classroom_attendance WHERE lesson_id > ?"
    shown = dict(server.query(newest, last))
    heard = {"since": 0, "version": 0}
    while True:
        yield
        row, status = rng.choice(list(shown)), rng.choice("PLEA")
        mark = {"id": row, "status": status, "was": shown[row], "at": int(time.time() * 1000)}
        answer = client.post(
            f"{lesson}mark/", marks=[mark | {"key": rng.randbytes(12).hex()}], **heard
        )
        heard["since"] = answer["since"]
        shown[row] = status


def clicking(server: Server, rng: Random) -> Work:
    """Opens safe cells, and flags and unflags mines, so that one game lasts the whole run."""
    layout = Layout.random(LEVELS["expert"], (0, 0), rng)
    client, game = Client(server), Recording(layout, ()).new_game()
    moves = f"{deal(client, server, layout)}moves/"
    cells = [(row, column) for row in range(16) for column in range(30)]
    mines = [cell for cell in cells if str(layout).split()[cell[0]][cell[1]] == "*"]
    move = Move(Action.OPEN, (0, 0), 0)
    for played in count():
        assert client.post(moves, after=played, moves=[sent(move)])["played"] == played + 1
        game.play(move)
        yield
        rows = game.board.split()
        closed = [c for c in set(cells).difference(mines) if rows[c[0]][c[1]] == "."]
        opening = len(closed) > 40 and rng.random() < 0.7
        action, among = (Action.OPEN, closed) if opening else (Action.FLAG, mines)
        move = Move(action, rng.choice(among), played * 250)


def importing(server: Server, folder: Path) -> Work:
    client = Client(server)
    for turn in count():
        yield
        draft = client.post("/classes/import/", name=f"Import {turn}")["url"]
        for file in folder.iterdir():
            client.upload(f"{draft}files/", file)
        client.post(f"{draft}read/")
        client.post(f"{draft}apply/", name=f"Import {turn}")


def reviewing(server: Server, won: Recording) -> Work:
    client = Client(server)
    game = deal(client, server, won.layout)
    client.post(f"{game}moves/", after=0, moves=[sent(move) for move in won.moves])
    client.post(f"{game}review/verdicts/")
    while True:
        yield
        assert client.post(f"{game}review/verdicts/")["won"]


def deal(client: Client, server: Server, layout: Layout) -> str:
    key = client.post("/mines/games/", **vars(layout.field))["key"]
    rig = "UPDATE mines_storedgame SET layout = ? WHERE key = ?"
    server.query(rig, str(layout), key.replace("-", ""))
    return f"/mines/games/{key}/"


def sent(move: Move) -> dict[str, object]:
    return {"action": move.action.value, "row": move.cell[0], "column": move.cell[1], "ms": move.ms}


def writes(server: Server) -> int:
    tables = ("classroom_mark", "mines_storedmove")
    return sum(server.query(f"SELECT count(*) FROM {table}")[0][0] for table in tables)


def measure(folder: Path, seconds: int, chores: Callable[[Server], list[Work]]) -> Run:
    run = Run()

    def keep_pace(work: Work, offset: float) -> None:
        for turn in range(seconds * PER_SECOND):
            due = start + offset + turn / PER_SECOND
            time.sleep(max(0, due - time.perf_counter()))
            next(work)
            run.times.append(time.perf_counter() - due)

    def keep_busy(work: Work) -> None:
        done = 0
        while time.perf_counter() < start + seconds:
            next(work)
            done += 1
        run.chores.append(done)

    with TemporaryDirectory() as home, Server(Path(home)) as server:
        server.run("class", "import", "Class", folder / "names.csv")
        busy = chores(server)
        clients = [(marking, clicking)[n % 2](server, Random(n)) for n in range(CLIENTS)]
        for work in busy + clients:
            next(work)
        before, phases, start = writes(server), Random(0), time.perf_counter() + 0.5
        with ThreadPoolExecutor(len(busy + clients)) as threads:
            jobs = [threads.submit(keep_busy, work) for work in busy]
            jobs += [threads.submit(keep_pace, w, phases.random() / PER_SECOND) for w in clients]
            while time.perf_counter() < start + seconds:
                run.memory.append(psutil.Process(server.process.pid).memory_info().rss / 2**20)
                time.sleep(1)
        run.errors = [repr(job.exception()) for job in jobs if job.exception()]
        server.restart()
        run.lost = before + len(run.times) - writes(server)
    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=int, default=60)
    seconds, won = parser.parse_args().seconds, next(wins(Random(1), REVIEWED))
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_class(folder / "photos", PHOTOS, camera_photo())
        rows = "".join(f"{500000 + n},Student Number{chr(97 + n % 26)}\n" for n in range(STUDENTS))
        (folder / "names.csv").write_text("id,name\n" + rows)
        alone = measure(folder, seconds, lambda server: [])
        loaded = measure(
            folder, seconds, lambda on: [importing(on, folder / "photos"), reviewing(on, won)]
        )
    for label, run in (("Alone", alone), ("With an import and a review", loaded)):
        print(f"{label}: {len(run.times)} requests, {len(run.errors)} errors, {run.lost} lost")
        print("  " + ", ".join(f"p{n} {run.percentile(n):.1f} ms" for n in (50, 95, 99)))
        print("  Peak MB in each third: " + ", ".join(f"{peak:.0f}" for peak in run.thirds()))
        print(*run.errors[:3], sep="\n", end="")
    print(f"  Imports and reviews finished: {sorted(loaded.chores)}")
    print(f"p95 against the server alone: {loaded.percentile(95) / alone.percentile(95):.1f}×")
    _, middle, last = loaded.thirds()
    faults = any(run.errors or run.lost for run in (alone, loaded))
    sys.exit(faults or loaded.percentile(95) >= TARGET_MS or last > GROWTH * middle)


if __name__ == "__main__":
    main()
