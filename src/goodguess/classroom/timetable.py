"""When a class meets, and a weekly pattern of such times."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from typing import NamedTuple

from goodguess.text import BadInput

LONGEST_PATTERN = timedelta(days=366)


class Meeting(NamedTuple):
    """Times with no zone are by the clock on the classroom's wall."""

    start: datetime
    end: datetime


class Weeks(StrEnum):
    EVERY = "every"
    ODD = "odd"
    EVEN = "even"


class Slot(NamedTuple):
    weekday: int  # Monday is 0.
    start: time
    end: time
    weeks: Weeks = Weeks.EVERY


def weekly(first: date, last: date, slots: Iterable[Slot]) -> list[Meeting]:
    """Weeks begin on Monday, and the one that holds `first` is week 1."""
    if last < first:
        raise BadInput("The term’s last day cannot be before its first.")
    if last - first > LONGEST_PATTERN:
        raise BadInput("A weekly pattern can run for a year at most.")
    found = {}
    for slot in slots:
        if slot.end <= slot.start:
            raise BadInput("A lesson must end after it starts.")
        for days in range(slot.weekday - first.weekday(), (last - first).days + 1, 7):
            week = (days + first.weekday()) // 7 + 1
            if days >= 0 and slot.weeks in (Weeks.EVERY, Weeks.ODD if week % 2 else Weeks.EVEN):
                day = first + timedelta(days)
                start = datetime.combine(day, slot.start)
                found[start] = Meeting(start, datetime.combine(day, slot.end))
    return sorted(found.values())
