"""Planned lessons beside the rolls that were taken: which is on now, and which were missed."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import pairwise
from random import Random
from zoneinfo import ZoneInfo

from django.db.models import F
from django.utils import timezone

from goodguess.text import BadInput
from goodguess.web.classroom.attendance.services import membership, roll
from goodguess.web.classroom.models import Course, Lesson, Timetable
from goodguess.web.classroom.timetables.services import timetables
from goodguess.web.shared.db import writing

# A lesson is on from this long before its start, when the teacher is setting up.
EARLY = timedelta(minutes=10)
# Two lessons with no longer a break between them are a double period, which needs one roll.
SHORT_BREAK = timedelta(minutes=20)
REMEMBERED = timedelta(weeks=26)


@dataclass
class Planned:
    course: Course
    start: datetime  # In the class's time zone, as is `end`.
    end: datetime
    lesson: Lesson | None = None
    taken: bool = False  # Whether anybody is marked in `lesson`.
    dismissed: bool = False
    missed: bool = False

    @property
    def key(self) -> str:
        return f"{self.start:%Y-%m-%dT%H:%M}"

    @property
    def day(self) -> date:
        return self.start.date()

    @property
    def hours(self) -> str:
        return f"{self.start:%H:%M}–{self.end:%H:%M}"

    @property
    def is_today(self) -> bool:
        return self.day == timezone.localdate(timezone=self.start.tzinfo)

    @property
    def is_on(self) -> bool:
        return self.start - EARLY <= timezone.now() < self.end


def of(course: Course) -> list[Planned]:
    """The class's whole timetable, in order."""
    stored = timetables.of(course)
    zone = ZoneInfo(course.time_zone) if course.time_zone else timezone.get_default_timezone()

    def local(text: str) -> datetime:
        moment = datetime.fromisoformat(text)
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)

    ends = {local(start): local(end) for start, end in stored.meetings}
    plans = [Planned(course, start, ends[start]) for start in sorted(ends)]
    if plans:
        _pair_with_lessons(course, plans)
        _find_missed(plans, set(stored.dismissed))
    return plans


def next_change(plans: Collection[Planned]) -> datetime | None:
    """When a page that shows these will be out of date."""
    now = timezone.now()
    moments = (
        moment
        for each in plans
        for moment in (each.start.replace(hour=0, minute=0), each.start - EARLY, each.end)
    )
    return min((moment for moment in moments if moment > now), default=None)


@writing()
def open_roll(course: Course, key: str, rng: Random) -> Lesson:
    """The roll of a planned lesson. A new one for today is of the same kind as the last."""
    if not (plan := next((each for each in of(course) if each.key == key), None)):
        raise BadInput("That lesson is no longer in the timetable. Reload the page.")
    if plan.lesson:
        return plan.lesson
    if plan.day > timezone.localdate():
        raise BadInput("A lesson’s date cannot be later than today.")
    last = course.lessons.order_by("pk").last()
    usual = course.lessons.filter(started__date=F("date")).order_by("pk").last()
    if plan.is_today and usual and not usual.full:
        lesson = roll.start(course, usual.share, plan.day, rng, last.pk if last else 0)
    else:
        lesson = roll.start_full(course, plan.day, last.pk if last else 0)
        lesson.seated = bool(usual and usual.seated)
    lesson.planned = plan.start.time()
    lesson.save(update_fields=["planned", "seated"])
    return lesson


@writing()
def dismiss(course: Course, keys: Collection[str], dismissed: bool = True) -> None:
    """Say that these need no roll, or take that back."""
    before, named = set(timetables.of(course).dismissed), {x.key for x in of(course)} & set(keys)
    after = before | named if dismissed else before - named
    Timetable.objects.filter(course=course).update(dismissed=sorted(after))


def _pair_with_lessons(course: Course, plans: list[Planned]) -> None:
    """A roll that was started some other way belongs to the planned lesson that was then on, or
    else to the day's first that has none."""
    by_day = defaultdict(list)
    for plan in plans:
        by_day[plan.day].append(plan)
    taken = set(membership.taken(course.lessons.all()).values_list("pk", flat=True))
    for lesson in sorted(course.lessons.all(), key=lambda x: (x.pk not in taken, not x.planned)):
        free = [plan for plan in by_day[lesson.date] if not plan.lesson]
        opened_for = [plan for plan in by_day[lesson.date] if plan.start.time() == lesson.planned]
        then_on = [plan for plan in free if plan.start - EARLY <= lesson.started <= plan.end]
        if fitting := [plan for plan in opened_for or then_on or free if not plan.lesson]:
            fitting[0].lesson, fitting[0].taken = lesson, lesson.pk in taken


def _find_missed(plans: list[Planned], dismissed: set[str]) -> None:
    now, runs = timezone.now(), [[plans[0]]]
    for earlier, later in pairwise(plans):
        if later.start - earlier.end > SHORT_BREAK:
            runs.append([])
        runs[-1].append(later)
    for run in runs:
        for plan in run:
            plan.dismissed = plan.key in dismissed
        settled = any(plan.taken or plan.dismissed for plan in run)
        run[0].missed = not settled and now - REMEMBERED < run[-1].end <= now
