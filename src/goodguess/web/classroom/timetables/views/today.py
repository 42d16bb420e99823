"""What the page of classes says of today's lessons, and of rolls that were never taken."""

from collections.abc import Iterable

from django.utils import timezone

from goodguess.web.classroom.models import Course
from goodguess.web.classroom.timetables.services import planned


def context(classes: Iterable[Course]) -> dict[str, object]:
    timetables = [planned.of(course) for course in classes]
    plans = sorted((plan for each in timetables for plan in each), key=lambda plan: plan.start)
    now, change = timezone.now(), planned.next_change(plans)
    today = [plan for plan in plans if plan.is_today]
    # In the minutes between two lessons, the one that is about to start matters more.
    on = next((plan for plan in reversed(today) if plan.is_on), None)
    missed = [[x for x in each if x.missed and x.course.is_taught] for each in timetables]
    return {
        "on": on,
        "today": [plan for plan in today if plan is not on],
        "coming": None if today else next((plan for plan in plans if plan.start > now), None),
        "missed": [(each[-1], len(each) - 1) for each in missed if each],
        "fresh_seconds": change and int((change - now).total_seconds()) + 1,
    }
