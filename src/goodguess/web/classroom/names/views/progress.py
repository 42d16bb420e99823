"""The teacher's learning: each face's standing, and a plot."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.text import t
from goodguess.web.classroom import access
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.models import Course, Familiarity
from goodguess.web.classroom.names.services.learning import Learning


@require_safe
def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id)
    learning = Learning(course)
    context = {"course": course, "tab": "names", "summary": learning.summary()}
    context |= {"plot": _plot(learning), "tiles": _tiles(course, learning)}
    return render(request, "names/progress.html", context)


def _tiles(course: Course, learning: Learning) -> list[dict[str, object]]:
    """Ready to print, since a template's tags are slow in a loop over 300 faces."""
    pictured = [member.student for member in course.members() if member.student.shown_photo]
    Familiarity.load(pictured)
    called, due, known = labels.of(course), t("Due"), t("Known")
    return [
        {
            "photo": student.photo_url,
            "name": called[pk := student.pk],
            "p": _percent(student.familiarity.p),
            "standing": due if learning.is_due(pk) else known if learning.is_known(pk) else "",
            "tone": "info" if learning.is_due(pk) else "good",
        }
        for student in pictured
    ]


def _plot(learning: Learning) -> dict[str, object] | None:
    """Faces known by day, in a box of 100 by 100 whose top is the whole class."""
    counts = [count for _, count in learning.known_by_day()]
    if not counts:
        return None
    days = len(counts) - 1
    points = (
        f"{100 * index / days:.1f},{100 - 100 * count / len(learning.pictured):.1f}"
        for index, count in enumerate(counts)
    )
    return {"points": " ".join(points), "days": days, "first": counts[0], "most": max(counts)}


def _percent(p: float | None) -> str:
    """As in the quiz, only a spotless record reads 100%, and only a blank one 0%."""
    if p is None:
        return ""
    rounded = int(p * 100 + 0.5)
    return f"{rounded if p in (0, 1) else min(99, max(1, rounded))}%"


urlpatterns = [path("<int:course_id>/progress/", page, name="progress")]
