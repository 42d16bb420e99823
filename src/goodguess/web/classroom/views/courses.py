"""The list of classes, and each class's page of faces."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path

from goodguess.text import t
from goodguess.web.classroom.models import Course
from goodguess.web.classroom.services import courses, labels, terms
from goodguess.web.classroom.services.demo import load_demo
from goodguess.web.classroom.services.learning import Learning
from goodguess.web.classroom.views import progress, tray
from goodguess.web.shared.actions import Answer, Fields, action, go_to

FACES_ON_A_CARD = 5
PICTURED_FIRST = ("student__photo_hidden", "-student__photo")


def index(request: HttpRequest) -> HttpResponse:
    cards = [
        (course, size, course.members().order_by(*PICTURED_FIRST)[:FACES_ON_A_CARD])
        for course, size in courses.with_sizes()
    ]
    past = Course.objects.exclude(archived=None).order_by("-archived", "name")
    return render(request, "classroom/index.html", {"cards": cards, "past": past})


def students(request: HttpRequest, course_id: int) -> HttpResponse:
    course = get_object_or_404(Course, pk=course_id)
    everyone = list(course.enrolments.select_related("student"))
    members = [enrolment for enrolment in everyone if not enrolment.left]
    called, learning = labels.of(course), Learning(course)
    context = {
        "course": course,
        "tab": "students",
        "summary": learning.summary(),
        "plot": progress.plot(learning),
        "members": progress.tiles(members, called, learning),
        "archived": progress.tiles((one for one in everyone if one.left), called, learning),
        "missing": [enrolment for enrolment in members if enrolment.missing],
        "tray": tray.contents(course),
    }
    return render(request, "classroom/students.html", context)


@action
def demo(request: HttpRequest, fields: Fields) -> Answer:
    return go_to("classroom:students", load_demo().pk)


@action
def rename(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    courses.rename(get_object_or_404(Course, pk=course_id), fields.text("name"))
    return {}


@action
def new_term(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = terms.start_new(get_object_or_404(Course, pk=course_id))
    messages.info(request, t("The new term has begun. The old register is under Past terms."))
    return go_to("classroom:students", course.pk)


@action
def delete(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    courses.delete(get_object_or_404(Course, pk=course_id))
    return go_to("classroom:index")


urlpatterns = [
    path("", index, name="index"),
    path("demo/", demo, name="demo"),
    path("<int:course_id>/", students, name="students"),
    path("<int:course_id>/rename/", rename, name="rename"),
    path("<int:course_id>/new-term/", new_term, name="new_term"),
    path("<int:course_id>/delete/", delete, name="delete"),
]
