"""The passphrase that locks a shared computer."""

import unicodedata

from django.contrib.auth.hashers import check_password, make_password
from django.db import router, transaction

from goodguess.text import BadInput
from goodguess.web.desktop import devices
from goodguess.web.desktop.models import Access

SHORTEST = 8


def matches(typed: str, hashed: str) -> bool:
    return bool(hashed) and check_password(_normalized(typed), hashed)


def replace(new: str | None, *, keep_paired: bool = False) -> None:
    """Set it, or remove it, and sign the devices out."""
    if new is not None and len(new.strip()) < SHORTEST:
        raise BadInput("A passphrase needs at least {n} characters.", n=SHORTEST)
    hashed = "" if new is None else make_password(_normalized(new))
    with transaction.atomic(using=router.db_for_write(Access)):
        Access.change(passphrase_hash=hashed, code_hash="")
        devices.sign_out_where(lambda _, device: device.owner or not keep_paired)


def _normalized(typed: str) -> str:
    """Phones add a space after a word, and Chinese keyboards type full-width letters."""
    return unicodedata.normalize("NFKC", typed).strip().encode(errors="replace").decode()
