"""From asking for the review of an Expert game until its verdicts are on the page.

    python -m benchmarks.mines_review [--games 10]

Method. The engine plays seeded Expert games, a cell a click with no chords, and those that it wins
are stored on a real server with an empty data folder. Headless Chromium opens the review of each,
once. A sample runs from the start of the navigation until the verdicts and patterns are on the
page. The first review also waits for the engine's worker to start, and is reported apart.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from playwright.sync_api import Page, sync_playwright

from goodguess.mines import LEVELS, Field, advise
from goodguess.mines.rules.game import Action, Game, Move, State
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.recording import Recording
from tools import chromium
from tools.server import Server

TARGET_MS = 1000
POST = """async ([url, body]) => (await import("/static/shared/api.js")).post(url, body)"""


def wins(rng: Random, field: Field = LEVELS["expert"]) -> Iterator[Recording]:
    while True:
        layout = Layout.random(field, (0, 0), rng)
        game, moves, ms = Recording(layout, ()).new_game(), [], 0
        for cell in _choices(game):
            moves.append(Move(Action.OPEN, cell, ms))
            game.play(moves[-1])
            ms += rng.randrange(100, 900)
        if game.state is State.WON:
            yield Recording(layout, tuple(moves))


def _choices(game: Game) -> Iterator[tuple[int, int]]:
    yield 0, 0
    while not game.state.over:
        advice = advise(game.position)
        yield advice.guess or advice.safe[0]


def store(page: Page, server: Server, recording: Recording) -> str:
    """Play the game on the server, and give the address of its review."""
    key = page.evaluate(POST, ["/mines/games/", vars(recording.layout.field)])["key"]
    rig = "UPDATE mines_storedgame SET layout = ? WHERE key = ?"
    server.query(rig, str(recording.layout), key.replace("-", ""))
    moves = [
        {"action": move.action.value, "row": move.cell[0], "column": move.cell[1], "ms": move.ms}
        for move in recording.moves
    ]
    page.evaluate(POST, [f"/mines/games/{key}/moves/", {"after": 0, "moves": moves}])
    return f"/mines/games/{key}/review/"


def time_review(page: Page, address: str) -> float:
    started = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_function("() => document.querySelector('#lists')?.hidden === false", timeout=0)
    return 1000 * (time.perf_counter() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10)
    games = list(islice(wins(Random(1)), parser.parse_args().games + 1))
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home)) as server,
        sync_playwright() as playwright,
    ):
        size = {"width": 1440, "height": 900}
        page = chromium.launch(playwright).new_page(base_url=server.url, viewport=size)
        page.goto("/")
        addresses = [store(page, server, game) for game in games]
        first, *samples = (time_review(page, address) for address in addresses)
    moves = statistics.mean(len(game.moves) for game in games)
    print(f"{len(samples)} Expert wins of {moves:.0f} moves on average; target {TARGET_MS} ms")
    print(f"median {statistics.median(samples):.0f} ms, slowest {max(samples):.0f} ms")
    print(f"the first review, which starts the engine: {first:.0f} ms")


if __name__ == "__main__":
    main()
