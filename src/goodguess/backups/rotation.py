"""Which automatic backups stay."""

from collections.abc import Callable, Hashable, Iterable
from datetime import datetime

DAYS = 7
WEEKS = 4
SAFETY_COPIES = 5


def daily(times: Iterable[datetime]) -> set[datetime]:
    """Keep the last backup of each recent day of use, and of each of some weeks before those.

    The first of the newest day stays too, as the way back from a mistake that is made today.
    """
    ordered = sorted(times)
    if not ordered:
        return set()
    days = _last_of_each(ordered, datetime.date)
    weeks = _last_of_each(days, lambda time: time.isocalendar()[:2])
    earlier_weeks = [time for time in weeks if time not in days[-DAYS:]]
    morning = next(time for time in ordered if time.date() == ordered[-1].date())
    return {*days[-DAYS:], *earlier_weeks[-WEEKS:], morning}


def safety_copies(times: Iterable[datetime]) -> set[datetime]:
    """Keep the newest few, and all from the newest day, when several restores may be tried."""
    ordered = sorted(times)
    today = [time for time in ordered if time.date() == ordered[-1].date()]
    return {*ordered[-SAFETY_COPIES:], *today}


def _last_of_each(times: list[datetime], period: Callable[[datetime], Hashable]) -> list[datetime]:
    return list({period(time): time for time in times}.values())
