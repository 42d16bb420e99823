"""Lessons, who was on the roll of each, and every mark that was given."""

from typing import ClassVar, Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from goodguess.classroom.attendance import statuses
from goodguess.classroom.attendance.statuses import LONGEST_NAME
from goodguess.classroom.sampling import Status
from goodguess.classroom.spot_checks import FALSE, UNCHECKED
from goodguess.web.classroom.models.courses import Course
from goodguess.web.classroom.models.deleted import Undeleted
from goodguess.web.classroom.models.people import Enrolment
from goodguess.web.classroom.models.scoping import for_staff
from goodguess.web.shared.models import account_id

KNOWN_STATUS = models.Q(status__in=[status.value for status in Status])


class How(models.TextChoices):
    """How a mark was given."""

    UNKNOWN = ""  # 0.1.0 did not record it.
    CALLED = "called"  # In a sampled roll.
    CHOSEN = "chosen"  # Picked out in a full roll.
    REST = "rest"  # With everyone else, on finishing a full roll.
    REGISTER = "register"
    LEAVE = "leave"  # From leave that was entered for a range of days.
    IMPORTED = "imported"
    CHECK_IN = "check-in"  # By the student's phone, so nobody saw them.
    NO_PHONE = "no phone"  # Picked out on closing a check-in.
    NO_CHECK_IN = "no check-in"  # With everyone else who was missing then.
    SPOT_CHECK = "spot check"


class CheckedIn(models.TextChoices):
    """What became of a check-in by phone."""

    NO = ""
    UNCHECKED = UNCHECKED  # The status rests on the phone alone.
    FALSE = FALSE  # The student was looked for, and was not there. For the teacher's eyes only.
    MARKED = "M"  # The teacher has given some other mark since.


class Lesson(models.Model):
    course = models.ForeignKey(Course, models.CASCADE, related_name="lessons")
    # The teacher's local date. A day may hold several lessons.
    date = models.DateField()
    started = models.DateTimeField(default=timezone.now)
    # The percentage of the class that the teacher asked for.
    share = models.DecimalField(max_digits=9, decimal_places=6)
    # A full roll: no draw, and everyone's face at once.
    full = models.BooleanField(default=False)
    # Taken from the seating chart, so that it opens on the seats again.
    seated = models.BooleanField(default=False)
    # The planned start that it was opened for. The register leaves it out until it has a mark.
    planned = models.TimeField(null=True)
    # Goes up when somebody comes onto the roll or goes off it, so that an open page can tell.
    roll_version = models.PositiveIntegerField(default=0)
    # A deleted lesson can be put back for as long as a deleted class can.
    deleted = models.DateTimeField(null=True)

    DELETED_WITH = ("deleted", "course__deletion")
    objects: ClassVar[models.Manager[Self]] = for_staff("course", Undeleted)
    with_deleted: ClassVar[models.Manager[Self]] = for_staff("course")

    class Meta:
        ordering = ["date", "pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(share__range=(0, 100)), name="share_is_a_percentage"
            )
        ]


class Attendance(models.Model):
    """One student on one lesson's roll. Everyone then in the class has one, drawn or not."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="roll")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="attendance")
    chance = models.FloatField()
    # The place in the order of calling, from 0, or None for a student who was not drawn.
    turn = models.PositiveIntegerField(null=True)
    # That of the latest mark, kept here so that lists and histories need not read the marks.
    status = models.CharField(max_length=1, default=Status.NOT_CHECKED.value)
    own_status = models.CharField(max_length=LONGEST_NAME, blank=True)  # The class's name for it.
    checked_in = models.CharField(max_length=1, blank=True)  # It follows from the marks too.
    spot_turn = models.PositiveIntegerField(null=True)  # As `turn`, in a spot check.
    note = models.CharField(max_length=500, blank=True)

    DELETED_WITH = ("enrolment__deletion", "enrolment__course__deletion", "lesson__deleted")
    objects: ClassVar[models.Manager[Self]] = for_staff("enrolment__course", Undeleted)
    with_deleted: ClassVar[models.Manager[Self]] = for_staff("enrolment__course")
    # For a check-in, where no account is asking.
    of_any_class: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["lesson", "enrolment"], name="on_roll_once"),
            models.CheckConstraint(condition=KNOWN_STATUS, name="place_has_known_status"),
            models.CheckConstraint(condition=models.Q(chance__gte=0), name="chance_not_negative"),
        ]

    @property
    def code(self) -> str:
        return statuses.code(self.status, self.own_status)


class Mark(models.Model):
    """One press of a key. An undo is a mark too: it gives the status that stood before."""

    attendance = models.ForeignKey(Attendance, models.CASCADE, related_name="marks")
    status = models.CharField(max_length=1)
    own_status = models.CharField(max_length=LONGEST_NAME, blank=True)
    time = models.DateTimeField()
    # Chosen by the page, so that a mark which is sent twice is stored once.
    key = models.CharField(max_length=64, unique=True)
    given_by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,  # For a check-in.
        default=account_id,
        related_name="+",
        db_index=False,
    )
    how = models.CharField(max_length=12, blank=True)
    # The marks of one action share this, and so do the marks that undo it.
    step = models.CharField(max_length=64, blank=True)
    undo = models.BooleanField(default=False)

    objects: ClassVar[models.Manager[Self]] = for_staff("attendance__lesson__course")
    # For code that has checked the lesson already, and for keys, which all classes' marks share.
    of_any_class: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(condition=KNOWN_STATUS, name="mark_has_known_status"),
            models.CheckConstraint(
                condition=models.Q(how__in=How.values), name="given_in_known_way"
            ),
        ]


class Leave(models.Model):
    """Days on which a student is to be away. Each lesson on them begins with this mark."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="leave")
    first = models.DateField()
    last = models.DateField()
    status = models.CharField(max_length=LONGEST_NAME + 2)  # As `statuses.code` gives it.
    step = models.CharField(max_length=64)  # That of the marks which it gives.

    DELETED_WITH = ("enrolment__deletion", "enrolment__course__deletion")
    objects: ClassVar[models.Manager[Self]] = for_staff("enrolment__course", Undeleted)

    class Meta:
        ordering = ["first", "pk"]
