"""A class's tray of photos that are nobody's yet. A photo that a student loses goes back to it."""

from django.db.models import Q, QuerySet

from goodguess.text import BadInput, t
from goodguess.web.classroom.models import Course, Enrolment, LoosePhoto, Student
from goodguess.web.classroom.services import photos, students
from goodguess.web.shared.db import writing


def showable() -> QuerySet[LoosePhoto]:
    """In any class: all but those of students who are deleted, or left out of photos."""
    willing = Student.objects.filter(photo_hidden=False)
    hidden = Student.objects.filter(photo_hidden=True).values("photo")
    return LoosePhoto.objects.filter(
        Q(taken_from=None) | Q(taken_from__in=willing), course__deletion=None
    ).exclude(photo__in=hidden)


def set_aside(course: Course, student: Student, digest: str) -> None:
    label = t("Taken from {name}", name=student.name)
    course.tray.get_or_create(photo=digest, defaults={"file_name": label, "taken_from": student})


@writing()
def give(enrolment: Enrolment, digest: str) -> str:
    """Give the student this photo from the tray, and name the one that it replaced, if any."""
    return _swap(enrolment, _find(enrolment.course, digest).photo)


@writing()
def give_new(enrolment: Enrolment, jpeg: bytes) -> str:
    return _swap(enrolment, photos.store(jpeg))


@writing()
def take_back(enrolment: Enrolment) -> str:
    return _swap(enrolment, "")


@writing()
def make_student(course: Course, details: students.Details, digest: str) -> Enrolment:
    enrolment = students.add(course, details)
    give(enrolment, digest)
    return enrolment


@writing()
def discard(course: Course, digests: list[str]) -> None:
    unwanted = set(digests) & set(course.tray.values_list("photo", flat=True))
    course.tray.filter(photo__in=unwanted).delete()
    photos.release(unwanted)


def _find(course: Course, digest: str) -> LoosePhoto:
    if loose := showable().filter(course=course, photo=digest).first():
        return loose
    raise BadInput("That photo is no longer in the tray. Reload the page.")


def _swap(enrolment: Enrolment, digest: str) -> str:
    student, tray = enrolment.student, enrolment.course.tray
    student.refresh_from_db()
    if student.photo_hidden:
        raise BadInput("{name} is left out of photos.", name=student.name)
    replaced = student.photo if student.photo != digest else ""
    tray.filter(photo=digest).delete()
    if replaced:
        set_aside(enrolment.course, student, replaced)
    students.set_photo(student, digest)
    return replaced
