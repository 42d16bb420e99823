"""Students' phones, the check-ins that they scan, and what came of each scan."""

import secrets
from datetime import datetime, timedelta
from typing import ClassVar, Self

from django.db import models
from django.utils import timezone

from goodguess.classroom import check_in_codes
from goodguess.web.classroom.models.people import Student
from goodguess.web.classroom.models.register import Attendance, Lesson
from goodguess.web.classroom.models.scoping import for_staff
from goodguess.web.shared.models import Owned
from goodguess.web.shared.scoping import scoped


class Proof(models.TextChoices):
    """What shows that a phone is its student's."""

    NONE = ""  # It was only the first to type their number.
    TEACHER = "teacher"
    SIGN_IN = "sign-in"


class Phone(Owned):
    """A student's browser, as the owner of their classes knows it."""

    PRIVATE = " private"  # It ends the `site` of a cookie that travels only over HTTPS.

    key = models.CharField(max_length=64)  # The hash of its cookie.
    # A browser keeps a cookie for one address, and a laptop's address changes with its network.
    # So a student has one phone at each. See `Reach.site`.
    site = models.CharField(max_length=64, blank=True)
    # Who it last said it is. Until there is proof, this is all that it may be shown.
    typed = models.CharField(max_length=254, blank=True)
    student = models.ForeignKey(Student, models.CASCADE, null=True, related_name="phones")
    proof = models.CharField(max_length=8, blank=True)
    # It has since said that it is somebody else, so a scan alone no longer checks `student` in.
    disputed = models.BooleanField(default=False)

    objects: ClassVar[models.Manager[Self]] = scoped("owner")  # type: ignore[assignment]
    # A colleague's phones are the class owner's, and a student's request has no account.
    of_any_owner: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["key", "owner"], name="phone_known_once"),
            models.UniqueConstraint(fields=["student", "site"], name="one_phone_a_student"),
            models.CheckConstraint(condition=models.Q(proof__in=Proof.values), name="known_proof"),
        ]

    @property
    def proven_student(self) -> Student | None:
        """The only student whose name, photo or marks this phone may be shown."""
        return self.student if self.proof else None

    @property
    def is_private(self) -> bool:
        return self.site.endswith(self.PRIVATE)

    @property
    def tag(self) -> str:
        """Shown on the phone and to the teacher, so that she can tell which one is meant."""
        return check_in_codes.tag(self.key)


def new_secret() -> str:
    return secrets.token_hex(16)


class CheckIn(models.Model):
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="check_ins")
    section = models.CharField(max_length=200, blank=True)  # That of the assistant who runs it.
    secret = models.CharField(max_length=32, default=new_secret)  # Its codes follow from this.
    started = models.DateTimeField(default=timezone.now)
    # When it was closed, or else when it will close by itself.
    ends = models.DateTimeField(db_index=True)
    late_minutes = models.PositiveSmallIntegerField(null=True)
    # Whether the list has any number or email, and whether anybody on it has neither.
    asks_number = models.BooleanField(default=True)
    asks_name = models.BooleanField(default=False)
    strays = models.PositiveIntegerField(default=0)  # How often what was typed matched nobody.

    objects: ClassVar[models.Manager[Self]] = for_staff("lesson__course")
    of_any_class: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["lesson", "section"], name="one_check_in")]

    @property
    def is_open(self) -> bool:
        return timezone.now() < self.ends

    @property
    def late_after(self) -> datetime | None:
        if self.late_minutes is None:
            return None
        return self.started + timedelta(minutes=self.late_minutes)


class Outcome(models.TextChoices):
    """What came of an arrival. The phone is never told which."""

    IN = "in"
    UNKNOWN = "unknown"  # It matches nobody, or several.
    SECOND_PHONE = "second phone"
    SECOND_STUDENT = "second student"
    HELD = "held"  # A first phone, while somebody is guessing numbers.
    REPLACED = "replaced"  # By a correction.
    ACCEPTED = "accepted"
    IGNORED = "ignored"


QUESTIONS = (Outcome.UNKNOWN, Outcome.SECOND_PHONE, Outcome.SECOND_STUDENT, Outcome.HELD)


class Arrival(models.Model):
    """A phone said who it is, at a check-in."""

    check_in = models.ForeignKey(CheckIn, models.CASCADE, related_name="arrivals")
    phone = models.ForeignKey(Phone, models.CASCADE, related_name="arrivals")
    place = models.ForeignKey(Attendance, models.CASCADE, null=True, related_name="arrivals")
    typed = models.CharField(max_length=254, blank=True)  # Kept only if it matched nobody.
    time = models.DateTimeField()  # Of the scan.
    outcome = models.CharField(max_length=16)
    before = models.JSONField(null=True)  # What undoing the teacher's answer puts back.

    objects: ClassVar[models.Manager[Self]] = for_staff("check_in__lesson__course")
    of_any_class: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(outcome__in=Outcome.values), name="known_outcome"
            )
        ]
