"""Storing the marks that a page sends."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from django.db.models import QuerySet
from django.utils import timezone

from goodguess.classroom.sampling import Status
from goodguess.text import BadInput
from goodguess.web.classroom.models import Attendance, Lesson, Mark
from goodguess.web.classroom.services import membership
from goodguess.web.shared.db import writing
from goodguess.web.shared.prepared import Prepared, insert, update

_LESSONS = Prepared(lambda keys: Lesson.objects.filter(pk__in=keys))
_PLACES = Prepared(lambda keys: Attendance.objects.filter(pk__in=keys))
_KNOWN = Prepared(lambda keys: Mark.objects.filter(key__in=keys).values_list("key"))
_STATUSES = Prepared(
    lambda keys: membership.counted().filter(lesson__in=keys).values_list("pk", "status")
)


@dataclass(frozen=True)
class Press:
    """A mark as the page sends it. `at` is when the key went down, in seconds since 1970."""

    key: str
    attendance: int
    status: Status
    at: float
    # Finishing a full roll fills the gaps, and must not overrule a mark from another device.
    if_unmarked: bool = False
    # The status that the page showed when the key went down.
    was: Status | None = None


@writing()
def mark(lesson_id: int, presses: Sequence[Press], started: str = "") -> dict[str, Attendance]:
    """Store marks in order, passing over those already stored and those of deleted students.

    A mark made over a status that its page had not seen is not stored, and nor are that student's
    later ones, which build on it. Those are returned, by key, each with what is stored.
    """
    lesson = _checked(_LESSONS.objects(lesson_id), started)
    places = _PLACES.objects(*(press.attendance for press in presses))
    rows = {row.pk: row for row in places if row.lesson_id == lesson_id}
    seen = {key for (key,) in _KNOWN.rows(*(press.key for press in presses))}
    marks = []
    unseen: dict[str, Attendance] = {}
    for press in presses:
        if press.key in seen or not (row := rows.get(press.attendance)):
            continue
        seen.add(press.key)
        was = Status.NOT_CHECKED if press.if_unmarked else press.was
        if was not in (None, row.status) or row in unseen.values():
            unseen[press.key] = row
        else:
            row.status = press.status
            time = _within(lesson, press.at)
            marks.append(Mark(attendance=row, status=press.status, time=time, key=press.key))
    insert(marks)
    update([mark.attendance for mark in marks], "status")
    return unseen


def statuses(lesson_id: int) -> dict[int, str]:
    """Of everyone on the lesson's roll, by their place's key."""
    return dict(_STATUSES.rows(lesson_id))


def find(lessons: QuerySet[Lesson], lesson_id: int, started: str = "") -> Lesson:
    return _checked(list(lessons.filter(pk=lesson_id)), started)


def _checked(found: list[Lesson], started: str) -> Lesson:
    """`started` tells the lesson from one with the same number in another data folder."""
    if not found or started not in ("", found[0].started.isoformat()):
        raise BadInput("This lesson has been deleted, so its marks cannot be saved.")
    return found[0]


def _within(lesson: Lesson, seconds: float) -> datetime:
    """The browser's time, unless its clock puts the mark before the lesson or in the future."""
    bounded = min(max(seconds, lesson.started.timestamp()), timezone.now().timestamp())
    return datetime.fromtimestamp(bounded, UTC)
