"""Minesweeper's measures beside ms-toollib, and its pages with many games stored.

    python -m benchmarks.mines_stats [--boards 1000] [--games 50000]

Measures. 3BV and ZiNi are compared with `cal_bbbv` and `cal_zini` on `boards` seeded boards of each
level, and as many of random size and density. Any difference fails the run.

Pages. The worst case: every game is classic Expert, so one selection holds them all. Two in five
are wins. The games have real layouts but invented results, with costs for eight patterns each, and
no moves, which these pages never read. Each page is fetched from a real server once to warm it, and
then nine times.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from urllib.request import urlopen

import ms_toollib

from goodguess.mines.review.zini import zini
from goodguess.mines.rules.field import LEVELS, Field
from goodguess.mines.rules.layout import Layout
from goodguess.mines.training.patterns import Pattern
from goodguess.web.desktop.store import open_store
from tools.server import Server

TARGET_MS = 200
PAGES = (
    "statistics/",
    "drills/",
    "history/",
    "history/?page=500",
    "history/?won=yes&flagless=yes",
)


def differences(boards: int, rng: Random) -> int:
    sizes = [(rng.randint(2, 30), rng.randint(2, 30)) for _ in range(boards)]
    fields = [Field(w, h, rng.randint(1, w * h // 2)) for w, h in sizes]
    fields += [*LEVELS.values()] * boards
    wrong = 0
    for field in fields:
        layout = Layout.random(field, (rng.randrange(field.height), 0), rng)
        numbers = [
            [-1 if layout.is_mine((r, c)) else layout.number((r, c)) for c in range(field.width)]
            for r in range(field.height)
        ]
        theirs = ms_toollib.cal_bbbv(numbers), ms_toollib.cal_zini(numbers)
        wrong += (layout.bbbv, zini(layout)) != theirs
    print(f"3BV or ZiNi differs from ms-toollib on {wrong} of {len(fields)} boards")
    return wrong


def fill(home: Path, count: int, rng: Random) -> None:
    os.environ["GOODGUESS_HOME"] = str(home)
    open_store()
    from goodguess.web.accounts.models import BUILT_IN_ID
    from goodguess.web.mines.models import PatternCost, StoredGame, Summary

    field = LEVELS["expert"]
    layouts = [Layout.random(field, (0, 0), rng) for _ in range(100)]
    boards = [(str(layout), layout.bbbv, zini(layout)) for layout in layouts]
    games, summaries, costs = [], [], []
    for number in range(1, count + 1):
        (layout, bbbv, fewest), won = rng.choice(boards), rng.random() < 0.4
        common = {
            **vars(field),
            "owner_id": BUILT_IN_ID,
            "mode": "classic",
            "ms": round(bbbv * rng.uniform(400, 700) * (1.5 - number / count / 2)),
            "finished": datetime(2024, 1, 1, tzinfo=UTC) + timedelta(minutes=10 * number),
        }
        state = "won" if won else "lost"
        game = StoredGame(number, **common, layout=layout, board=layout, state=state, ranked=won)
        left = bbbv + rng.randrange(80)
        clicks = {"clicks": left, "left": left, "right": 0, "chords": 0}
        cause = "" if won else rng.choice(["bad luck", "mistake"])
        marks = {"aided": False, "elsewhere": False, "flagless": rng.random() < 0.2}
        outcome = {"won": won, "cause": cause, "solved": bbbv if won else rng.randrange(bbbv)}
        games.append(game)
        summaries.append(
            Summary(game=game, bbbv=bbbv, zini=fewest, **common, **clicks, **marks, **outcome)
        )
        summaries[-1].patterns_named = True
        costs += [
            PatternCost(game=game, pattern=pattern, moves=4, ms=rng.randrange(9000), mistakes=0)
            for pattern in rng.sample(list(Pattern), 8)
        ]
    StoredGame.objects.bulk_create(games)
    Summary.objects.bulk_create(summaries)
    PatternCost.objects.bulk_create(costs)


def fetch_ms(url: str) -> float:
    start = time.perf_counter()
    with urlopen(url) as response:
        response.read()
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--boards", type=int, default=1000)
    parser.add_argument("--games", type=int, default=50_000)
    options = parser.parse_args()
    wrong = differences(options.boards, Random(1))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        fill(Path(home), options.games, Random(2))
        print(f"With {options.games} games stored (target: under {TARGET_MS} ms)")
        with Server(Path(home)) as server:
            for page in PAGES:
                _, *times = [fetch_ms(f"{server.url}/mines/{page}") for _ in range(10)]
                print(
                    f"  {page:32} median {statistics.median(times):4.0f}, worst {max(times):4.0f}"
                )
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
