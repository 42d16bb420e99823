"""The three secrets: the passphrase, one-time codes, and the token of a signed-in device."""

import hashlib
import hmac
import secrets
import time
import unicodedata

from goodguess.text import BadInput
from goodguess.web.desktop import state
from goodguess.web.desktop.state import Code, Device, State

SHORTEST_PASSPHRASE = 8
CODE_SECONDS = 10 * 60
# A browser that restores its tabs keeps its session too, so the server also ends it.
SESSION_SECONDS = 12 * 3600
REMEMBERED_SECONDS = 180 * 24 * 3600

# Crockford's base 32, which has no two symbols that look alike.
SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011", "- ")


def new_pairing_code() -> str:
    """A code of 40 bits, short enough to type. It cancels the one before it."""
    code = f"{_symbols(4)}-{_symbols(4)}"
    with state.changing() as stored:
        stored.codes = {key: other for key, other in stored.codes.items() if other.owner}
        stored.codes[code_key(code)] = Code(False, int(time.time()) + CODE_SECONDS)
    return code


def new_owner_code() -> str:
    """A code of 130 bits, for the browser of whoever starts Goodguess."""
    code = _symbols(26)
    with state.changing() as stored:
        stored.codes[code_key(code)] = Code(True, int(time.time()) + CODE_SECONDS)
    return code


def code_key(typed: str) -> str:
    return digest(unicodedata.normalize("NFKC", typed).strip().upper().translate(LOOKALIKES))


def waiting_code(stored: State, typed: str) -> Code | None:
    return state.unexpired(stored.codes).get(code_key(typed))


def add_device(stored: State, name: str, address: str, *, owner: bool, remember: bool) -> str:
    """Returns the token for its cookie."""
    token, now = secrets.token_urlsafe(32), int(time.time())
    until = now + (REMEMBERED_SECONDS if remember else SESSION_SECONDS)
    stored.devices[digest(token)] = Device(name, address, owner, now, until)
    return token


def reset_passphrase(passphrase: str | None) -> None:
    """Set or remove it without the old one, and sign every device out."""
    hashed = "" if passphrase is None else hash_passphrase(passphrase)
    with state.changing(mend=True) as stored:
        stored.passphrase, stored.devices, stored.codes = hashed, {}, {}


def hash_passphrase(passphrase: str) -> str:
    if len(passphrase.strip()) < SHORTEST_PASSPHRASE:
        raise BadInput("A passphrase needs at least {n} characters.", n=SHORTEST_PASSPHRASE)
    return _scrypt(passphrase, secrets.token_hex(16))


def is_passphrase(typed: str, hashed: str) -> bool:
    return hmac.compare_digest(_scrypt(typed, hashed.partition("$")[0]).encode(), hashed.encode())


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _scrypt(passphrase: str, salt: str) -> str:
    # Phones add a space after a word, and Chinese keyboards type full-width letters.
    plain = unicodedata.normalize("NFKC", passphrase).strip().encode(errors="replace")
    # The costs are those of Django's scrypt hasher.
    return f"{salt}${hashlib.scrypt(plain, salt=salt.encode(), n=2**14, r=8, p=5).hex()}"


def _symbols(count: int) -> str:
    return "".join(secrets.choice(SYMBOLS) for _ in range(count))
