"""The points of students and teams, and how fairly the calls have fallen."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.web.classroom import access
from goodguess.web.classroom.in_class.services import cold_calls, points, shown_names
from goodguess.web.classroom.in_class.views.cold_call import NO_REPEATS
from goodguess.web.shared import preferences
from goodguess.web.shared.snapshot import snapshot


@require_safe
@snapshot()
def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id)
    people, totals = shown_names.of(course), points.by_student(course)
    chances = cold_calls.chances(course, preferences.recall(NO_REPEATS, False))
    rows = [
        (people[total.member.pk]["name"], total, chances.get(total.member.pk, 0))
        for total in sorted(totals, key=lambda total: -total.points)
    ]
    context = {
        "course": course,
        "tab": "cold_call",
        "tool": "points",
        "has_students": bool(people),
        "teams": list(points.by_team(totals).items()),
        "rows": [(name, total, str(chance), f"{chance:.1%}") for name, total, chance in rows],
        "best_chance": str(max(chances.values(), default=1)),
    }
    return render(request, "in_class/points.html", context)


urlpatterns = [path("<int:course_id>/cold-call/points/", page, name="points")]
