"""The totals of the cold calls, by student and by team."""

from collections import Counter
from typing import NamedTuple

from goodguess import spreadsheet
from goodguess.text import t
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.in_class.services import teams
from goodguess.web.classroom.models import CallOutcome, Course, Enrolment


class Total(NamedTuple):
    member: Enrolment
    points: int
    passes: int
    calls: int


def by_student(course: Course) -> list[Total]:
    """In the order of the class list."""
    counts = Counter(course.cold_calls.values_list("enrolment", "outcome"))
    totals = []
    for member in course.members():
        points, passes, rest = (
            counts[member.pk, x] for x in (CallOutcome.POINT, CallOutcome.PASS, CallOutcome.NONE)
        )
        totals.append(Total(member, points, passes, points + passes + rest))
    return totals


def by_team(totals: list[Total]) -> dict[str, int]:
    """A team has the points of those who are in it now. The leader comes first."""
    points = Counter(dict.fromkeys(teams.in_order(total.member.team for total in totals), 0))
    for total in totals:
        if total.member.team:
            points[total.member.team] += total.points
    return dict(points.most_common())


def to_csv(course: Course) -> bytes:
    totals, called = by_student(course), labels.of(course)
    of_team = by_team(totals)
    header = [t("Student number"), t("Whole name"), t("Points won"), t("Passes"), t("Times called")]
    rows: list[list[str | float]] = [[*header, t("Team"), t("The team’s points")]]
    for member, *counts in totals:
        name = member.student.name if member.student.number else called[member.student_id]
        rows.append(
            [member.student.number, name, *counts, member.team, of_team.get(member.team, "")]
        )
    return spreadsheet.to_csv(rows)
