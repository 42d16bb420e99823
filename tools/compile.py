"""Compiles both engines into the cache, ahead of their first use: `python -m tools.compile`."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

from goodguess import mines
from goodguess.web.bulls.services import engine as bulls_pages
from goodguess.web.mines.services import engine as mines_pages

if __name__ == "__main__":
    # What the pages use, then what only commands do.
    with ThreadPoolExecutor(1) as beside:
        bulls = beside.submit(bulls_pages.ENGINE.wait)
        mines_pages.ENGINE.wait()
        mines.simulate(mines.LEVELS["beginner"], 1, Random(0))
        bulls.result()
