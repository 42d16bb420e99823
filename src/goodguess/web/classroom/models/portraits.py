"""What students send of themselves: asked for, waiting for the teacher, and accepted."""

import secrets
from typing import ClassVar, Self

from django.db import models
from django.utils import timezone

from goodguess.web.classroom.models.courses import Course
from goodguess.web.classroom.models.people import Enrolment, Student
from goodguess.web.classroom.models.scoping import for_staff


def new_link_token() -> str:
    return secrets.token_hex(12)


class PortraitLink(models.Model):
    """Whoever has its token may send something to the class's teacher, until it ends."""

    course = models.OneToOneField(Course, models.CASCADE, related_name="+")
    token = models.CharField(max_length=24, unique=True, default=new_link_token)
    ends = models.DateTimeField()

    objects: ClassVar[models.Manager[Self]] = for_staff("course")
    of_any_class: ClassVar[models.Manager[Self]] = models.Manager()


class NotDeleted(models.Manager["Offer"]):
    def get_queryset(self) -> "models.QuerySet[Offer]":
        return super().get_queryset().filter(enrolment__deletion=None)


class Offer(models.Model):
    """What one phone has sent. Sending again makes a new row, so a key names what she saw."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="offers")
    # None if what was typed matched nobody. The phone is never told.
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, null=True, related_name="+")
    # As in `Phone`, which gets a row only if the teacher confirms this one.
    key = models.CharField(max_length=64)
    site = models.CharField(max_length=64, blank=True)
    typed = models.CharField(max_length=254, blank=True)
    preferred_name = models.CharField(max_length=200, blank=True)
    jpeg = models.BinaryField(null=True)
    wav = models.BinaryField(null=True)
    declined = models.BooleanField(default=False)

    objects: ClassVar[models.Manager[Self]] = for_staff("course", NotDeleted)
    with_deleted: ClassVar[models.Manager[Self]] = for_staff("course")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["course", "key"], name="one_offer_a_phone")]


class OfTheEnrolled(models.Manager["Introduction"]):
    """Those of students in a class that the account sees."""

    def get_queryset(self) -> "models.QuerySet[Introduction]":
        return super().get_queryset().filter(student__in=Enrolment.with_deleted.values("student"))


class Introduction(models.Model):
    """The teacher has accepted a student's answer. Its photo and name are on the student."""

    student = models.OneToOneField(Student, models.CASCADE, related_name="+")
    wav = models.BinaryField(null=True)  # Their name, spoken.
    declined = models.BooleanField(default=False)  # And nothing of theirs was ever accepted.
    time = models.DateTimeField(default=timezone.now)

    objects: ClassVar[models.Manager[Self]] = OfTheEnrolled()  # type: ignore[assignment]
