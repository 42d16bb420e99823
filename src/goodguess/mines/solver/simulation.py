"""The player's win rate, on uniform layouts."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from random import Random

from goodguess.cores import cores
from goodguess.mines.rules.field import Field, check_room_for_opening
from goodguess.mines.solver import player
from goodguess.text import BadInput

# Games go to the threads in slices of about this many cells, so that Ctrl-C is soon heard.
_SLICE_CELLS = 20_000
_SLICES_AHEAD = 256


@dataclass(frozen=True)
class Tally:
    games: int
    wins: int

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the true rate."""
        z, n = 1.959964, self.games
        middle = (self.wins + z * z / 2) / (n + z * z)
        half = z * math.sqrt(self.wins * (n - self.wins) / n + z * z / 4) / (n + z * z)
        return max(0.0, middle - half), min(1.0, middle + half)


def simulate(
    field: Field,
    games: int,
    rng: Random,
    *,
    opening: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Tally:
    """Play on every core. The first click is safe, or with `opening` it is a 0."""
    if games < 1:
        raise BadInput("The number of games must be at least 1, not {n}.", n=games)
    done = wins = 0
    for results in outcomes(field, games, rng, opening):
        done, wins = done + len(results), wins + sum(results)
        progress(done, games)
    return Tally(games, wins)


def outcomes(
    field: Field, games: int, rng: Random, opening: bool, method: player.Method = player.STRONGEST
) -> Iterator[list[bool]]:
    """Whether each game was won, a slice at a time. `rng` alone decides the layouts."""
    import numpy as np

    from goodguess.mines.solver.engine import playing

    start = player.first_cell(field, opening)
    if opening:
        check_room_for_opening(field, start)
    settings = np.array([field.width, field.height, field.mines, player.index_of(start, field)])

    def play(seeds: list[int]) -> list[bool]:
        won = np.zeros(len(seeds), np.bool_)
        playing.play(method.space(), settings, opening, np.array(seeds, np.uint64), won)
        return list(map(bool, won))

    size = min(max(1, _SLICE_CELLS // field.area), 200)
    pool = ThreadPoolExecutor(cores())
    try:
        for first in range(0, games, size * _SLICES_AHEAD):
            seeds = [rng.getrandbits(64) for _ in range(min(size * _SLICES_AHEAD, games - first))]
            yield from pool.map(play, (seeds[at : at + size] for at in range(0, len(seeds), size)))
    finally:
        pool.shutdown(cancel_futures=True)
