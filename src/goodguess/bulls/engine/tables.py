"""The reply of every useful guess to every secret of a position.

A reply is a small number, and 0 is the win. A code is two words: its digits four bits apart, and
for each digit a run of as many bits as the code has of it.
"""

from typing import Any, NamedTuple

import numpy as np

from goodguess.kernels import count_bits, kernel

Array = np.ndarray[Any, Any]
WIN = 0
MOST_REPLIES = 27  # For six digits.


class Table(NamedTuple):
    """Secrets and guesses are indexes here. Guesses that split the secrets alike are kept once."""

    by_secret: Array  # [secret, guess]
    by_guess: Array  # [guess, secret]
    bits: Array  # [secret, guess], as 1 << reply, with an empty row at the end
    own: Array  # The guess that is each secret.
    digits: Array  # [guess, place]
    keys: Array  # A random word for each secret. A set is known by their sum.
    replies: int


@kernel
def reply_to(places: int, counts: int, other_places: int, other_counts: int, length: int) -> int:
    """Replies are numbered by wrong places, then by digits that are not in the secret at all."""
    differ = places ^ other_places
    wrong = count_bits((differ | differ >> 1 | differ >> 2 | differ >> 3) & 0x111111)
    absent = length - count_bits(counts & other_counts)
    # One wrong place with no digit absent cannot be, so that number is not used up.
    return int(wrong * (wrong + 1) // 2 + absent - (wrong > 0))


@kernel
def fingerprint(guesses: Array, secrets: Array, length: int, keys: Array, found: Array) -> None:
    """A hash of each guess's replies. Codes are rows of their two words."""
    for guess in range(len(guesses)):
        places, counts, total = guesses[guess, 0], guesses[guess, 1], 0
        for secret in range(len(secrets)):
            total += keys[secret] * reply_to(
                places, counts, secrets[secret, 0], secrets[secret, 1], length
            )
        found[guess] = total


@kernel
def fill(rows: Array, columns: Array, length: int, replies: Array) -> None:
    for row in range(len(rows)):
        places, counts, line = rows[row, 0], rows[row, 1], replies[row]
        for column in range(len(columns)):
            line[column] = reply_to(places, counts, columns[column, 0], columns[column, 1], length)


@kernel
def likely_cost(size: float) -> float:
    """Roughly the total for a set of this size, for trying good guesses first."""
    return float(size * (1 + 0.5 * np.log(size))) if size > 2 else max(2 * size - 1, 0.0)


@kernel
def greedy(guesses: Array, secrets: Array, length: int, scale: float, sizes: Array) -> int:
    """The guess whose parts look cheapest. Each of `secrets` stands for `scale` of them."""
    best, least = 0, np.inf
    for guess in range(len(guesses)):
        places, counts, cost = guesses[guess, 0], guesses[guess, 1], 0.0
        for secret in range(len(secrets)):
            sizes[reply_to(places, counts, secrets[secret, 0], secrets[secret, 1], length)] += 1
        for reply in range(MOST_REPLIES):
            cost += likely_cost(sizes[reply] * scale) if reply != WIN else 0.0
            sizes[reply] = 0
        if cost < least - 1e-9:
            best, least = guess, cost
    return best
