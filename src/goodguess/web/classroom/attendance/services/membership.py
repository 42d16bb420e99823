"""When a student was in a class, and so which lessons are their own.

Changing a date deletes nothing, so changing it back brings the marks back.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from goodguess.classroom.sampling import Status
from goodguess.text import BadInput
from goodguess.web.classroom.attendance.services.leave import carry_over
from goodguess.web.classroom.models import Attendance, Course, Enrolment, Lesson, Period
from goodguess.web.shared.db import writing


class Dates(NamedTuple):
    """A period as the teacher gave it. `period` is the key of the one that it corrects."""

    joined: date | None
    left: date | None
    period: int | None = None


def own(places: QuerySet[Attendance]) -> QuerySet[Attendance]:
    """The places that are in their student's own lessons. Every page and export asks this.

    A lesson on the day of leaving is their own only if they were marked in it.
    """
    day = OuterRef("lesson__date")
    begun = Period.objects.filter(
        Q(joined=None) | Q(joined__lte=day), enrolment=OuterRef("enrolment")
    )
    within = Exists(begun.filter(Q(left=None) | Q(left__gt=day)))
    last_day = Exists(begun.filter(left=day)) & ~Q(status=Status.NOT_CHECKED)
    return places.filter(within | last_day)


def own_places(enrolments: Sequence[int]) -> tuple[QuerySet[Attendance], QuerySet[Attendance]]:
    """All of these students' `own` places, those in deleted lessons too, in two parts.

    Most students were in the class throughout, and asking about each of their places in turn would
    take a third of the register's time.
    """
    unbounded = Period.objects.filter(enrolment__in=enrolments, joined=None, left=None)
    throughout = set(unbounded.values_list("enrolment", flat=True))
    places = Attendance.with_deleted
    others = places.filter(enrolment__in=set(enrolments) - throughout)
    return places.filter(enrolment__in=throughout), own(others)


def taken(lessons: QuerySet[Lesson]) -> QuerySet[Lesson]:
    """Those in which the register shows a mark for somebody."""
    places = Attendance.with_deleted.filter(lesson=OuterRef("pk"), enrolment__deletion=None)
    return lessons.filter(Exists(own(places.exclude(status=Status.NOT_CHECKED))))


def held(lessons: QuerySet[Lesson]) -> QuerySet[Lesson]:
    """The register's columns. A planned lesson is not one until somebody is marked in it."""
    return lessons.filter(Q(planned=None) | Q(pk__in=taken(lessons).values("pk")))


def members_on(course: Course, day: date) -> QuerySet[Enrolment]:
    """Those who belong on the roll of a lesson on that day, in the order of the class list."""
    periods = Period.objects.exclude(joined__gt=day).exclude(left__lte=day)
    return course.enrolments.filter(Exists(periods.filter(enrolment=OuterRef("pk"))))


def can_be_marked(enrolment: Enrolment, day: date) -> bool:
    return enrolment.periods.exclude(joined__gt=day).exclude(left__lt=day).exists()


@writing()
def join(enrolments: Sequence[Enrolment], moved_from: Enrolment | None = None) -> None:
    """Begin a period today for each of these, who are of one class and may have been in it before.

    One who comes back on the day of leaving, and not by a move, has never been away.
    """
    if not enrolments:
        return
    course, today = enrolments[0].course, timezone.localdate()
    theirs = Period.objects.filter(enrolment__in=enrolments)
    from_the_start = not moved_from and _is_being_made(course)
    latest = {period.enrolment_id: period for period in theirs}
    if not moved_from:
        reopened = [period for period in latest.values() if period.left == today]
        theirs.filter(pk__in=[period.pk for period in reopened]).update(left=None)
        for period in reopened:
            period.left = None
    Period.objects.bulk_create(
        Period(
            enrolment=each,
            joined=None if from_the_start and each.pk not in latest else today,
            moved_from=moved_from,
        )
        for each in enrolments
        if each.pk not in latest or latest[each.pk].left
    )
    _note_leaving(enrolments, None)
    fill_rolls(course.lessons.filter(date=today))
    if moved_from:
        carry_over(moved_from, enrolments[0])


@writing()
def leave(enrolments: Sequence[Enrolment]) -> None:
    """End the present period of each of these today."""
    today, leavers = timezone.localdate(), [each for each in enrolments if not each.left]
    Period.objects.filter(enrolment__in=leavers, left=None).update(left=today)
    _note_leaving(leavers, today)
    rolls_changed(Lesson.objects.filter(course__enrolments__in=leavers, date=today))


@writing()
def set_dates(enrolment: Enrolment, wanted: Iterable[Dates]) -> None:
    """Replace the student's periods with these, of which there is at least one."""
    spans = sorted(wanted, key=lambda span: (span.joined or date.min, span.left or date.max))
    _check(spans)
    stored = {period.pk: period for period in enrolment.periods.all()}
    periods = []
    for span in spans:
        period = stored.pop(span.period or 0, None) or Period(enrolment=enrolment)
        period.joined, period.left = span.joined, span.left
        periods.append(period)
    if any(each.is_move for each in stored.values()) or (
        periods[0].is_move and not spans[0].joined
    ):
        raise BadInput("A period that began with a move from another class needs its first day.")
    _replace_periods(enrolment, periods)


def merge(kept: Enrolment, other: Enrolment) -> None:
    """Give `kept` the periods of `other`, which is a second record of them in the same class.

    The later record says whether they are still in the class.
    """
    periods = list(Period.objects.filter(enrolment__in=[kept, other]))
    newest = kept if kept.pk > other.pk else other
    last_day = Enrolment.with_deleted.get(pk=newest.pk).left
    merged: list[Period] = []
    for period in periods:
        period.enrolment = kept
        if last_day and not period.left:
            period.left = max(last_day, period.joined or last_day)
        if not merged or (merged[-1].left or date.max) < (period.joined or date.min):
            merged.append(period)
            continue
        earlier = merged[-1]
        period.left = earlier.left and period.left and max(earlier.left, period.left)
        if period.is_move and period.joined:
            earlier.left = period.joined
            merged.append(period)
        else:
            earlier.left = period.left
    other.periods.all().delete()
    Period.objects.filter(moved_from=other).update(moved_from=kept)
    _replace_periods(kept, merged)


def snapshot(enrolment: Enrolment) -> dict[str, str]:
    """The day on which each period ended, if it has, as JSON for `restore`."""
    return {str(period.pk): str(period.left or "") for period in enrolment.periods.all()}


def restore(enrolment: Enrolment, before: dict[str, str]) -> None:
    """Take back the joining and leaving since that snapshot."""
    if periods := [period for period in enrolment.periods.all() if str(period.pk) in before]:
        last, left = periods[-1], before[str(periods[-1].pk)]
        last.left = max(date.fromisoformat(left), last.joined or date.min) if left else None
        _replace_periods(enrolment, periods)


def moved_to(enrolment: Enrolment) -> Enrolment | None:
    """Where the student went on leaving, passing over classes that they are deleted from."""
    seen: list[Enrolment] = []
    while enrolment.left and enrolment not in seen:
        seen.append(enrolment)
        latest = enrolment.periods.last()
        moves = Period.objects.filter(moved_from=enrolment)
        if not (move := moves.exclude(joined__lt=(latest and latest.joined) or date.min).last()):
            break
        enrolment = move.enrolment
        if not (enrolment.deletion_id or enrolment.course.deletion_id):
            return enrolment
    return None


def fill_rolls(lessons: QuerySet[Lesson]) -> None:
    """Give everyone a place, not checked, in each of these lessons of theirs that lacks one.

    Today's roll is still to call them, if it calls everybody.
    """
    for lesson in lessons.select_related("course"):
        lacking = members_on(lesson.course, lesson.date).exclude(attendance__lesson=lesson)
        if not (newcomers := list(lacking.values_list("pk", flat=True))):
            continue
        called = lesson.share == 100 and lesson.date == timezone.localdate()
        turns = enumerate(newcomers, Attendance.with_deleted.filter(lesson=lesson).count())
        Attendance.objects.bulk_create(
            Attendance(lesson=lesson, enrolment_id=pk, chance=called, turn=turn if called else None)
            for turn, pk in turns
        )
    rolls_changed(lessons)


def rolls_changed(lessons: QuerySet[Lesson]) -> None:
    """Tell the open pages of these lessons that somebody has come or gone."""
    lessons.update(roll_version=F("roll_version") + 1)


def _is_being_made(course: Course) -> bool:
    """Whether the class has had no lesson, and nobody was put in it before today."""
    earlier = Period.objects.filter(enrolment__course=course, entered__lt=timezone.localdate())
    return not (course.lessons.exists() or earlier.exists())


def _check(spans: list[Dates]) -> None:
    for joined, left, _ in spans:
        if max(joined or date.min, left or date.min) > timezone.localdate():
            raise BadInput("A joining or leaving date cannot be later than today.")
        if joined and left and left < joined:
            raise BadInput("The leaving date cannot be before the joining date.")
    for earlier, later in pairwise(spans):
        if (earlier.left or date.max) > (later.joined or date.min):
            raise BadInput("These periods overlap. Each must end before the next one begins.")


def _replace_periods(enrolment: Enrolment, periods: list[Period]) -> None:
    """`periods` are in order. They are stored afresh, as only one may be open at any moment."""
    enrolment.periods.all().delete()
    Period.objects.bulk_create(periods)
    _note_leaving([enrolment], periods[-1].left)
    fill_rolls(enrolment.course.lessons.all())


def _note_leaving(enrolments: Sequence[Enrolment], day: date | None) -> None:
    Enrolment.with_deleted.filter(pk__in=[each.pk for each in enrolments]).update(left=day)
    for each in enrolments:
        each.left = day
