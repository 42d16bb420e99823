"""Setting a class's timetable, from a weekly pattern or from a calendar file."""

from collections.abc import Collection, Sequence
from datetime import date
from functools import partial

from django.utils import timezone

from goodguess import workers
from goodguess.classroom import calendar_file, timetable
from goodguess.classroom.roster import limits
from goodguess.classroom.timetable import Meeting, Slot
from goodguess.text import BadInput
from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.models import Course, Timetable
from goodguess.web.shared.db import writing

READING_SECONDS = 30
_pool = workers.Pool(size=1, memory=limits.WORKER_BYTES)


def of(course: Course) -> Timetable:
    return Timetable.objects.filter(course=course).first() or Timetable(course=course)


@writing()
def set_weekly(course: Course, first: date, last: date, slots: Sequence[Slot]) -> None:
    meetings = timetable.weekly(first, last, slots)
    if not meetings:
        raise BadInput("That pattern has no lesson between the term’s first and last days.")
    rows = [[x.weekday, f"{x.start:%H:%M}", f"{x.end:%H:%M}", x.weeks] for x in slots]
    _store(course, meetings, {"first": str(first), "last": str(last), "slots": rows})


def read_calendar(
    course: Course, data: bytes, titles: Collection[str] | None = None
) -> calendar_file.Reading:
    """It stores nothing. Without `titles`, the events are chosen by the class's name."""
    others = courses.current().exclude(pk=course.pk).values_list("name", flat=True)
    job = partial(calendar_file.read, data, timezone.localdate(), [course.name, *others], titles)
    try:
        return _pool.run(job, READING_SECONDS)
    except workers.WorkerLost:
        raise BadInput("That calendar took too long to read. Export only this term.") from None


@writing()
def set_meetings(course: Course, meetings: Sequence[Meeting]) -> None:
    if not meetings:
        raise BadInput("Those events give no lessons. The timetable is as it was.")
    if len(meetings) > calendar_file.MOST_LESSONS:
        raise BadInput(
            "A timetable can have at most {n} lessons. Choose fewer events.",
            n=calendar_file.MOST_LESSONS,
        )
    _store(course, meetings, {})


@writing()
def remove(course: Course) -> None:
    Timetable.objects.filter(course=course).delete()


def _store(course: Course, meetings: Sequence[Meeting], pattern: dict[str, object]) -> None:
    courses.check_current(course)
    stored = [[moment.isoformat() for moment in meeting] for meeting in meetings]
    Timetable.objects.update_or_create({"meetings": stored, "pattern": pattern}, course=course)
