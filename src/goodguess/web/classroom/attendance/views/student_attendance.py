"""One student's attendance: its card on their page, their dates, and the statement."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils import timezone
from django.utils.formats import date_format
from django.views.decorators.http import require_safe

from goodguess.classroom import absence, scoring
from goodguess.classroom.sampling import Status
from goodguess.text import Message, t
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.forms import PeriodsForm
from goodguess.web.classroom.attendance.services import history, membership, register, statements
from goodguess.web.classroom.attendance.views.register import LOOKS, figures
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.models import CheckedIn, Enrolment, How
from goodguess.web.shared import conflicts
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.db import writing
from goodguess.web.shared.snapshot import snapshot

WAYS: dict[str, Message] = {
    How.UNKNOWN: Message("recorded"),
    How.CALLED: Message("when called in a sampled roll"),
    How.CHOSEN: Message("picked out in a full roll"),
    How.REST: Message("with everyone else, on finishing a full roll"),
    How.REGISTER: Message("entered in the register"),
    How.CHECK_IN: Message("by checking in on a phone"),
    How.NO_PHONE: Message("picked out on closing the check-in"),
    How.NO_CHECK_IN: Message("with everyone else who had not checked in"),
    How.SPOT_CHECK: Message("when called after the check-in"),
    How.LEAVE: Message("from leave that was entered for these days"),
    How.IMPORTED: Message("imported from a file or a pasted list"),
}


def card(enrolment: Enrolment) -> dict[str, object]:
    """What student_attendance.html needs, as `attendance`."""
    line = register.line(enrolment)
    marks = [
        (entry.date, entry.own_status or LOOKS[entry.status][0], LOOKS[entry.status][1], entry.note)
        for entry in reversed(line.entries)
        if entry.note
        or entry.own_status
        or entry.status not in (Status.PRESENT, Status.NOT_CHECKED)
    ]
    dates = _dates(enrolment)
    return figures(line) | {
        "working": line.score.working(),
        "marks": marks,
        "false_check_ins": [
            date_format(entry.date) for entry in line.entries if entry.checked_in == CheckedIn.FALSE
        ],
        "periods": dates,
        "dates_version": conflicts.version(dates),
        "earlier": len(line.entries) - len(line.statuses),
        "rule": absence.RULE,
    }


@require_safe
@snapshot()
def statement(request: HttpRequest, enrolment_id: int) -> HttpResponse:
    enrolment = access.enrolment(enrolment_id)
    course, told = enrolment.course, statements.of(enrolment)
    left_out = t("left out")
    points = [
        f"{LOOKS[status][0]} {left_out if value is None else scoring.plain(value)}"
        for status, value in register.points(course).items()
    ]
    context = {
        "course": course,
        "enrolment": enrolment,
        "name": labels.of(course)[enrolment.student_id],
        "now": timezone.localtime(),
        "periods": t("In the class {periods}.", periods=[*map(_in_words, _dates(enrolment))]),
        "working": told.line.score.working(),
        "points": t("Points for marks: {points}.", points=points),
        "allowance": course.free_absences and scoring.allowance(course.free_absences),
        "rows": [_row(row) for row in told.rows],
    }
    return render(request, "attendance/print_statement.html", context)


@action
@writing()
def set_dates(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    enrolment, sent = access.enrolment(enrolment_id), fields.cleaned_by(PeriodsForm)
    before, wanted = _dates(enrolment), [membership.Dates(*row) for row in sent["periods"]]
    conflicts.check(sent["seen"], before, wanted, [*map(_in_words, before)])
    membership.set_dates(enrolment, wanted)
    messages.info(request, t("The changes are saved."))
    return {}


def _dates(enrolment: Enrolment) -> list[membership.Dates]:
    return [membership.Dates(each.joined, each.left, each.pk) for each in enrolment.periods.all()]


def _in_words(dates: membership.Dates) -> str:
    first = date_format(dates.joined) if dates.joined else t("the start")
    if dates.left:
        return t("from {first} to {last}", first=first, last=date_format(dates.left))
    return t("from {first}", first=first)


def _named(mark: history.Entry | history.Change) -> str:
    """The points go by the kind, so a class's own status is followed by that."""
    kind = LOOKS[mark.status][0]
    return f"{mark.own_status} ({kind})" if mark.own_status else str(kind)


def _row(row: statements.Row) -> dict[str, object]:
    given = [
        (each.time, _named(each), t("by Undo") if each.undo else WAYS[each.how], each.by)
        for each in row.changes
    ]
    return {**vars(row), "mark": _named(row.entry), "given": given}


urlpatterns = [
    path("students/<int:enrolment_id>/statement/", statement, name="statement"),
    path("students/<int:enrolment_id>/dates/", set_dates, name="set_dates"),
]
