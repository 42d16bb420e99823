"""What was accepted from a student: finding their voice, withdrawing, merging and erasing."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.urls import reverse

from goodguess.web.classroom.models import Course, Enrolment, Introduction, Offer, Student
from goodguess.web.classroom.students.services import photos, students, tray
from goodguess.web.shared.db import writing


def of_class(course: Course) -> QuerySet[Introduction]:
    return Introduction.objects.filter(student__in=course.members().values("student"))


def voice(student_id: int) -> bytes | None:
    found = Introduction.objects.filter(student=student_id).first()
    return bytes(found.wav) if found and found.wav else None


def voice_urls(course: Course) -> dict[int, str]:
    """By student, for those who have one."""
    spoken = Introduction.objects.exclude(wav=None).values("student")
    rows = course.members().filter(student__in=spoken).values_list("student", "pk")
    return {student: reverse("classroom:voice", args=[pk]) for student, pk in rows}


@writing()
def delete_voice(student: Student) -> None:
    Introduction.objects.filter(student=student).update(wav=None)


@writing()
def withdraw_voice(student: Student) -> None:
    delete_voice(student)
    Offer.with_deleted.filter(enrolment__student=student).update(wav=None)


@writing()
def withdraw_photo(student: Student) -> None:
    """Every picture of them goes, and they are left out of photos, so no import brings one back.

    The student's owner is in scope.
    """
    tray.erase_photos_of([student])
    students.set_photo(student, "")
    Student.objects.filter(pk=student.pk).update(photo_hidden=True)
    Offer.with_deleted.filter(enrolment__student=student).update(jpeg=None)
    photos.release_unused()


def keep_one(old: Student, new: Student) -> None:
    """Before two records are merged. The latest voice wins, and anything wins over declining."""
    both = Introduction.objects.filter(student__in=[old, new])
    for lesser in sorted(both, key=lambda one: (bool(one.wav), not one.declined, one.time))[:-1]:
        lesser.delete()


def erase_strays(enrolments: Iterable[int]) -> None:
    """What matched nobody in these students' classes may be theirs, with a mistyped number."""
    classes = Enrolment.with_deleted.filter(pk__in=enrolments).values("course")
    Offer.with_deleted.filter(course__in=classes, enrolment=None).delete()
