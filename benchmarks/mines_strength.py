"""The player's win rate on classic Expert, alone or against another release on the same layouts.

    python benchmarks/mines_strength.py play new.log
    PYTHONPATH=../goodguess-0.1.0/src python benchmarks/mines_strength.py play old.log
    python benchmarks/mines_strength.py report new.log old.log

`play` adds a line to the log for each thousand games: its number, its CPU seconds, and a 1 or 0 for
each game. Run it again to go on where it stopped. Two million games take about 90 minutes of CPU
time. Nothing was fitted to these seeds: docs/developers/figures.md says how they have been used.
"""

import argparse
import inspect
import math
import time
from pathlib import Path
from random import Random

import numpy as np

from goodguess.mines import LEVELS, Tally, simulate

CHUNK = 1000


def read(log: Path) -> tuple[np.ndarray, float]:
    """Whether each game was won, and the CPU seconds of them all."""
    lines = [line.split() for line in log.read_text().splitlines()] if log.exists() else []
    for number, line in enumerate(lines):
        if len(line) != 3 or line[0] != str(number) or len(line[2]) != CHUNK:
            raise SystemExit(f"Line {number + 1} of {log} is damaged. Delete it and those after.")
    won = np.frombuffer("".join(line[2] for line in lines).encode(), np.uint8) == ord("1")
    return won, sum(float(line[1]) for line in lines)


def play(log: Path, games: int) -> None:
    outcomes = inspect.getmodule(simulate).outcomes  # Each release keeps it beside `simulate`.
    expert = LEVELS["expert"]
    simulate(expert, 1, Random(0))
    for number in range(len(read(log)[0]) // CHUNK, games // CHUNK):
        started, rng = time.process_time(), Random(f"strength {number}")
        won = "".join("01"[game] for part in outcomes(expert, CHUNK, rng, False) for game in part)
        with log.open("a") as file:
            print(number, f"{time.process_time() - started:.3f}", won, file=file)


def report(logs: list[Path]) -> None:
    results = [read(log) for log in logs]
    for log, (won, seconds) in zip(logs, results, strict=True):
        if not len(won):
            raise SystemExit(f"There are no games in {log}.")
        tally = Tally(len(won), int(won.sum()))
        low, high = tally.interval
        print(
            f"{log.name}: {tally.rate:.3%} ({low:.3%} to {high:.3%}) of {tally.games:,}, "
            f"{tally.games / seconds:.0f} games a CPU second"
        )
    for log, (won, _) in zip(logs[1:], results[1:], strict=True):
        shared = min(len(won), len(results[0][0]))
        gain = 100.0 * results[0][0][:shared] - 100.0 * won[:shared]
        print(
            f"Gain over {log.name} on the same {shared:,} layouts: {gain.mean():+.3f} ± "
            f"{1.96 * gain.std() / math.sqrt(shared):.3f} points"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("action", choices=["play", "report"])
    parser.add_argument("logs", nargs="+", type=Path, metavar="LOG")
    parser.add_argument("--games", type=int, default=2_000_000)
    arguments = parser.parse_args()
    if arguments.action == "play":
        play(arguments.logs[0], arguments.games)
    else:
        report(arguments.logs)


if __name__ == "__main__":
    main()
