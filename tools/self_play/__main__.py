"""Learn the weights of the Minesweeper player's network from its own games."""

import argparse
import os
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The matrices are too small to share out.

import numpy as np

from goodguess.mines import LEVELS, Field
from goodguess.mines.solver import player
from tools.self_play import games, learning

# Positions in a round, rounds that are kept, positions in a step, and steps that see a position.
FRESH, KEPT, BATCH, USES = 20_000, 40, 256, 6
METHOD = player.Method(deepest=0, margin=0.05, blend=0.3, endgame_layouts=1000)  # Quick to play.
# Mostly classic Expert. The others keep it from taking one size and density for granted.
FIELDS = [(LEVELS["expert"], False)] * 24 + [(LEVELS["expert"], True)]
FIELDS += [(LEVELS[level], False) for level in ("beginner", "intermediate")]
FIELDS += [(Field(16, 16, 56), False), (Field(10, 10, 22), False), (Field(30, 24, 125), False)]


def learn(weights: np.ndarray, rounds: int, rate: float, rng: np.random.Generator, to: Path):
    """Each round plays fresh positions, and learns from those of the latest rounds."""
    adam, space = learning.Adam(weights), METHOD.space()
    fields = np.array([_settings(field, opening) for field, opening in FIELDS])
    kept: list[tuple[games.Positions, int]] = []
    for number in range(1, rounds + 1):
        seen = kept.pop(0)[0] if len(kept) == KEPT else games.Positions.room_for(FRESH + 2000)
        space["weights"] = weights
        count = games.play(space, fields, rng.integers(1 << 62), seen, 0, FRESH)
        kept.append((seen, count))
        for _ in range(USES * count // BATCH):
            old, size = kept[rng.integers(len(kept))]
            slope, _ = learning.gradient(weights, old, rng.integers(size, size=BATCH))
            adam.step(slope, rate * min(1, 1.5 * (1 - number / rounds) + 0.002))
        if number % 20 == 0 or number == rounds:
            error = np.nanstd((seen.expected - seen.estimate)[:count])
            print(f"Round {number}: off by {error:.4f} from the next step's estimates", flush=True)
            np.save(to, weights)


def _settings(field: Field, opening: bool) -> tuple[int, ...]:
    start = player.index_of(player.first_cell(field, opening), field)
    return field.width, field.height, field.mines, start, opening


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("to", type=Path, help="where to save the weights")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=0.001)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng = np.random.default_rng(options.seed)
    weights = np.load(options.start) if options.start else learning.first_weights(rng)
    learn(weights, options.rounds, options.rate, rng, options.to)


main()
