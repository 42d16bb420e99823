"""The Bulls and Cows engine: `python -m benchmarks.bulls_engine [proof] [advice] [review] [frogs]`.

proof   `goodguess bulls strategy --json` as a whole command, with its kernels already compiled: CPU
        and wall time, and that the tree takes 26,274 guesses. If `mmstrat`
        (widmaN/mastermind-strategy) is on PATH, it proves the same in this run.
advice  Wall time of `advise` after 300 random pairs of guesses, and in every position of the book.
        Then in the random ones without the book.
review  Wall time of `review` for 60 random games: half by a player who always guesses a number that
        fits, half by one whose first four guesses are random.
frogs   The mean number of guesses that each of the duel's frogs needs, over 1,000 random secrets.

The exit status is 1 if an answer is wrong or inexact.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from unittest.mock import patch

from goodguess import first_use
from goodguess.bulls import book, coach, opponents
from goodguess.bulls.duel import Strength
from goodguess.bulls.game import Turn
from goodguess.bulls.position import Position
from goodguess.bulls.rules import Rules, score
from tools.opening_book import turns_of
from tools.server import GOODGUESS

CLASSIC = Rules()
LEAST_TOTAL = 26_274


def run(*command: str) -> tuple[str, float, float]:
    """Its output, CPU seconds and wall seconds."""
    before, started = os.times(), time.perf_counter()
    output = subprocess.check_output(command, text=True)
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    return output, cpu, time.perf_counter() - started


def proof() -> None:
    run(*GOODGUESS, "bulls", "strategy", "--symbols", "6")
    output, cpu, wall = run(*GOODGUESS, "bulls", "strategy", "--json")
    found, start, total = json.loads(output), Position(CLASSIC), 0
    for secret in map(start.codes.text, start.secrets):
        node, total = found["tree"], total + 1
        while node["guess"] != secret:
            node, total = node["replies"][str(score(secret, node["guess"]))], total + 1
    if not (found["exact"] and total == found["total"] == LEAST_TOTAL):
        sys.exit(f"The tree takes {total} guesses.")
    print(f"Proving {total}: {cpu:.1f} CPU seconds, {wall:.1f} on the wall", flush=True)
    if shutil.which("mmstrat"):
        output, theirs, _ = run("mmstrat", "-r", "bc", "-s", "optimal", "-q", "-S")
        print(
            f"mmstrat: {theirs:.1f} CPU seconds, {theirs / cpu:.1f}× ours. It says {output.strip()}"
        )


def report(name: str, jobs: Iterable[Callable[[], bool]]) -> None:
    """Each job says whether its answer was exact."""
    times = []
    for job in jobs:
        started = time.perf_counter()
        if not job():
            sys.exit(f"{name}: an answer was not exact.")
        times.append(time.perf_counter() - started)
    print(
        f"{name}: median {statistics.median(times) * 1e3:.1f} ms, worst {max(times) * 1e3:.0f} ms",
        flush=True,
    )


def advised(turns: list[Turn]) -> bool:
    return coach.advise(CLASSIC, turns).exact


def advice() -> None:
    rng = Random(1)
    games = [[CLASSIC.draw(rng) for _ in range(3)] for _ in range(300)]
    positions = [[Turn(guess, score(secret, guess)) for guess in pair] for secret, *pair in games]
    advised(turns_of("0123=3A0B 0124=3A0B"))
    report("Advice after two random guesses", (partial(advised, turns) for turns in positions))
    report(
        "In every position of the book", (partial(advised, turns_of(key)) for key in book.entries())
    )
    with patch.object(book, "entries", dict):
        report("The random ones without the book", (partial(advised, turns) for turns in positions))


def review() -> None:
    rng = Random(2)

    def game(careless: int) -> Callable[[], bool]:
        secret, guesses = CLASSIC.draw(rng), []
        while secret not in guesses:
            left = Position(CLASSIC, [Turn(guess, score(secret, guess)) for guess in guesses])
            fitting = left.codes.text(rng.choice(left.secrets))
            guesses.append(CLASSIC.draw(rng) if len(guesses) < careless else fitting)
        return lambda: all(verdict.exact for verdict in coach.review(CLASSIC, secret, guesses))

    game(4)()
    report("Review of a game", [game(careless) for careless in (0, 4) for _ in range(30)])


def frogs() -> None:
    rng = Random(3)

    def needed(strength: Strength) -> int:
        secret, turns = CLASSIC.draw(rng), []
        while not turns or turns[-1].guess != secret:
            guess = opponents.choose(CLASSIC, turns, strength, rng)
            turns.append(Turn(guess, score(secret, guess)))
        return len(turns)

    for strength in Strength:
        counts = [needed(strength) for _ in range(1000)]
        error = statistics.stdev(counts) / len(counts) ** 0.5
        print(f"The {strength} frog: {statistics.mean(counts):.2f} ± {error:.2f}", flush=True)


if __name__ == "__main__":
    parts = {"proof": proof, "advice": advice, "review": review, "frogs": frogs}
    for name in sys.argv[1:] or parts:
        with first_use.compiling():
            parts[name]()
