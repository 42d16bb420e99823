"""Storing the marks that a page sends, and finding those that can be undone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from django.db.models import QuerySet
from django.utils import timezone

from goodguess.classroom.attendance.statuses import code
from goodguess.classroom.sampling import Status
from goodguess.text import Message
from goodguess.web.classroom.attendance.services import check_in_marks, roll_queries
from goodguess.web.classroom.attendance.services.roll_queries import Given, NewMark, Roll
from goodguess.web.classroom.models import Course, How, Lesson, Mark
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import NotFound, account_id

# Leave and imports are each taken back as a whole, from their own pages.
UNDONE_ELSEWHERE = (How.LEAVE, How.IMPORTED)


@dataclass(frozen=True)
class Press:
    """A mark as the page sends it. `at` is when the key went down, in seconds since 1970."""

    key: str
    attendance: int
    status: str  # As `statuses.code` gives it.
    at: float
    # Finishing a full roll fills the gaps, and must not overrule a mark from another device.
    if_unmarked: bool = False
    # The status that the page showed when the key went down.
    was: str | None = None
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


def news(lesson_id: int, since: int) -> News:
    roll = roll_queries.find(lesson_id)
    return _news(roll, roll.marks_after(since), since)


@writing()
def mark(
    lesson_id: int,
    presses: Sequence[Press],
    since: int = 0,
    started: str = "",
    way: How | None = None,
    way_of_the_rest: How = How.REST,
) -> News:
    """Store marks in order, passing over those already stored and those of deleted students.

    `since` is the newest mark that the page had heard of when it made the first of these, so any
    that it has sent before are later. After a mark that is `unseen`, the student's later ones are
    not stored either, since they build on it. `way` is for a page other than the lesson's own.
    """
    roll = roll_queries.find(lesson_id, started, lock=True)
    lately = roll.marks_after(since)
    told, seen = _news(roll, lately, since), {each.key for each in lately}
    places = roll.places(x.attendance for x in presses)
    statuses, disputed, marks = {pk: x.status for pk, x in places.items()}, set[int](), []
    way = way or (How.CHOSEN if roll.full else How.CALLED)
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
            marks.append(_mark(roll, press, way_of_the_rest if press.if_unmarked else way))
    if marks:
        told.since = roll.add(marks)
    if by_phone := {x.place for x in marks if places[x.place].checked_in}:
        check_in_marks.follow(by_phone)
    told.statuses |= statuses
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
    fields = ("attendance", "attendance__enrolment", "attendance__lesson", "step", "undo", "how")
    me = account_id()
    rows = marks.values_list(*fields, "given_by", "status", "own_status")
    for place, enrolment, lesson, step, undo, how, by, kind, name in rows:
        status = code(kind, name)
        before, statuses[place] = statuses.get(place, Status.NOT_CHECKED), status
        if undo:
            steps.pop(step, None)
        elif step and how not in UNDONE_ELSEWHERE and by == me:
            steps.setdefault(step, []).append(Change(place, enrolment, lesson, before, status))
    return steps


def lock(course: Course, lesson_id: int, started: str = "") -> Lesson:
    """The lesson, which nobody else can then write until this transaction ends."""
    roll_queries.find(lesson_id, started, lock=True)
    if lesson := course.lessons.filter(pk=lesson_id).first():
        return lesson
    raise NotFound(Message("This lesson has been deleted, so its marks cannot be saved."))


def _news(roll: Roll, lately: list[Given], since: int) -> News:
    statuses = {each.place: each.status for each in lately}
    return News(roll.version, statuses, lately[-1].pk if lately else since)


def _mark(roll: Roll, press: Press, how: How) -> NewMark:
    # The browser's time, unless its clock puts the mark before the lesson or in the future.
    seconds = min(max(press.at, roll.started.timestamp()), timezone.now().timestamp())
    time, step = datetime.fromtimestamp(seconds, UTC), press.step or press.key
    return NewMark(
        press.attendance, str(press.status), time, press.key, how.value, step, press.undo
    )
