"""Standing teams. A team is the students of a class who have the same name for it."""

import re
from collections.abc import Iterable, Mapping

from goodguess.classroom import names
from goodguess.classroom.roster.limits import FIELD_LENGTH
from goodguess.text import BadInput, t
from goodguess.web.classroom.models import Course, Enrolment, Grouping
from goodguess.web.shared.db import writing

CHINESE_DIGITS = str.maketrans("一二三四五六七八九", "123456789")


def in_order(teams: Iterable[str]) -> list[str]:
    """Each once, with "Team 10" after "Team 9"."""

    def key(team: str) -> tuple[str, str]:
        plain = team.casefold().translate(CHINESE_DIGITS)
        return re.sub(r"\d+", lambda digits: digits[0].zfill(9), plain), team

    return sorted(set(teams) - {""}, key=key)


@writing()
def assign(course: Course, wanted: Mapping[int, str]) -> None:
    """By enrolment. An empty name is no team, and "red" joins the others who are in "Red"."""
    members = list(course.members())
    spelt = {each.team.casefold(): each.team for each in members if each.pk not in wanted}
    changed = [each for each in members if each.pk in wanted]
    for member in changed:
        if len(team := names.tidy(wanted[member.pk])) > FIELD_LENGTH:
            raise BadInput("A team’s name can have at most {n} characters.", n=FIELD_LENGTH)
        member.team = spelt.setdefault(team.casefold(), team)
    Enrolment.with_deleted.bulk_update(changed, ["team"])


@writing()
def keep_groups(course: Course) -> None:
    """The latest random groups become the teams. Anybody who is in no group is then in no team."""
    if not (grouping := Grouping.objects.filter(course=course).first()):
        raise BadInput("No groups yet")
    wanted = dict.fromkeys(course.members().values_list("pk", flat=True), "")
    for number, group in enumerate(grouping.groups, 1):
        wanted |= dict.fromkeys(group, t("Team {n}", n=number))
    assign(course, wanted)
