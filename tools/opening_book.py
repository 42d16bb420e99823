"""Builds the Bulls and Cows opening book with the engine: `python -m tools.opening_book`."""

import json

import numpy as np
from rich.progress import track

from goodguess.bulls import book
from goodguess.bulls.codes import Codes
from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Reply
from goodguess.bulls.search import Search
from goodguess.bulls.watching import never_stop


def turns_of(key: str) -> list[Turn]:
    return [Turn(word[:4], Reply(int(word[5]), int(word[7]))) for word in key.split()]


def positions(codes: Codes) -> list[str]:
    """The standard form of every position after up to two guesses that has a choice to make."""
    first = codes.text(0)
    pairs = (
        [Turn(first, Reply(0, 0)), Turn(codes.text(n), Reply(0, 1))] for n in range(len(codes))
    )
    seconds = {turns_of(book.standard(pair).key)[1].guess for pair in pairs} | {first}
    ones = [[Turn(first, reply)] for reply in codes.replies]
    twos = [
        [*one, Turn(guess, reply)] for one in ones for guess in seconds for reply in codes.replies
    ]
    keys = {
        book.standard(turns).key for turns in [[], *ones, *twos] if len(codes.fitting(turns)) > 2
    }
    return sorted(keys, key=lambda key: (-len(key), key))


def main() -> None:
    codes, lines = Codes(book.RULES), {}
    search = Search.of(codes, np.arange(len(codes)), never_stop)
    assert search
    with search:
        for key in track(positions(codes), "Solving"):
            turns = turns_of(key)
            best = search.best(codes.fitting(turns), [codes.index(turn.guess) for turn in turns])
            lines[key] = f'"{key}": {json.dumps([codes.text(best.guess), best.total])}'
    book.PATH.write_text("{\n" + ",\n".join(lines[key] for key in sorted(lines)) + "\n}\n")


if __name__ == "__main__":
    main()
