"""Calling a few of those who checked in.

It uses the sampled roll's screen, which calls those who have no mark. So that screen is told that a
check-in nobody has checked is no mark, and its presses are turned back into real statuses here.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from django.db.models import Max, QuerySet

from goodguess.classroom import spot_checks
from goodguess.classroom.attendance.statuses import code
from goodguess.classroom.sampling import Status, draw
from goodguess.text import BadInput
from goodguess.web.classroom.attendance.services import history, marking
from goodguess.web.classroom.check_in.services import arriving
from goodguess.web.classroom.models import Attendance, CheckedIn, CheckIn, How, Mark
from goodguess.web.shared.db import writing


def drawn(check_in: CheckIn) -> QuerySet[Attendance]:
    """One whose check-in has been taken back since the draw is no longer called."""
    came = arriving.places(check_in).exclude(checked_in=CheckedIn.NO)
    return came.exclude(spot_turn=None).order_by("spot_turn")


def callable_now(check_in: CheckIn) -> QuerySet[Attendance]:
    return arriving.places(check_in).filter(checked_in=CheckedIn.UNCHECKED, spot_turn=None)


def usual_calls(students: int) -> int:
    return min(students, 10, max(3, students // 10))


@writing()
def draw_more(check_in: CheckIn, calls: int, seen: int, rng: Random) -> None:
    """`seen` is how many the page knew to be drawn, so that a double click draws once."""
    if drawn(check_in).count() != seen:
        return
    places = list(callable_now(check_in))
    if not 1 <= calls <= len(places):
        raise BadInput("Call from 1 to {n} of those who checked in.", n=len(places))
    past = histories([place.enrolment_id for place in places], check_in.lesson_id)
    chosen = [places[index] for index in draw(spot_checks.spot_check_chances(past, calls), rng)]
    last = drawn(check_in).aggregate(turn=Max("spot_turn", default=-1))["turn"]
    for turn, place in enumerate(chosen, last + 1):
        place.spot_turn = turn
    Attendance.of_any_class.bulk_update(chosen, ["spot_turn"])


def histories(enrolments: Sequence[int], but_lesson: int) -> list[str]:
    own_letters = (CheckedIn.UNCHECKED, CheckedIn.FALSE)
    return [
        "".join(
            entry.checked_in if entry.checked_in in own_letters else entry.status
            for entry in own
            if entry.lesson != but_lesson
        )
        for own in history.of(enrolments).values()
    ]


def shown(check_in: CheckIn) -> dict[int, str]:
    """By place in the order of calling, each status as the screen should show it."""
    rows = drawn(check_in).values_list("pk", "status", "own_status", "checked_in")
    return {
        pk: Status.NOT_CHECKED if checked_in == CheckedIn.UNCHECKED else code(kind, name)
        for pk, kind, name, checked_in in rows
    }


@writing()
def mark(
    check_in: CheckIn, presses: Sequence[marking.Press], since: int, started: str
) -> marking.News:
    """Present confirms the check-in as it stands, so one who came late stays late."""
    by_phone = Mark.of_any_class.filter(attendance__in=drawn(check_in), how=How.CHECK_IN)
    given = dict(by_phone.values_list("attendance", "status"))

    def real(place: int, status: str) -> str:
        return Status(given[place]) if status in (Status.NOT_CHECKED, Status.PRESENT) else status

    presses = [
        replace(
            press,
            status=real(press.attendance, press.status),
            was=press.was and real(press.attendance, press.was),
        )
        for press in presses
        if press.attendance in given
    ]
    return marking.mark(check_in.lesson_id, presses, since, started, way=How.SPOT_CHECK)
