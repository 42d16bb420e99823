"""Choosing among finished games, and listing them."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import date, datetime, time

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.utils import timezone

from goodguess import spreadsheet
from goodguess.mines.review import metrics
from goodguess.mines.rules.field import Field
from goodguess.web.mines.models import Summary

PAGE_LENGTH = 50

# Each heading of the CSV file, and where its values are stored.
_COLUMNS = {
    "finished": "finished",
    "player": "game__player",
    "file": "game__source",
    **{name: name for name in ("width", "height", "mines", "mode", "won")},
    "loss": "cause",
    **{name: name for name in ("aided", "flagless", "ms")},
    "3bv": "bbbv",
    "3bv_solved": "solved",
    **{name: name for name in ("zini", "clicks", "left", "right", "chords")},
}


@dataclass(frozen=True)
class Selection:
    """None is no restriction. The days are local, and both are included."""

    field: Field | None = None
    mode: str | None = None
    won: bool | None = None
    flagless: bool | None = None
    elsewhere: bool | None = None
    aided: bool | None = None
    since: date | None = None
    until: date | None = None

    def games(self) -> QuerySet[Summary]:
        """Oldest first."""
        zone = timezone.get_current_timezone()
        wanted = {
            **(asdict(self.field) if self.field else {}),
            "mode": self.mode,
            "won": self.won,
            "flagless": self.flagless,
            "elsewhere": self.elsewhere,
            "aided": self.aided,
            "finished__gte": self.since and datetime.combine(self.since, time.min, zone),
            "finished__lte": self.until and datetime.combine(self.until, time.max, zone),
        }
        given = {name: value for name, value in wanted.items() if value is not None}
        return Summary.objects.filter(**given).order_by("finished", "pk")


def fields(selection: Selection) -> list[Field]:
    """Each field on which one of these games was played."""
    rows = selection.games().order_by().values_list("width", "height", "mines").distinct()
    return [Field(*row) for row in rows]


def page(selection: Selection, number: str) -> Page[int]:
    """The games' primary keys, newest first. A page that is not there gives the nearest."""
    keys = selection.games().reverse().values_list("pk", flat=True)
    return Paginator(keys, PAGE_LENGTH).get_page(number)


def listed(keys: Page[int]) -> list[Summary]:
    """Fetched apart from the paging, so that the games skipped over are never read."""
    # The keys are the player's own. Told the owner again, SQLite would walk all of their games.
    games = Summary._base_manager.select_related("game").defer("game__layout", "game__board")
    found = games.in_bulk(list(keys))
    return [found[key] for key in keys if key in found]


def to_csv(selection: Selection) -> bytes:
    return spreadsheet.to_csv(_lines(selection))


def _lines(selection: Selection) -> Iterator[list[object]]:
    yield [*_COLUMNS, "3bv_per_second", "efficiency"]
    zone = timezone.get_current_timezone()
    for values in selection.games().values_list(*_COLUMNS.values()).iterator():
        row = dict(zip(_COLUMNS, values, strict=True))
        row["finished"] = f"{row['finished'].astimezone(zone):%Y-%m-%d %H:%M:%S}"
        row["zini"] = row["zini"] or None
        rates: list[float | None] = [None, None]
        if (solved := row["3bv_solved"]) is not None:
            rates = [metrics.speed(solved, row["ms"]), metrics.efficiency(solved, row["clicks"])]
        yield [*row.values(), *(rate and round(rate, 3) for rate in rates)]
