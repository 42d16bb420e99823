"""One student's page, and changes by hand."""

import json

from django import forms
from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from goodguess.classroom import pinyin
from goodguess.classroom.roster import limits
from goodguess.classroom.roster.types import Notes
from goodguess.text import t
from goodguess.web.classroom import access, edits
from goodguess.web.classroom.attendance.services import membership
from goodguess.web.classroom.attendance.views import student_attendance
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.forms import SeenForm
from goodguess.web.classroom.models import Student
from goodguess.web.classroom.students.services import students, tray
from goodguess.web.classroom.students.views.tray import PhotoForm, uploaded_photo
from goodguess.web.classroom.trash.services import deleting
from goodguess.web.classroom.trash.views.gone import gone
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.fields import Flag, Text, WholeNumber
from goodguess.web.shared.route_rules import uploads


class DetailsForm(forms.Form):
    name = Text()
    number = Text()
    email = Text()
    preferred_name = Text()


class NotesForm(forms.Form):
    pronunciation = Text()
    hook = Text()
    label = Text()
    photo_hidden = Flag()
    no_cold_calls = Flag()


class CourseForm(forms.Form):
    course = WholeNumber()


def student(request: HttpRequest, enrolment_id: int) -> HttpResponse:
    deleted = Q(enrolment=enrolment_id) | Q(course__enrolments=enrolment_id)
    if deletion := deleting.recent().filter(deleted).first():
        return gone(request, deletion)
    enrolment = access.enrolment(enrolment_id)
    # A student stays among the classes of one owner.
    others = access.taught().filter(owner=enrolment.course.owner_id, archived=None, deletion=None)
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
        "destinations": others.exclude(pk__in=person.enrolments.filter(left=None).values("course")),
        "attendance": student_attendance.card(enrolment),
        "before": order[place - 1] if place else None,
        "after": order[place + 1] if place is not None and place + 1 < len(order) else None,
        "classes": enrolment.student.enrolments.select_related("course").order_by("course__name"),
        "other_courses": others.exclude(pk__in=person.enrolments.values("course")),
    }
    return render(request, "students/student.html", context)


@uploads(limits.PHOTO_BYTES)
@action
def add(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id)
    details = students.Details(**fields.cleaned_by(DetailsForm))
    if loose := fields.cleaned_by(PhotoForm)["loose"]:
        added = tray.make_student(course, details, loose)
    else:
        added = students.add(course, details, uploaded_photo(request))
    messages.info(request, t("{name} was added.", name=added.student.name))
    return {}


@action
def edit(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    with writing():
        person = access.enrolment(enrolment_id).student
        stored = _form(person)
        typed = fields.cleaned_by(DetailsForm) | fields.cleaned_by(NotesForm)
        change = edits.Edit(fields.cleaned_by(SeenForm)["seen"], stored, typed)
        change.check(_labels())
        values = {**stored, **change.changes}
        # Pinyin that was only offered is not kept, so that it follows a corrected name.
        if values["pronunciation"] == pinyin.reading(person.name):
            values["pronunciation"] = ""
        students.edit(person, students.Details(*(values[name] for name in DetailsForm.base_fields)))
        students.set_notes(person, Notes(**{name: values[name] for name in NotesForm.base_fields}))
    messages.info(request, t("The changes are saved."))
    return {}


@action
@writing()
def enrol(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    course = access.course(fields.cleaned_by(CourseForm)["course"])
    students.enrol(course, access.enrolment(enrolment_id).student)
    return {}


@action
@writing()
def move(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    course = access.course(fields.cleaned_by(CourseForm)["course"])
    arrival = students.move(access.enrolment(enrolment_id), course)
    words = t("{name} has moved to {course}.", name=arrival.student.name, course=course.name)
    messages.info(request, words)
    return go_to("classroom:student", arrival.pk)


@action
@writing()
def archive(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    enrolment = access.enrolment(enrolment_id)
    students.archive(enrolment.course, [enrolment.pk])
    return {}


@action
@writing()
def archive_missing(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id)
    students.archive(course, [member.pk for member in course.members() if member.missing])
    return {}


@action
@writing()
def keep_missing(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    students.keep_missing(access.course(course_id))
    return {}


@action
@writing()
def restore(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    students.restore(access.enrolment(enrolment_id))
    return {}


def _form(person: Student) -> edits.Values:
    values = {name: getattr(person, name) for name in DetailsForm.base_fields}
    values |= vars(students.notes_of(person))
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
