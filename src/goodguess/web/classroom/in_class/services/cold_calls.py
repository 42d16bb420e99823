"""Calling on a student in a lesson. Every call is stored, and rounds follow from the calls."""

from bisect import bisect_left
from collections import Counter
from datetime import date
from random import Random

from django.utils import timezone

from goodguess.classroom import cold_calls
from goodguess.text import BadInput
from goodguess.web.classroom.attendance.services import roll
from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.models import CallOutcome, ColdCall, Course, Enrolment, Period
from goodguess.web.shared.db import writing


def callable_today(course: Course) -> list[Enrolment]:
    courses.check_current(course)
    if found := _in_the_draw(course):
        return found
    raise BadInput("There is nobody to call: everyone is absent, or left out of cold calls.")


def records(course: Course, members: list[Enrolment]) -> tuple[int, list[cold_calls.Record]]:
    """The round that is under way, and each member's calls."""
    answered = course.cold_calls.exclude(outcome=CallOutcome.AWAY)
    calls = list(answered.values_list("enrolment_id", "round", "time"))
    last, current = calls[-1][:2] if calls else (None, 1)
    in_term = Counter(member for member, _, _ in calls)
    in_round = Counter(member for member, number, _ in calls if number == current)
    zone = timezone.get_current_timezone()
    days = sorted(time.astimezone(zone).date() for _, _, time in calls)
    earlier_rounds = len(calls) - in_round.total()
    periods = Period.objects.filter(enrolment__course=course)
    joined = {
        member: day or date.min
        for member, day in periods.reverse().values_list("enrolment", "joined")
    }
    joinings = sorted(joined[member.pk] for member in members)
    found = []
    for member in members:
        missed = bisect_left(days, joined[member.pk])
        already_there = bisect_left(joinings, joined[member.pk]) or len(members)
        term = in_term[member.pk] + missed / already_there
        this_round = in_round[member.pk] + max(0, missed - earlier_rounds) // already_there
        found.append(cold_calls.Record(term, this_round, called_last=member.pk == last))
    return current, found


def chances(course: Course, no_repeats: bool) -> dict[int, float]:
    """By enrolment, for those who could be called now."""
    if not (members := _in_the_draw(course)):
        return {}
    found = cold_calls.chances(records(course, members)[1], no_repeats)
    return {member.pk: chance for member, chance in zip(members, found, strict=True)}


def latest(course: Course) -> int:
    return course.cold_calls.values_list("pk", flat=True).last() or 0


@writing()
def draw(course: Course, no_repeats: bool, rng: Random, after: int | None = None) -> ColdCall:
    """Call on someone, unless there is a call later than `after`: a resent Stop is one call."""
    calls = course.cold_calls.filter(enrolment__in=course.members())
    if after is not None and (made := calls.filter(pk__gt=after).last()):
        return made
    members = callable_today(course)
    current, found = records(course, members)
    call = cold_calls.call(found, no_repeats, rng)
    return course.cold_calls.create(
        enrolment=members[call.student], round=current + call.starts_round, time=timezone.now()
    )


def _in_the_draw(course: Course) -> list[Enrolment]:
    willing = course.members().filter(student__no_cold_calls=False)
    return list(willing.exclude(pk__in=roll.absent_today(course)))
