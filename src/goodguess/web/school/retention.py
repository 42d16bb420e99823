"""How long the school keeps a class after its term has ended."""

from datetime import date

from goodguess.text import BadInput
from goodguess.web.accounts import site
from goodguess.web.classroom.trash.services import erasing

MOST_MONTHS = 1200


def months() -> int:
    """0 means for ever."""
    return site.recall("site.kept_months", 0)


def set_months(kept: int | None) -> None:
    if kept is not None and not 1 <= kept <= MOST_MONTHS:
        raise BadInput("Give from 1 to {n} months, or leave it empty.", n=MOST_MONTHS)
    site.remember("site.kept_months", kept or 0)


def erase_what_is_due(today: date) -> None:
    if kept := months():
        year, month = divmod(12 * today.year + today.month - 1 - kept, 12)
        erasing.erase_past_terms(date(year, month + 1, min(today.day, 28)))
