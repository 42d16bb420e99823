"""The report of absences across the teacher's classes."""

from datetime import date, timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from goodguess.classroom.attendance import statuses
from goodguess.text import BadInput, t
from goodguess.web.classroom.attendance.forms import ReportForm
from goodguess.web.classroom.attendance.services import report
from goodguess.web.classroom.attendance.views.register import LOOKS
from goodguess.web.shared.actions import Fields
from goodguess.web.shared.snapshot import snapshot

WEEK = timedelta(7)


@require_safe
@snapshot()
def page(request: HttpRequest) -> HttpResponse:
    today = timezone.localdate()
    monday = today - timedelta(today.weekday())
    context: dict[str, object] = {"today": today, "weeks": [_week(monday - WEEK), _week(monday)]}
    try:
        sent = Fields(request.GET).cleaned_by(ReportForm)
        first, last = sent["first"] or monday, sent["last"] or _week(monday)[1]
        context |= {"first": first, "last": last}
        absences = report.between(first, last)
    except BadInput as error:
        return render(request, "attendance/report.html", context | {"error": error}, status=400)
    if "save" in request.GET:
        saved = content_disposition_header(True, f"absences {first} {last}.csv") or ""
        headers = {"Content-Disposition": saved}
        return HttpResponse(report.as_csv(absences), "text/csv; charset=utf-8", headers=headers)
    context |= {
        "title": report.title(first, last),
        "text": report.as_text(absences, first, last),
        "classes": [
            (course, [(day, [*map(_group, groups.items())]) for day, groups in days.items()])
            for course, days in report.grouped(absences).items()
        ],
    }
    return render(request, "attendance/report.html", context)


def _week(monday: date) -> tuple[date, date]:
    return monday, monday + timedelta(6)


def _group(group: tuple[str, list[str]]) -> tuple[str, str, str]:
    status, names = group
    return statuses.in_words(status), LOOKS[statuses.split(status)[0]][1], t(", ").join(names)


urlpatterns = [path("report/", page, name="report")]
