"""The first hint, review, board, drill and duel after installing: `python -m benchmarks.first_use`.

Method. Each case gets an empty cache of kernels, and a new process or a new server on an empty data
folder. A command is timed from its start to its exit. A page's case is timed over the one request
that needs the engine, which includes starting the worker. Beside each is the same with the engines
compiled. The exit status is 1 if a case takes over three seconds on the wall.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.load import deal, sent
from benchmarks.mines_review import wins
from goodguess.mines.replays.export import to_rawvf
from goodguess.mines.rules.recording import Recording
from tools.client import Client
from tools.server import GOODGUESS, Server

TARGET_SECONDS = 3
Request = Callable[[], object]
SECRET, GUESSES = "9152", ("0123", "1456", "2571", "9152")
COMMANDS = (
    "mines odds position.txt --mines 99",
    "mines review won.rawvf",
    "mines generate --level expert --no-guess --seed 1",
    "mines generate --level expert --grade region --seed 1",
    "mines drill --pattern 1-2-1 --seed 1",
    "bulls solve 0123=0A1B 4567=0A2B 8901=0A2B",
    "bulls solve --symbols 6 --repeats",
    "bulls solve --length 6 --repeats",
    f"bulls review --secret {SECRET} {' '.join(GUESSES)}",
    "bulls review --symbols 6 --repeats --secret 3105 0011 0223 3405 3105",
)


def mines_hint(client: Client, server: Server, won: Recording) -> Request:
    """After the first click, which in this game leaves a guess."""
    game = deal(client, server, won.layout)
    client.post(f"{game}moves/", after=0, moves=[sent(won.moves[0])])
    return partial(client.post, f"{game}hint/")


def mines_review(client: Client, server: Server, won: Recording) -> Request:
    game = deal(client, server, won.layout)
    client.post(f"{game}moves/", after=0, moves=list(map(sent, won.moves)))
    return partial(client.post, f"{game}review/verdicts/")


def no_guess_board(client: Client, server: Server, won: Recording) -> Request:
    deal(client, server, won.layout)
    return partial(client.post, "/mines/games/mode/", mode="no-guess", grade="region")


def mines_drill(client: Client, *_: object) -> Request:
    return partial(client.post, "/mines/drills/next/", pattern="")


def bulls_game(client: Client, server: Server, turns: int) -> int:
    client.request("/bulls/")
    [(game,)] = server.query("UPDATE bulls_match SET secret = ? RETURNING id", SECRET)
    for seen, guess in enumerate(GUESSES[:turns]):
        client.post("/bulls/guess/", id=game, seen=seen, guess=guess)
    return game


def bulls_hint(client: Client, server: Server, _: Recording) -> Request:
    return partial(client.post, "/bulls/best-guess/", id=bulls_game(client, server, 3), seen=3)


def bulls_review(client: Client, server: Server, _: Recording) -> Request:
    return partial(client.post, "/bulls/work-out/", id=bulls_game(client, server, len(GUESSES)))


def mastermind_duel(client: Client, server: Server, _: Recording) -> Request:
    """The perfect frog's first guess, under rules that have no opening book."""
    terms = {"length": 4, "symbols": 6, "repeats": True, "goal": 2, "opponent": "perfect"}
    client.post("/bulls/duel/start/", **terms)
    [(game,)] = server.query('UPDATE bulls_duelround SET secrets = \'["", "5432"]\' RETURNING id')
    seen = client.post("/bulls/duel/hide/", id=game, seen=1, secret="0011")["seen"]
    assert client.post("/bulls/duel/guess/", id=game, seen=seen, guess="0123")["frogsTurn"]
    return partial(client.post, "/bulls/duel/frog/", id=game)


PAGES = mines_hint, mines_review, no_guess_board, mines_drill
PAGES += bulls_hint, bulls_review, mastermind_duel


def timed(request: Request) -> float:
    started = time.perf_counter()
    request()
    return time.perf_counter() - started


def command(line: str, folder: str, cache: dict[str, str]) -> float:
    run = partial(subprocess.run, cwd=folder, check=True, capture_output=True)
    return timed(partial(run, [*GOODGUESS, *line.split()], env=os.environ | cache))


def page(prepare: Callable[..., Request], won: Recording, cache: dict[str, str]) -> float:
    with tempfile.TemporaryDirectory() as home:
        server = Server(Path(home))
        server.environment |= cache
        with server:
            return timed(prepare(Client(server), server, won))


def main() -> None:
    subprocess.run([sys.executable, "-m", "tools.compile"], check=True)
    won = next(game for game in wins(Random(1)) if game.layout.number((0, 0)))
    game, slowest = won.new_game(), 0.0
    game.play(won.moves[0])
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "won.rawvf").write_bytes(to_rawvf(won))
        Path(folder, "position.txt").write_text(str(game.position))
        cases = {line: partial(command, line, folder) for line in COMMANDS}
        cases |= {f"page: {each.__name__}": partial(page, each, won) for each in PAGES}
        print("Empty cache  Compiled")
        for number, (name, case) in enumerate(cases.items()):
            cold = case({"NUMBA_CACHE_DIR": str(Path(folder, f"cache {number}"))})
            print(f"{cold:9.2f} s {case({}):7.2f} s  {name}", flush=True)
            slowest = max(slowest, cold)
    sys.exit(slowest > TARGET_SECONDS)


if __name__ == "__main__":
    main()
