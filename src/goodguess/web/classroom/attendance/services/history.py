"""A student's own lessons with their marks, in this class and in those that they moved from.

A move brings along the lessons up to its day. They go on counting when the earlier class is
deleted, and before that class is erased they are copied to the period that the move began.
A score is the same whoever asks, so this reads earlier classes that the account cannot open.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import chain
from typing import Any, NamedTuple

from django.db.models import Q

from goodguess.classroom.sampling import Status
from goodguess.web.classroom.attendance.services import membership
from goodguess.web.classroom.models import Enrolment, Lesson, Mark, Period
from goodguess.web.shared.models import for_everybody

# Calling Status() for each of 18,000 cells would take a tenth of the register's time.
STATUSES = {status.value: status for status in Status}


class Entry(NamedTuple):
    """One lesson of one student. Entries sort in the order of the lessons."""

    date: date
    lesson: int
    place: int
    enrolment: int | None  # None where the lesson's class has been erased.
    status: Status
    note: str
    taken: bool  # Whether anybody was marked in the lesson.
    checked_in: str = ""  # A `CheckedIn`. One that is false is not for the student to see.
    own_status: str = ""


class Change(NamedTuple):
    """A mark that was given, as a statement tells it."""

    status: Status
    time: datetime
    how: str
    undo: bool
    by: str  # The name of whoever gave it, which a laptop's account and a phone lack.
    own_status: str = ""


@dataclass
class _Sources:
    """Where the lessons of one history come from."""

    until: dict[int, date]  # By enrolment, the last day whose lessons count.
    copies: list[dict[str, Any]]


@for_everybody()
def of(enrolments: Sequence[int]) -> dict[int, list[Entry]]:
    """By enrolment, oldest first."""
    moves = _moves(enrolments)
    return _gather({each: _sources(each, date.max, moves) for each in enrolments})


def letters(enrolments: Sequence[int]) -> list[str]:
    """A letter for each lesson, as the draw and the flag take a history."""
    return ["".join([entry.status for entry in own]) for own in of(enrolments).values()]


@for_everybody()
def changes(histories: dict[int, list[Entry]]) -> dict[int, list[Change]]:
    """Every mark given in these lessons, by place, oldest first."""
    found = defaultdict(list)
    live = {entry.enrolment for own in histories.values() for entry in own}
    marks = Mark.objects.filter(attendance__enrolment__in=live - {None})
    rows = marks.values_list(
        "attendance", "status", "time", "how", "undo", "given_by__name", "own_status"
    )
    for place, status, time, how, undo, by, name in rows:
        found[place].append(Change(STATUSES[status], time, how, undo, by or "", name))
    if None in live:
        for period in (each for moves in _moves(list(histories)).values() for each in moves):
            for copy in period.copied_lessons:
                found.setdefault(copy["place"], [_copied_change(*mark) for mark in copy["marks"]])
    return found


@for_everybody()
def keep_after_erasing(going: list[int]) -> None:
    """Copy the lessons that these enrolments pass on to others, which are to outlive them."""
    heirs = list(Period.objects.filter(moved_from__in=going).exclude(enrolment__in=going))
    moves = _moves(going)
    for period in heirs:
        assert period.moved_from_id
        sources = _sources(period.moved_from_id, period.joined or date.max, moves)
        sources.until.pop(period.enrolment_id, None)
        brought = _gather({period.moved_from_id: sources})
        given = changes(brought)
        period.copied_lessons += [
            _copy(entry, given[entry.place]) for entry in brought[period.moved_from_id]
        ]
        period.moved_from = None
    Period.objects.bulk_update(heirs, ["copied_lessons", "moved_from"])


def _moves(enrolments: Sequence[int]) -> dict[int, list[Period]]:
    """By enrolment, the periods that these students began with a move, in any of their classes."""
    moved = Period.objects.filter(Q(moved_from__isnull=False) | ~Q(copied_lessons=[]))
    found = defaultdict(list)
    for period in moved.filter(enrolment__student__enrolments__in=enrolments).distinct():
        found[period.enrolment_id].append(period)
    return found


def _sources(enrolment: int, last_day: date, moves: dict[int, list[Period]]) -> _Sources:
    found, waiting = _Sources({}, []), [(enrolment, last_day)]
    while waiting:
        each, day = waiting.pop()
        if each in found.until and found.until[each] >= day:
            continue
        found.until[each] = day
        for period in moves.get(each, ()):
            if period.joined and period.joined <= day:
                found.copies += period.copied_lessons
                if period.moved_from_id:
                    waiting.append((period.moved_from_id, period.joined))
    return found


def _gather(wanted: dict[int, _Sources]) -> dict[int, list[Entry]]:
    stored = _entries({each for sources in wanted.values() for each in sources.until})
    histories = {}
    for enrolment, sources in wanted.items():
        by_place = {copy["place"]: _copied_entry(copy) for copy in sources.copies}
        for each, last_day in sources.until.items():
            by_place |= {entry.place: entry for entry in stored[each] if entry.date <= last_day}
        histories[enrolment] = sorted(by_place.values())
    return histories


def _entries(enrolments: Iterable[int]) -> dict[int, list[Entry]]:
    """Each enrolment's lessons in its own class, whether or not it has been deleted."""
    enrolments = list(enrolments)
    courses = set(Enrolment.with_deleted.filter(pk__in=enrolments).values_list("course", flat=True))
    lessons = Lesson.with_deleted.filter(course__in=courses, deleted=None)
    days = dict(lessons.values_list("pk", "date"))
    taken = set(membership.taken(lessons).values_list("pk", flat=True))
    planned = set(lessons.exclude(planned=None).values_list("pk", flat=True))
    columns = ("lesson", "pk", "enrolment", "status", "note", "checked_in", "own_status")
    rows = chain(*(x.order_by().values_list(*columns) for x in membership.own_places(enrolments)))
    found = defaultdict(list)
    for lesson, place, enrolment, letter, note, checked_in, name in rows:
        status = STATUSES[letter]
        counts = lesson in taken or status != Status.NOT_CHECKED
        if lesson not in days or (not counts and lesson in planned):
            continue
        found[enrolment].append(
            Entry(days[lesson], lesson, place, enrolment, status, note, counts, checked_in, name)
        )
    return found


def _copy(entry: Entry, given: list[Change]) -> dict[str, Any]:
    marks = [[each.status, each.time.isoformat(), *each[2:]] for each in given]
    return entry._asdict() | {"date": entry.date.isoformat(), "enrolment": None, "marks": marks}


def _copied_entry(copy: dict[str, Any]) -> Entry:
    entry = Entry(**{name: copy[name] for name in Entry._fields if name in copy})
    return entry._replace(date=date.fromisoformat(copy["date"]), status=Status(copy["status"]))


def _copied_change(status: str, time: str, how: str, undo: bool, by: str, name: str = "") -> Change:
    return Change(Status(status), datetime.fromisoformat(time), how, undo, by, name)
