"""What came of a cold call: a point, a pass, or that the student was not here."""

from random import SystemRandom

from django.db.models import QuerySet
from django.utils import timezone

from goodguess.classroom.sampling import Status
from goodguess.text import BadInput
from goodguess.web.classroom.attendance.services import corrections, roll
from goodguess.web.classroom.models import Attendance, CallOutcome, ColdCall, Course, Lesson
from goodguess.web.classroom.timetables.services import planned
from goodguess.web.shared.db import writing


def todays_calls(course: Course) -> QuerySet[ColdCall]:
    calls = course.cold_calls.filter(time__date=timezone.localdate())
    return calls.filter(enrolment__in=course.members())


@writing()
def give(course: Course, call_id: int, outcome: CallOutcome) -> ColdCall:
    """It replaces the call's earlier outcome, so `CallOutcome.NONE` is an undo."""
    if not (call := todays_calls(course).filter(pk=call_id).first()):
        raise BadInput("Only today’s calls can be changed. Reload the page.")
    if call.outcome == outcome:
        return call
    # A mark that has been changed on the roll since then stands.
    if place := Attendance.objects.filter(pk=call.place_id or 0, status=Status.ABSENT).first():
        corrections.correct(call.enrolment, place.lesson_id, call.status_before, None)
    call.outcome, call.place, call.status_before = outcome, None, ""
    if outcome == CallOutcome.AWAY:
        lesson = _todays_lesson(course)
        call.place, _ = lesson.roll.get_or_create(enrolment=call.enrolment, defaults={"chance": 0})
        call.status_before = call.place.code
        corrections.correct(call.enrolment, lesson.pk, Status.ABSENT, None)
    call.save()
    return call


def _todays_lesson(course: Course) -> Lesson:
    """One that is opened here is as a planned one, so an undo leaves the register as it was."""
    now = timezone.localtime()
    if on := [plan for plan in planned.of(course) if plan.is_on and plan.is_today]:
        return planned.open_roll(course, on[0].key, SystemRandom())
    if lesson := course.lessons.filter(date=now.date()).last():
        return lesson
    lesson = roll.start_full(course, now.date())
    lesson.planned = now.time()
    lesson.save(update_fields=["planned"])
    return lesson
