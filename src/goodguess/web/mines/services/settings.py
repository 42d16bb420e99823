"""How the player likes to play."""

from dataclasses import asdict, dataclass, replace
from typing import Any, ClassVar

from goodguess.text import BadInput
from goodguess.web.accounts.current import lock_account
from goodguess.web.shared.db import writing
from goodguess.web.shared.preferences import recall, remember

KEY = "mines.settings"


@dataclass(frozen=True)
class Settings:
    sizes: ClassVar = (16, 20, 24, 28, 32, 40, 48, 64)

    marks: bool = False
    chords: bool = True
    """Whether a left click on a number chords."""
    cell: int = 0
    """The side of a cell in pixels, or 0 to fit the window."""


def current() -> Settings:
    return Settings(**recall(KEY, asdict(Settings())))


@writing()
def change(**changes: Any) -> None:
    """Only these change, so that one tab does not undo another's choice."""
    lock_account()
    settings = replace(current(), **changes)
    if settings.cell and settings.cell not in settings.sizes:
        raise BadInput("The cell size must be one of: {sizes}.", sizes=list(settings.sizes))
    remember(KEY, asdict(settings))
