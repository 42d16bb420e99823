"""Storing the marks that a page sends, and finding those that can be undone."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone

from goodguess.classroom.sampling import Status
from goodguess.text import Message
from goodguess.web.classroom.models import Attendance, Course, How, Lesson, Mark, in_section
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import NotFound, account_id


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
class News:
    """What a page needs to catch up with a lesson."""

    roll_version: int
    statuses: dict[int, str]  # By place, for those that were marked lately.
    since: int  # The key of the newest mark.
    # By key, each mark that was made over a status which its page had not seen, with that status.
    unseen: dict[str, str] = field(default_factory=dict)


class _Lesson(NamedTuple):
    """The little that marking needs of a lesson. Building a query costs more than running it, so
    once this has shown that the lesson is the account's, the rest join no other table."""

    pk: int
    started: datetime
    full: bool
    roll_version: int
    only_section: str

    def places(self) -> QuerySet[Attendance]:
        return Attendance.of_any_class.filter(self._in_section("enrolment__"), lesson=self.pk)

    def marks_after(self, since: int) -> list[tuple[int, int, str, str]]:
        section = self._in_section("attendance__enrolment__")
        marks = Mark.of_any_class.filter(section, attendance__lesson=self.pk, pk__gt=since)
        return list(marks.values_list("pk", "attendance", "status", "key"))

    def _in_section(self, prefix: str) -> Q:
        return in_section(self.only_section, prefix)


def news(lesson_id: int, since: int) -> News:
    lesson = _find(Lesson.objects.all(), lesson_id)
    return _news(lesson, lesson.marks_after(since), since)


@writing()
def mark(lesson_id: int, presses: Sequence[Press], since: int = 0, started: str = "") -> News:
    """Store marks in order, passing over those already stored and those of deleted students.

    `since` is the newest mark that the page had heard of when it made the first of these, so any
    that it has sent before are later. After a mark that is `unseen`, the student's later ones are
    not stored either, since they build on it.
    """
    lesson = _find(Lesson.objects.select_for_update(of=["self"]), lesson_id, started)
    lately = lesson.marks_after(since)
    told, seen = _news(lesson, lately, since), {key for *_, key in lately}
    places = lesson.places().filter(
        pk__in=[x.attendance for x in presses], enrolment__deletion=None
    )
    statuses, disputed, marks = dict(places.values_list("pk", "status")), set[int](), []
    for press in presses:
        if press.key in seen or not (status := statuses.get(press.attendance)):
            continue
        seen.add(press.key)
        was = Status.NOT_CHECKED if press.if_unmarked else press.was
        if was not in (None, status) or press.attendance in disputed:
            disputed.add(press.attendance)
            told.unseen[press.key] = status
        else:
            statuses[press.attendance] = press.status
            marks.append(_mark(lesson, press))
    Mark.of_any_class.bulk_create(marks)
    by_status = defaultdict(list)
    for place in {each.attendance_id for each in marks}:
        by_status[statuses[place]].append(place)
    for status, changed in by_status.items():
        Attendance.of_any_class.filter(pk__in=changed).update(status=status)
    told.statuses |= statuses
    told.since = marks[-1].pk if marks else told.since
    return told


@dataclass(frozen=True)
class Change:
    """One mark of a step that can be undone."""

    place: int
    enrolment: int
    lesson: int
    before: str
    given: str


def undoable(marks: QuerySet[Mark]) -> dict[str, list[Change]]:
    """The account's own steps among these marks that have not been undone, oldest first."""
    steps: dict[str, list[Change]] = {}
    statuses: dict[int, str] = {}
    fields = ("attendance", "attendance__enrolment", "attendance__lesson", "status", "step", "undo")
    me = account_id()
    for place, enrolment, lesson, status, step, undo, by in marks.values_list(*fields, "given_by"):
        before, statuses[place] = statuses.get(place, Status.NOT_CHECKED), status
        if undo:
            steps.pop(step, None)
        elif step and by == me:
            steps.setdefault(step, []).append(Change(place, enrolment, lesson, before, status))
    return steps


def lock(course: Course, lesson_id: int, started: str = "") -> Lesson:
    """The lesson, which nobody else can then write until this transaction ends."""
    _find(course.lessons.select_for_update(of=["self"]), lesson_id, started)
    return course.lessons.get(pk=lesson_id)


def _find(lessons: QuerySet[Lesson], lesson_id: int, started: str = "") -> _Lesson:
    """`started` tells the lesson from one with the same number in another data folder."""
    fields = ("pk", "started", "full", "roll_version", "course__staff__section")
    for row in lessons.filter(pk=lesson_id).order_by().values_list(*fields):
        if started in ("", row[1].isoformat()):
            return _Lesson(*row)
    raise NotFound(Message("This lesson has been deleted, so its marks cannot be saved."))


def _news(lesson: _Lesson, lately: list[tuple[int, int, str, str]], since: int) -> News:
    statuses = {place: status for _, place, status, _ in lately}
    return News(lesson.roll_version, statuses, lately[-1][0] if lately else since)


def _mark(lesson: _Lesson, press: Press) -> Mark:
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
