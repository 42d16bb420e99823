"""Storing the marks that a page sends, and finding those that can be undone."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from django.db.models import QuerySet
from django.utils import timezone

from goodguess.classroom.sampling import Status
from goodguess.text import BadInput
from goodguess.web.classroom.models import Attendance, How, Lesson, Mark
from goodguess.web.shared.db import writing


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
    step: str = ""  # Shared by the marks of one action, and by those that undo it.
    undo: bool = False


@dataclass
class Stored:
    lesson: Lesson
    statuses: dict[int, str]  # Of the places that were marked, as they now stand.
    # By key, each mark that was made over a status which its page had not seen, with that status.
    unseen: dict[str, str] = field(default_factory=dict)


@writing()
def mark(
    lessons: QuerySet[Lesson], lesson_id: int, presses: Sequence[Press], started: str
) -> Stored:
    """Store marks in order, passing over those already stored and those of deleted students.

    After a mark that is `unseen`, the student's later ones are not stored either: they build on it.
    """
    lesson = lock(lessons, lesson_id, started)
    places = Attendance.with_deleted.filter(
        pk__in=[press.attendance for press in presses], lesson=lesson, enrolment__deletion=None
    )
    stored = Stored(lesson, dict(places.values_list("pk", "status")))
    known = Mark.objects.filter(key__in=[press.key for press in presses]).order_by()
    seen, disputed, marks = set(known.values_list("key", flat=True)), set[int](), []
    for press in presses:
        if press.key in seen or not (status := stored.statuses.get(press.attendance)):
            continue
        seen.add(press.key)
        was = Status.NOT_CHECKED if press.if_unmarked else press.was
        if was not in (None, status) or press.attendance in disputed:
            disputed.add(press.attendance)
            stored.unseen[press.key] = status
        else:
            stored.statuses[press.attendance] = press.status
            marks.append(_mark(lesson, press))
    Mark.objects.bulk_create(marks)
    by_status = defaultdict(list)
    for place in {each.attendance_id for each in marks}:
        by_status[stored.statuses[place]].append(place)
    for status, changed in by_status.items():
        Attendance.with_deleted.filter(pk__in=changed).update(status=status)
    return stored


def changes_since(lesson: Lesson, last_mark: int) -> tuple[dict[int, str], int]:
    """The status of each place that was marked after `last_mark`, and the newest mark's key."""
    later = Mark.objects.filter(attendance__lesson=lesson, pk__gt=last_mark)
    marks = list(later.values_list("attendance", "status", "pk"))
    return {place: status for place, status, _ in marks}, marks[-1][2] if marks else last_mark


@dataclass(frozen=True)
class Change:
    """One mark of a step that can be undone."""

    place: int
    enrolment: int
    lesson: int
    before: str
    given: str


def undoable(marks: QuerySet[Mark]) -> dict[str, list[Change]]:
    """The steps among these marks that have not been undone, oldest first."""
    steps: dict[str, list[Change]] = {}
    statuses: dict[int, str] = {}
    rows = marks.values_list(
        "attendance", "attendance__enrolment", "attendance__lesson", "status", "step", "undo"
    )
    for place, enrolment, lesson, status, step, undo in rows:
        before, statuses[place] = statuses.get(place, Status.NOT_CHECKED), status
        if undo:
            steps.pop(step, None)
        elif step:
            steps.setdefault(step, []).append(Change(place, enrolment, lesson, before, status))
    return steps


def lock(lessons: QuerySet[Lesson], lesson_id: int, started: str = "") -> Lesson:
    """The lesson, which nobody else can then write until this transaction ends.

    `started` tells it from one with the same number in another data folder.
    """
    found = list(lessons.select_for_update(of=["self"]).filter(pk=lesson_id).order_by())
    if not found or started not in ("", found[0].started.isoformat()):
        raise BadInput("This lesson has been deleted, so its marks cannot be saved.")
    return found[0]


def _mark(lesson: Lesson, press: Press) -> Mark:
    # The browser's time, unless its clock puts the mark before the lesson or in the future.
    seconds = min(max(press.at, lesson.started.timestamp()), timezone.now().timestamp())
    return Mark(
        attendance_id=press.attendance,
        status=press.status,
        time=datetime.fromtimestamp(seconds, UTC),
        key=press.key,
        how=How.REST if press.if_unmarked else How.CHOSEN if lesson.full else How.CALLED,
        step=press.step or press.key,
        undo=press.undo,
    )
