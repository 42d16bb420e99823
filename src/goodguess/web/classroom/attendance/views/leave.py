"""The page on which leave is entered, and a class's own statuses are chosen."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils import timezone
from django.views.decorators.http import require_safe

from goodguess.classroom.attendance import statuses
from goodguess.classroom.sampling import Status
from goodguess.text import t
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.forms import LeaveForm, OwnStatusForm, RemoveLeaveForm
from goodguess.web.classroom.attendance.services import leave, own_statuses
from goodguess.web.classroom.attendance.views.register import LOOKS
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.models import Leave
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import NotFound


@require_safe
def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id)
    names = labels.of(course)
    entered = Leave.objects.filter(enrolment__course=course).select_related("enrolment").reverse()
    offered = sorted([*course.statuses, Status.EXCUSED], key=lambda x: x[0] != Status.EXCUSED)
    context = {
        "course": course,
        "tab": "register",
        "today": timezone.localdate().isoformat(),
        "students": [(str(x.pk), names[x.student_id]) for x in course.members()],
        "offered": [(status, statuses.in_words(status)) for status in offered],
        "leave": [(x, names[x.enrolment.student_id], statuses.in_words(x.status)) for x in entered],
        "own": [(x, x[2:], *LOOKS[Status(x[0])]) for x in course.statuses],
        "kinds": [(kind, statuses.WORDS[kind]) for kind in statuses.KINDS],
        "longest": statuses.LONGEST_NAME,
    }
    return render(request, "attendance/leave.html", context)


@action
@writing()
def enter(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course, sent = access.course(course_id), fields.cleaned_by(LeaveForm)
    if not (enrolment := course.enrolments.filter(pk=sent["student"]).first()):
        raise NotFound(access.GONE)
    leave.enter(enrolment, sent["first"], sent["last"] or sent["first"], sent["status"])
    messages.info(request, t("The changes are saved."))
    return go_to("classroom:leave", course.pk)


@action
@writing()
def remove(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course, sent = access.course(course_id), fields.cleaned_by(RemoveLeaveForm)
    for found in Leave.objects.filter(enrolment__course=course, pk=sent["leave"]):
        leave.remove(found)
    return {}


@action
@writing()
def add_status(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course, sent = access.course(course_id), fields.cleaned_by(OwnStatusForm)
    own_statuses.add(course, sent["name"], sent["status"])
    return {}


@action
@writing()
def remove_status(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    own_statuses.remove(access.course(course_id), fields.cleaned_by(OwnStatusForm)["status"])
    return {}


urlpatterns = [
    path("<int:course_id>/leave/", page, name="leave"),
    path("<int:course_id>/leave/enter/", enter, name="enter_leave"),
    path("<int:course_id>/leave/remove/", remove, name="remove_leave"),
    path("<int:course_id>/statuses/add/", add_status, name="add_status"),
    path("<int:course_id>/statuses/remove/", remove_status, name="remove_status"),
]
