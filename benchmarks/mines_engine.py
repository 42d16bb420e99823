"""The Minesweeper engine beside ms-toollib: `python -m benchmarks.mines_engine [PART...]`.

It needs `pip install ".[benchmarks]"`. All times are CPU times of this process, after a warm-up.

odds      Both get the same positions, each in its own form. Mid-game positions are every turn of
          100 Expert games of the baseline, with 25% to 75% of the safe cells open. Scattered ones
          are 20 Expert layouts with 100 random safe cells open. The answers must agree.
boards    No-guess Expert boards from [3, 3], through `generate` and `laymine_solvable`.
strength  Classic Expert through `simulate`. The baseline asks ms-toollib for the odds every turn,
          and opens all safe cells or else the safest.
hints     `advise` and its reason, at every turn of 300 Expert games that follow it.
levels    The other levels, and Expert with an opening.
parts     The method with one part off at a time, all on the same layouts.

The seeds here were not used for tuning.
"""

import argparse
import math
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import TypeVar

import ms_toollib
import numpy as np
import psutil

from goodguess import first_use
from goodguess.mines import LEVELS, Position, Tally, advise, generate, odds, simulate
from goodguess.mines.rules.game import Action, Move
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.recording import Recording
from goodguess.mines.solver.advice import Advice
from goodguess.mines.solver.player import Method
from goodguess.mines.solver.simulation import outcomes

T = TypeVar("T")
EXPERT = LEVELS["expert"]
SEED = 41_090
PEER_CLOSED = 10


def timed(work: Callable[[], T]) -> tuple[T, float]:
    started = time.process_time()
    return work(), time.process_time() - started


def baseline() -> Iterator[list[list[int]]]:
    """Plays one game, giving the board, in the peer's form, before each turn."""
    hidden = ms_toollib.laymine(16, 30, 99, 0, 0)
    board, chosen, left = [[PEER_CLOSED] * 30 for _ in range(16)], [(0, 0)], 480 - 99
    while True:
        while chosen:
            row, column = chosen.pop()
            if hidden[row][column] < 0:
                return
            if board[row][column] == PEER_CLOSED:
                board[row][column], left = hidden[row][column], left - 1
                chosen += [] if hidden[row][column] else EXPERT.neighbours((row, column))
        if not left:
            return
        yield board
        chances = ms_toollib.cal_probability_onboard(board, 99)[0]
        closed = [
            (chances[r][c], r, c)
            for r in range(16)
            for c in range(30)
            if board[r][c] == PEER_CLOSED
        ]
        chosen = [(r, c) for chance, r, c in closed if chance == 0] or [min(closed)[1:]]


def scattered(rng: Random) -> list[list[int]]:
    layout = Layout.random(EXPERT, (0, 0), rng)
    board = [[PEER_CLOSED] * 30 for _ in range(16)]
    for row, column in rng.sample([c for c in EXPERT.cells() if not layout.is_mine(c)], 100):
        board[row][column] = layout.number((row, column))
    return board


def race(board: list[list[int]], repeats: int) -> tuple[float, float]:
    """Seconds for ours and for the peer."""
    position = Position.parse(
        "\n".join("".join("0123456789."[n] for n in row) for row in board), 99
    )
    ours, our_time = timed(lambda: [odds(position) for _ in range(repeats)])
    theirs, their_time = timed(
        lambda: [ms_toollib.cal_probability_onboard(board, 99)[0] for _ in range(repeats)]
    )
    if np.abs(ours[0] - theirs[0]).max() > 1e-6:
        raise SystemExit(f"The odds differ in\n{position}")
    return our_time / repeats, their_time / repeats


def measure_odds(_: int) -> None:
    rng = Random(SEED)
    race(scattered(Random(0)), 1)
    boards = ([row[:] for row in board] for _ in range(100) for board in baseline())
    middle = [b for b in boards if 0.25 <= (480 - sum(b, []).count(PEER_CLOSED)) / 381 <= 0.75]  # noqa: RUF017
    ours, theirs = map(statistics.median, zip(*(race(board, 3) for board in middle), strict=True))
    print(
        f"Odds, median of {len(middle)} mid-game: {ours * 1e3:.3f} ms, peer {theirs * 1e3:.3f} "
        f"ms, {theirs / ours:.0f}×"
    )
    ours, theirs = map(sum, zip(*(race(scattered(rng), 1) for _ in range(20)), strict=True))
    print(f"Odds, total of 20 scattered: {ours:.4f} s, peer {theirs:.1f} s, {theirs / ours:.0f}×")


def measure_boards(_: int) -> None:
    rng = Random(SEED)
    generate(EXPERT, rng, no_guess=True)
    ours = 3000 / timed(lambda: [generate(EXPERT, rng, no_guess=True) for _ in range(3000)])[1]
    theirs = (
        300 / timed(lambda: [ms_toollib.laymine_solvable(16, 30, 99, 3, 3) for _ in range(300)])[1]
    )
    print(f"No-guess boards a second: {ours:.0f}, peer {theirs:.0f}, {ours / theirs:.0f}×")


def report(name: str, tally: Tally, seconds: float) -> None:
    low, high = tally.interval
    print(f"{name}: {tally.rate:.2%} ({low:.2%} to {high:.2%}) of {tally.games}", end=", ")
    print(f"{tally.games / seconds:.0f} games a second", flush=True)


def measure_strength(games: int) -> None:
    simulate(EXPERT, 1, Random(0))
    theirs = 500 / timed(lambda: [list(baseline()) for _ in range(500)])[1]
    tally, seconds = timed(lambda: simulate(EXPERT, games, Random(SEED)))
    report("Classic Expert", tally, seconds)
    print(f"Baseline: {theirs:.0f} games a second; ours {games / seconds / theirs:.1f}×")


def measure_hints(_: int) -> None:
    def hint(position: Position) -> Advice:
        advice = advise(position)
        str(advice.message)
        return advice

    rng, times = Random(SEED), {"a hint": [], "a hint that is a guess": []}
    hint(Position.parse("1..\n...\n...", 3))
    for _game in range(300):
        game, cells = Recording(Layout.random(EXPERT, (0, 0), rng), ()).new_game(), [(0, 0)]
        while True:
            for cell in cells:
                if not game.state.over:  # An opening may have won it.
                    game.play(Move(Action.OPEN, cell, 0))
            if game.state.over:
                break
            advice, seconds = timed(partial(hint, game.position))
            cells = advice.safe or [advice.guess]
            for name in list(times)[: 1 if advice.safe else 2]:
                times[name].append(seconds * 1e3)
    for name, found in times.items():
        median, high, most = np.percentile(found, [50, 99, 100])
        print(
            f"For {name}, of {len(found)}: median {median:.1f} ms, 99th percentile {high:.1f} ms",
            end="",
        )
        print(f", slowest {most:.0f} ms")


def measure_levels(games: int) -> None:
    for level, opening in (("beginner", False), ("intermediate", False), ("expert", True)):
        tally, seconds = timed(
            partial(simulate, LEVELS[level], games // 4, Random(SEED), opening=opening)
        )
        report(level + " with an opening" * opening, tally, seconds)


def measure_parts(games: int) -> None:
    def won(method: Method) -> np.ndarray:
        return (
            np.concatenate(list(outcomes(EXPERT, games // 5, Random(SEED + 1), False, method)))
            * 100.0
        )

    whole = won(Method())
    print(f"Whole method: {whole.mean():.2f}% of {len(whole)}")
    off = {
        "look-ahead": {"look_ahead": False},
        "the second look": {"margin": 0},
        "50/50s": {"fifty_fifty": False},
        "endgame": {"endgame_layouts": 0},
    }
    off["any of them"] = {key: value for part in off.values() for key, value in part.items()}
    for name, settings in off.items():
        loss = whole - won(Method(**settings))
        print(
            f"Without {name}: {-loss.mean():+.2f} ± "
            f"{1.96 * loss.std() / math.sqrt(len(loss)):.2f} points",
            flush=True,
        )


def main() -> None:
    parts = {
        "odds": measure_odds,
        "boards": measure_boards,
        "strength": measure_strength,
        "hints": measure_hints,
        "levels": measure_levels,
        "parts": measure_parts,
    }
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--games", type=int, default=200_000)
    arguments = parser.parse_args()
    for name in arguments.parts or parts:
        with first_use.compiling():
            parts[name](arguments.games)
    print(f"Peak memory, the peer's included: {peak_megabytes():.0f} MB")


def peak_megabytes() -> float:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e3
    )


if __name__ == "__main__":
    main()
