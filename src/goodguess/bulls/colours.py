"""The easy game, in which a reply says of each digit whether it is a bull, a cow or neither."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from goodguess.text import Message


class Colour(StrEnum):
    BULL = "bull"
    COW = "cow"
    MISS = "miss"


SIGNS = {Colour.BULL: "●", Colour.COW: "◇", Colour.MISS: "·"}


def colour(secret: str, guess: str) -> list[Colour]:
    """As in `score`, a digit of the secret answers once: for a bull, else for the leftmost cow."""
    pairs = list(zip(secret, guess, strict=True))
    spare = Counter(hidden for hidden, tried in pairs if hidden != tried)
    colours = []
    for hidden, tried in pairs:
        if hidden == tried:
            colours.append(Colour.BULL)
        else:
            colours.append(Colour.COW if spare[tried] > 0 else Colour.MISS)
            spare[tried] -= 1
    return colours


def known(secret: str, guesses: Sequence[str]) -> dict[str, Colour]:
    """The best colour that each digit has had. One that has only missed is not in the secret."""
    seen = {pair for guess in guesses for pair in zip(guess, colour(secret, guess), strict=True)}
    return {digit: best for best in reversed(Colour) for digit, had in sorted(seen) if had is best}


def overlooked(secret: str, earlier: Sequence[str], guess: str) -> Message | None:
    """A colour of the earlier guesses which shows that this one cannot be the secret."""
    for n, before in enumerate(earlier, 1):
        colours = colour(secret, before)
        for place, (digit, shown) in enumerate(zip(before, colours, strict=True)):
            found = sum(
                d == digit and c != Colour.MISS for d, c in zip(before, colours, strict=True)
            )
            facts = {"n": n, "digit": digit, "place": place + 1, "count": found}
            if not found and digit in guess:
                return Message("Guess {n} had shown that there is no {digit}.", **facts)
            if shown is Colour.BULL and guess[place] != digit:
                return Message(
                    "Guess {n} had shown that {digit} belongs in place {place}.", **facts
                )
            if shown is not Colour.BULL and guess[place] == digit:
                return Message("Guess {n} had shown that {digit} is not in place {place}.", **facts)
            if guess.count(digit) < found:
                if found == 1:
                    return Message(
                        "Guess {n} had shown that the secret has {digit} in it.", **facts
                    )
                return Message(
                    "Guess {n} had shown that the secret has {digit} at least {count} times.",
                    **facts,
                )
            if shown is Colour.MISS and guess.count(digit) > found:
                return Message(
                    "Guess {n} had shown that there is no room for another {digit}.", **facts
                )
    return None
