"""The one-time code that signs a phone in."""

import secrets
import unicodedata
from datetime import timedelta
from hashlib import sha256

from django.db.models import QuerySet
from django.utils import timezone

from goodguess.web.desktop.models import Access

MINUTES = 10
# Crockford's base 32, which has no two symbols that look alike.
SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011", "- ")


def new_code() -> str:
    """A code of 40 bits, short enough to type. It cancels the one before it."""
    code = "".join(secrets.choice(SYMBOLS) for _ in range(8))
    Access.change(code_hash=_hash(code), code_expires=timezone.now() + timedelta(minutes=MINUTES))
    return f"{code[:4]}-{code[4:]}"


def cancel() -> None:
    Access.change(code_hash="")


def is_waiting(typed: str) -> bool:
    return _with_code(typed).exists()


def use(typed: str) -> bool:
    """Whether the code was good. Of two devices that send it at once, one gets True."""
    return bool(_with_code(typed).update(code_hash=""))


def _with_code(typed: str) -> QuerySet[Access]:
    return Access.objects.filter(code_hash=_hash(typed), code_expires__gt=timezone.now())


def _hash(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).strip().upper().translate(LOOKALIKES)
    return sha256(plain.encode(errors="replace")).hexdigest()
