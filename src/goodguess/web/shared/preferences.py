"""Remembered settings. A key starts with its game's package, as in `mines.player`."""

from typing import TypeVar

from goodguess.web.shared.db import writing
from goodguess.web.shared.models import Preference

T = TypeVar("T")


def recall(key: str, default: T) -> T:
    stored = Preference.objects.filter(key=key).first()
    return stored.value if stored and isinstance(stored.value, type(default)) else default


@writing()
def remember(key: str, value: object) -> None:
    Preference.objects.update_or_create(key=key, defaults={"value": value})
