"""A challenge code: a secret and its rules, as docs/reference/formats.md specifies.

A code must mean the same in every release. It hides the secret from a glance, and no more.
"""

import random
import unicodedata
from hashlib import sha256
from typing import NamedTuple

from goodguess.bulls.rules import Rules
from goodguess.text import BadInput

# Douglas Crockford's base 32, which leaves out the letters that look like digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
SIZE = 10
_LOOKALIKES = str.maketrans("OIL", "011")
_SALT_BITS, _CONTENT_BITS, _CHECK_BITS = 6, 29, 15
# A prime above 32 divides no change of one character, and no swap of two neighbours.
_PRIME = 32749


class Challenge(NamedTuple):
    rules: Rules
    secret: str
    pegs: bool = False
    easy: bool = False


def write(challenge: Challenge, chance: random.Random) -> str:
    """One of 64 codes for this challenge, so that a secret is not known by its code."""
    rules, secret, pegs, easy = challenge
    content = int(secret) << 9 | rules.length - 3 << 7 | rules.symbols << 3
    content |= rules.repeats << 2 | pegs << 1 | easy
    salt = chance.getrandbits(_SALT_BITS)
    number = (salt << _CONTENT_BITS | content ^ _mask(salt)) << _CHECK_BITS
    number += (1 - number) % _PRIME
    code = "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(SIZE)))
    return f"{code[:5]}-{code[5:]}"


def read(text: str) -> Challenge:
    """Case, spaces, dashes and full-width characters make no difference."""
    marks = [mark for mark in unicodedata.normalize("NFKC", text).upper() if mark.isalnum()]
    code = "".join(marks).translate(_LOOKALIKES)
    if len(code) != SIZE:
        raise BadInput(
            "A challenge code has {size} letters and digits, but this has {n}.",
            size=SIZE,
            n=len(code),
        )
    number = 0
    for mark in code:
        if mark not in ALPHABET:
            raise BadInput("No challenge code has “{mark}” in it. Check that character.", mark=mark)
        number = number << 5 | ALPHABET.index(mark)
    mistyped = BadInput("This code has a mistake in it. Check each character, and their order.")
    if number % _PRIME != 1:
        raise mistyped
    salt, masked = divmod(number >> _CHECK_BITS, 1 << _CONTENT_BITS)
    content = masked ^ _mask(salt)
    try:
        rules = Rules((content >> 7 & 3) + 3, content >> 3 & 15, bool(content & 4))
        secret = rules.parse(str(content >> 9).zfill(rules.length))
    except BadInput:
        raise mistyped from None
    return Challenge(rules, secret, bool(content & 2), bool(content & 1))


def _mask(salt: int) -> int:
    digest = sha256(f"goodguess bulls challenge {salt}".encode()).digest()
    return int.from_bytes(digest, "big") % (1 << _CONTENT_BITS)
