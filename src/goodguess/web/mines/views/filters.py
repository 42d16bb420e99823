"""The filters of the statistics and the history, which live in the address."""

from dataclasses import dataclass
from datetime import date

from django.http import QueryDict

from goodguess.mines.generation.modes import RANKED_BEGINNER, Mode
from goodguess.mines.rules.field import LEVELS, Field
from goodguess.text import BadInput, t
from goodguess.web.mines.services import history
from goodguess.web.mines.services.history import Selection
from goodguess.web.mines.views.titles import field_title, mode_title

_LEVELS = (RANKED_BEGINNER, *LEVELS.values())
_ANSWERS = {"yes": True, "no": False}
# Near the ends of the calendar, a change of time zone overflows.
_YEARS = range(1900, 9000)


@dataclass(frozen=True)
class Choice:
    name: str
    label: str
    options: dict[str, str]
    chosen: str


def read(query: QueryDict, *, elsewhere: str = "") -> Selection:
    """`elsewhere` is the answer to take if the address gives none."""
    mode = query.get("mode") or None
    if mode not in (None, *Mode):
        raise _unreadable("mode")
    return Selection(
        field=_field(query.get("field", "")),
        mode=mode,
        won=_ANSWERS.get(query.get("won", "")),
        flagless=_ANSWERS.get(query.get("flagless", "")),
        elsewhere=_ANSWERS.get(query.get("elsewhere", elsewhere)),
        aided=_ANSWERS.get(query.get("aided", "")),
        since=_day(query, "since"),
        until=_day(query, "until"),
    )


def written(selection: Selection) -> dict[str, str]:
    """The query that `read` turns back into this selection."""
    return {name: _text(value) for name, value in vars(selection).items()}


def choices(selection: Selection, *, for_history: bool) -> list[Choice]:
    """The history may mix levels and modes, and lists aided games. The statistics do neither."""
    played = history.fields(Selection(aided=None if for_history else False))
    fields = {*(played or _LEVELS), *filter(None, [selection.field])}
    ordered = sorted(fields, key=lambda field: (field not in _LEVELS, field.area, field.mines))
    every = {"": t("All games")}
    mixed = every if for_history else {}
    lists = {
        "field": (t("Level"), mixed | {_text(field): field_title(field) for field in ordered}),
        "mode": (t("Mode"), mixed | {mode.value: mode_title(mode) for mode in Mode}),
        "flagless": (t("Style"), every | {"no": t("With flags"), "yes": t("Flagless")}),
        "elsewhere": (t("Where played"), every | {"no": t("Here"), "yes": t("Elsewhere")}),
    }
    if for_history:
        lists["won"] = (t("Outcome"), every | {"yes": t("Wins"), "no": t("Losses")})
        lists["aided"] = (t("Aid"), every | {"no": t("Unaided"), "yes": t("Aided")})
    chosen = written(selection)
    return [Choice(name, label, options, chosen[name]) for name, (label, options) in lists.items()]


def _text(value: object) -> str:
    if isinstance(value, Field):
        return f"{value.width}x{value.height}x{value.mines}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def _field(text: str) -> Field | None:
    try:
        return Field(*map(int, text.split("x"))) if text else None
    except (TypeError, ValueError):
        raise _unreadable("field") from None


def _day(query: QueryDict, name: str) -> date | None:
    if not (text := query.get(name)):
        return None
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise _unreadable(name) from None
    if day.year not in _YEARS:
        raise _unreadable(name)
    return day


def _unreadable(name: str) -> BadInput:
    return BadInput("The filter “{name}” cannot be read, so none was applied.", name=name)
