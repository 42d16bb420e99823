"""One student's page, and changes by hand."""

import json
from dataclasses import fields as fields_of

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path

from goodguess.classroom import pinyin
from goodguess.classroom.roster import limits
from goodguess.classroom.roster.types import Notes
from goodguess.text import t
from goodguess.web.classroom import edits
from goodguess.web.classroom.attendance.services import membership
from goodguess.web.classroom.attendance.views import student_attendance
from goodguess.web.classroom.courses.services import courses, labels
from goodguess.web.classroom.models import Course, Deletion, Enrolment, Student
from goodguess.web.classroom.students.services import students, tray
from goodguess.web.classroom.students.views.tray import uploaded_photo
from goodguess.web.classroom.trash.views.gone import gone
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.route_rules import uploads

DETAILS = [field.name for field in fields_of(students.Details)]
NOTES = [field.name for field in fields_of(Notes)]


def student(request: HttpRequest, enrolment_id: int) -> HttpResponse:
    if not (enrolment := Enrolment.objects.filter(pk=enrolment_id).first()):
        deleted = Q(enrolment=enrolment_id) | Q(course__enrolments=enrolment_id)
        return gone(request, Deletion.objects.filter(deleted).first())
    order = list(enrolment.course.members().values_list("pk", flat=True))
    place = order.index(enrolment.pk) if enrolment.pk in order else None
    faceless = enrolment.course.members().filter(student__photo="", student__photo_hidden=False)
    faceless = faceless.exclude(pk=enrolment.pk)
    person = enrolment.student
    form = _form(person)
    context = {
        "next_faceless": faceless.filter(position__gte=enrolment.position).first()
        or faceless.first(),
        "course": enrolment.course,
        "tab": "students",
        "enrolment": enrolment,
        "student": person,
        "label": labels.of(enrolment.course)[person.pk],
        "pronunciation": form["pronunciation"],
        "seen": json.dumps(form),
        "moved_to": membership.moved_to(enrolment),
        "destinations": courses.current().exclude(
            pk__in=person.enrolments.filter(left=None).values("course")
        ),
        "attendance": student_attendance.card(enrolment),
        "before": order[place - 1] if place else None,
        "after": order[place + 1] if place is not None and place + 1 < len(order) else None,
        "classes": enrolment.student.enrolments.select_related("course").order_by("course__name"),
        "other_courses": courses.current().exclude(pk__in=person.enrolments.values("course")),
    }
    return render(request, "students/student.html", context)


@uploads(limits.PHOTO_BYTES)
@action
def add(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = get_object_or_404(Course, pk=course_id)
    if "loose" in fields:
        added = tray.make_student(course, _details(fields), fields.text("loose"))
    else:
        added = students.add(course, _details(fields), uploaded_photo(request))
    messages.info(request, t("{name} was added.", name=added.student.name))
    return {}


@action
def edit(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    with writing():
        person = edits.still_there(Enrolment, enrolment_id).student
        stored = _form(person)
        typed = {
            name: fields.flag(name) if isinstance(value, bool) else fields.text(name)
            for name, value in stored.items()
        }
        change = edits.Edit(fields, stored, typed)
        change.check(_labels())
        values = {**stored, **change.changes}
        # Pinyin that was only offered is not kept, so that it follows a corrected name.
        if values["pronunciation"] == pinyin.reading(person.name):
            values["pronunciation"] = ""
        students.edit(person, students.Details(*(values[name] for name in DETAILS)))
        students.set_notes(person, Notes(*(values[name] for name in NOTES)))
    messages.info(request, t("The changes are saved."))
    return {}


@action
def enrol(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    course = get_object_or_404(Course, pk=fields.integer("course"))
    students.enrol(course, get_object_or_404(Enrolment, pk=enrolment_id).student)
    return {}


@action
def move(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    course = get_object_or_404(Course, pk=fields.integer("course"))
    arrival = students.move(get_object_or_404(Enrolment, pk=enrolment_id), course)
    words = t("{name} has moved to {course}.", name=arrival.student.name, course=course.name)
    messages.info(request, words)
    return go_to("classroom:student", arrival.pk)


@action
def archive(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    enrolment = get_object_or_404(Enrolment, pk=enrolment_id)
    students.archive(enrolment.course, [enrolment.pk])
    return {}


@action
def archive_missing(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = get_object_or_404(Course, pk=course_id)
    students.archive(course, [member.pk for member in course.members() if member.missing])
    return {}


@action
def keep_missing(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    students.keep_missing(get_object_or_404(Course, pk=course_id))
    return {}


@action
def restore(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    students.restore(get_object_or_404(Enrolment, pk=enrolment_id))
    return {}


def _details(fields: Fields) -> students.Details:
    return students.Details(*map(fields.text, DETAILS))


def _form(person: Student) -> edits.Values:
    values = {name: getattr(person, name) for name in DETAILS + NOTES}
    return values | {"pronunciation": person.pronunciation or pinyin.reading(person.name)}


def _labels() -> dict[str, str]:
    """A tick box cannot clash: both tabs can only have changed it in the same way."""
    return {
        "name": t("Whole name"),
        "number": t("Student number"),
        "email": t("Email"),
        "preferred_name": t("Preferred name"),
        "pronunciation": t("Pronunciation"),
        "hook": t("Memory hook"),
        "label": t("Label among namesakes"),
    }


urlpatterns = [
    path("<int:course_id>/add/", add, name="add_student"),
    path("<int:course_id>/missing/archive/", archive_missing, name="archive_missing"),
    path("<int:course_id>/missing/keep/", keep_missing, name="keep_missing"),
    path("students/<int:enrolment_id>/", student, name="student"),
    path("students/<int:enrolment_id>/edit/", edit, name="edit_student"),
    path("students/<int:enrolment_id>/enrol/", enrol, name="enrol"),
    path("students/<int:enrolment_id>/move/", move, name="move_student"),
    path("students/<int:enrolment_id>/archive/", archive, name="archive_student"),
    path("students/<int:enrolment_id>/restore/", restore, name="restore_student"),
]
