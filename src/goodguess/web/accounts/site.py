"""Settings of the whole server. They are stored as the built-in account's preferences."""

from functools import cache
from typing import TypeVar

from django.db import DatabaseError
from django.http import HttpRequest

from goodguess.games import GAMES
from goodguess.web.accounts.current import acting_for, built_in_account
from goodguess.web.shared import preferences

T = TypeVar("T")


def recall(key: str, default: T) -> T:
    with acting_for(built_in_account()):
        return preferences.recall(key, default)


def remember(key: str, value: object) -> None:
    with acting_for(built_in_account()):
        preferences.remember(key, value)


def games_are_on() -> bool:
    return recall("site.games", True)


def switch_games(on: bool) -> None:
    remember("site.games", on)


def context(request: HttpRequest) -> dict[str, object]:
    @cache
    def on() -> bool:
        try:
            return games_are_on()
        except DatabaseError:  # The page that restores a damaged database has a frame too.
            return False

    return {
        "games_are_on": on,
        "games_on_offer": lambda: [game for game in GAMES if game.private or on()],
    }
