"""Who is in which class. A photo belongs to the person, and attendance to the enrolment."""

from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar, Self

from django.db import models
from django.utils import timezone

from goodguess.web.classroom.models.courses import Course
from goodguess.web.classroom.models.deleted import Deletion, Undeleted
from goodguess.web.classroom.models.photos import PhotoDigest, photo_url
from goodguess.web.classroom.models.scoping import for_staff
from goodguess.web.shared.models import Owned
from goodguess.web.shared.scoping import scoped


class Enrolled(models.Manager["Student"]):
    """Those in a class that the account sees. One who is deleted from every class is left out."""

    def get_queryset(self) -> "models.QuerySet[Student]":
        return super().get_queryset().filter(pk__in=Enrolment.objects.values("student"))


class Student(Owned):
    """A student is only ever in classes that have the same owner."""

    name = models.CharField(max_length=200)
    # The school's own number, or "". Two schools may use the same one, so it is not unique.
    number = models.CharField(max_length=200, blank=True, db_index=True)
    email = models.CharField(max_length=254, blank=True, db_index=True)
    preferred_name = models.CharField(max_length=200, blank=True)
    pronunciation = models.CharField(max_length=200, blank=True)
    label = models.CharField(max_length=200, blank=True)  # What tells them from a namesake.
    # Left out of photos: the photo is shown nowhere, asked in no game and put in no export.
    photo_hidden = models.BooleanField(default=False)
    no_cold_calls = models.BooleanField(default=False)
    photo = PhotoDigest(blank=True)
    # Each field that the teacher changed by hand, with the value that the school's list gave.
    edited = models.JSONField(default=dict)

    objects: ClassVar[models.Manager[Self]] = Enrolled()  # type: ignore[assignment]
    with_deleted: ClassVar[models.Manager[Self]] = scoped("owner")

    @cached_property
    def familiarity(self) -> "Familiarity":
        """That of the account in scope. For many students, call `Familiarity.load` first."""
        stored = Familiarity.objects.filter(student=self).first() if self.pk else None
        return stored or Familiarity(student=self)

    @property
    def shown_photo(self) -> str:
        return "" if self.photo_hidden else self.photo

    @property
    def photo_url(self) -> str:
        return photo_url(self.shown_photo)


class Familiarity(Owned):
    """What one teacher remembers of one student."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="+")
    hook = models.CharField(max_length=200, blank=True)  # What ties the name to the face.
    # Quiz answers since P was last forgotten, in every class.
    right = models.PositiveIntegerField(default=0)
    wrong = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "student"], name="remembered_once")]

    @property
    def p(self) -> float | None:
        """How well the teacher knows this face, or None if it was never asked."""
        asked = self.right + self.wrong
        return self.right / asked if asked else None

    @classmethod
    def load(cls, people: Iterable[Student]) -> None:
        """Fill in each one's `familiarity`, with one query."""
        people = list(people)
        stored = {each.student_id: each for each in cls.objects.filter(student__in=people)}
        for student in people:
            student.familiarity = stored.get(student.pk) or cls(student=student)


class Enrolment(models.Model):
    course = models.ForeignKey(Course, models.CASCADE, related_name="enrolments")
    student = models.ForeignKey(Student, models.CASCADE, related_name="enrolments")
    position = models.PositiveIntegerField(default=0)  # The line in the class list, from 1.
    section = models.CharField(max_length=200, blank=True)
    team = models.CharField(max_length=200, blank=True)
    # What else the school's system knows the student by, under its own headers, for exports.
    identifiers = models.JSONField(default=dict)
    # Whether the newest list left the student out.
    missing = models.BooleanField(default=False)
    # Whether they are here at the teacher's word and not a list's. No list then makes them missing.
    by_hand = models.BooleanField(default=False)
    # When the last period ended, copied here so that a class list need not read the periods.
    # Only `membership` writes it.
    left = models.DateField(null=True, blank=True)
    deletion = models.OneToOneField(Deletion, models.PROTECT, null=True)

    DELETED_WITH = ("deletion", "course__deletion")
    objects: ClassVar[models.Manager[Self]] = for_staff("course", Undeleted)
    with_deleted: ClassVar[models.Manager[Self]] = for_staff("course")

    class Meta:
        ordering = ["position", "pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["course", "student"],
                condition=models.Q(deletion=None),
                name="enrolled_once",
            )
        ]


class Period(models.Model):
    """One stay in a class. A student's periods do not overlap, except on the day between two."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="periods")
    # None for a student who has been in the class since it was made, and so counts from its
    # earliest lesson.
    joined = models.DateField(null=True)
    left = models.DateField(null=True)
    entered = models.DateField(default=timezone.localdate)  # The day when this was recorded.
    # The class that the student moved from on the day of joining.
    moved_from = models.ForeignKey(Enrolment, models.SET_NULL, null=True, related_name="+")
    # The student's lessons there, once that class has been erased. See `history`.
    copied_lessons = models.JSONField(default=list)

    objects: ClassVar[models.Manager[Self]] = for_staff("enrolment__course")

    class Meta:
        ordering = [models.F("joined").asc(nulls_first=True), "pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(left__gte=models.F("joined")), name="left_after_joining"
            ),
            models.UniqueConstraint(
                fields=["enrolment"], condition=models.Q(left=None), name="one_open_period"
            ),
        ]

    @property
    def is_move(self) -> bool:
        return bool(self.moved_from_id or self.copied_lessons)
