"""What the class page shows of the teacher's learning: each face's standing, and a plot."""

from collections.abc import Iterable

from django.urls import reverse

from goodguess.text import t
from goodguess.web.classroom.models import Enrolment
from goodguess.web.classroom.names.services.learning import Learning


def tiles(
    enrolments: Iterable[Enrolment], called: dict[int, str], learning: Learning
) -> list[dict[str, object]]:
    """Ready to print, since a template's tags are slow in a loop over 300 faces."""
    route = reverse("classroom:student", args=[0]).replace("/0/", "/{}/")
    due, known = t("Due"), t("Known")
    return [
        {
            "url": route.format(enrolment.pk),
            "photo": enrolment.student.photo_url,
            "faceless": not enrolment.student.photo,
            "missing": enrolment.missing and not enrolment.left,
            "name": called[pk := enrolment.student_id],
            "number": enrolment.student.number,
            "p": _percent(enrolment.student.familiarity.p),
            "standing": due if learning.is_due(pk) else known if learning.is_known(pk) else "",
            "tone": "info" if learning.is_due(pk) else "good",
        }
        for enrolment in enrolments
    ]


def plot(learning: Learning) -> dict[str, object] | None:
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
        return "–"
    rounded = int(p * 100 + 0.5)
    return f"{rounded if p in (0, 1) else min(99, max(1, rounded))}%"
