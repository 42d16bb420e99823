"""Compiles both engines into the cache, ahead of their first use: `python -m tools.compile`."""

from random import Random

from goodguess import mines
from goodguess.bulls.rules import Rules
from goodguess.bulls.strategy import strategy

if __name__ == "__main__":
    strategy(Rules(3, 5))
    mines.advise(mines.Position.parse("1..\n...\n...", mines=3))
    mines.generate(mines.LEVELS["beginner"], Random(0), no_guess=True)
    mines.simulate(mines.LEVELS["beginner"], 1, Random(0))
