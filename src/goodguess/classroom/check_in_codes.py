"""The codes on a check-in's projector page. They follow from a secret and the time, so any process
can check one and none is stored."""

import hmac
import unicodedata
from base64 import b32encode
from typing import NamedTuple

SECONDS = 10
DIGITS = 8
TAG_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Without the letters that look like digits.


class Codes(NamedTuple):
    scanned: str  # 60 bits, so it needs no limit on tries, and no guesser can shut out the room.
    typed: str


def shown(secret: str, now: float) -> Codes:
    """`now` is in seconds since 1970."""
    digest = hmac.digest(secret.encode(), str(int(now // SECONDS)).encode(), "sha256")
    number = int.from_bytes(digest[16:]) % 10**DIGITS
    return Codes(b32encode(digest[:10]).decode().lower()[:12], f"{number:0{DIGITS}}")


def is_fresh(secret: str, now: float, code: str, *, typed: bool) -> bool:
    """The code before the one on show still counts, since it may have changed during the scan."""
    given = "".join(unicodedata.normalize("NFKC", code).split()).encode(errors="replace")
    recent = (shown(secret, now), shown(secret, now - SECONDS))
    return any(
        hmac.compare_digest((each.typed if typed else each.scanned).encode(), given)
        for each in recent
    )


def tag(key: str) -> str:
    """Four symbols that are easy to compare, from a hash in hexadecimal.

    >>> tag("00011f2a")
    '01ZA'
    """
    return "".join(TAG_SYMBOLS[byte % 32] for byte in bytes.fromhex(key[:8]))
