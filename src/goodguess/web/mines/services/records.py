"""The fastest wins. Only games on the same field and in the same mode are compared."""

import unicodedata
from dataclasses import asdict, dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from goodguess.mines.generation.modes import RANKED_BEGINNER, Mode
from goodguess.mines.review import metrics
from goodguess.mines.rules.field import LEVELS, Field
from goodguess.mines.rules.game import State
from goodguess.text import BadInput
from goodguess.web.mines.models import LONGEST_NAME, StoredGame
from goodguess.web.shared.db import writing
from goodguess.web.shared.preferences import recall, remember

PLAYER = "mines.player"
TABLE_LENGTH = 10
_LEVELS = (RANKED_BEGINNER, *LEVELS.values())


@dataclass(frozen=True)
class Record:
    player: str
    ms: int
    finished: datetime | None
    key: UUID
    bbbv: int | None
    flagless: bool | None

    @property
    def seconds(self) -> str:
        return seconds(self.ms)

    @property
    def speed(self) -> float | None:
        return metrics.speed(self.bbbv, self.ms) if self.bbbv else None


@dataclass(frozen=True)
class Table:
    field: Field
    mode: Mode
    wins: int
    best: list[Record]


def seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000:03}"


def tables() -> list[Table]:
    """For each mode, each field that has been won: the levels, then the others, smallest first."""
    found = []
    for mode in Mode:
        won = StoredGame.objects.filter(ranked=True, mode=mode)
        counts = won.values_list("width", "height", "mines").annotate(Count("pk")).order_by()
        wins = {Field(*settings): count for *settings, count in counts}
        fields = sorted(wins, key=lambda f: (f not in _LEVELS, f.area, f.width, f.mines))
        found += [Table(field, mode, wins[field], _best(field, mode)) for field in fields]
    return found


def anything_to_clear() -> bool:
    return _ranked_or_named().exists()


def standing(game: StoredGame) -> tuple[int, int]:
    """A win's rank, and among how many. Of two equal times, the earlier ranks higher."""
    wins = _wins(game.field, game.mode)
    ahead = wins.filter(Q(ms__lt=game.ms) | Q(ms=game.ms, pk__lt=game.pk))
    return ahead.count() + 1, wins.count()


def last_player() -> str:
    return recall(PLAYER, "")


@writing()
def sign(game: StoredGame, name: str) -> None:
    """Put a name to a win, and remember it for the next."""
    words = "".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in name)
    name = " ".join(words.split())
    if len(name) > LONGEST_NAME:
        raise BadInput("A name in the records can have at most {n} characters.", n=LONGEST_NAME)
    if not StoredGame.objects.filter(pk=game.pk, state=State.WON).update(player=name):
        raise BadInput("Only a game that was won can be signed.")
    remember(PLAYER, name)


@writing()
def clear() -> None:
    """Empty every mode's tables and take the names off the games, which stay stored."""
    _ranked_or_named().update(ranked=False, player="")


def _ranked_or_named() -> QuerySet[StoredGame]:
    """An imported game keeps the name that its file gave."""
    return StoredGame.objects.filter(Q(ranked=True) | ~Q(player=""), source="")


def _wins(field: Field, mode: str) -> QuerySet[StoredGame]:
    return StoredGame.objects.filter(ranked=True, mode=mode, **asdict(field))


def _best(field: Field, mode: Mode) -> list[Record]:
    columns = ("player", "ms", "finished", "key", "summary__bbbv", "summary__flagless")
    best = _wins(field, mode).order_by("ms", "pk").values_list(*columns)[:TABLE_LENGTH]
    return [Record(*row) for row in best]
