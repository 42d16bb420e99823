"""What happens in a lesson: who was called on, the groups, and who sits where."""

from typing import ClassVar, Self

from django.db import models
from django.utils import timezone

from goodguess.web.classroom.models.courses import Course
from goodguess.web.classroom.models.deleted import Undeleted
from goodguess.web.classroom.models.people import Enrolment
from goodguess.web.classroom.models.register import Attendance
from goodguess.web.classroom.models.scoping import for_staff


class CallOutcome(models.TextChoices):
    NONE = ""
    POINT = "point"
    PASS = "pass"
    AWAY = "away"  # Not here, so it does not count as a call.


class ColdCall(models.Model):
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="cold_calls")
    # The class that it happened in, which stays when the student moves to another.
    course = models.ForeignKey(Course, models.CASCADE, related_name="cold_calls")
    round = models.PositiveIntegerField()
    time = models.DateTimeField(default=timezone.now)
    outcome = models.CharField(max_length=8, blank=True)
    # Where "not here" marked the student absent, and the status that an undo gives back.
    place = models.ForeignKey(Attendance, models.SET_NULL, null=True, related_name="+")
    status_before = models.CharField(max_length=200, blank=True)

    DELETED_WITH = ("enrolment__deletion", "course__deletion")
    objects: ClassVar[models.Manager[Self]] = for_staff("course", Undeleted)

    class Meta:
        ordering = ["pk"]


class Grouping(models.Model):
    """A class's latest groups."""

    course = models.OneToOneField(Course, models.CASCADE, related_name="grouping")
    date = models.DateField()
    # What the teacher asked for: groups of `number` students, or else `number` groups.
    by_size = models.BooleanField()
    number = models.PositiveIntegerField()
    groups = models.JSONField()  # Lists of enrolment ids.

    objects: ClassVar[models.Manager[Self]] = for_staff("course")


class Room(models.Model):
    """A grid of desks. Row 0 is the front, and column 0 is on the left as the class sees it."""

    course = models.OneToOneField(Course, models.CASCADE, related_name="room")
    rows = models.PositiveSmallIntegerField()
    columns = models.PositiveSmallIntegerField()
    aisles = models.JSONField(default=list)  # The columns that have an aisle on their right.
    gaps = models.JSONField(default=list)  # Each [row, column] that has no desk.

    objects: ClassVar[models.Manager[Self]] = for_staff("course")


class Seat(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="seats")
    row = models.PositiveSmallIntegerField()
    column = models.PositiveSmallIntegerField()

    objects: ClassVar[models.Manager[Self]] = for_staff("room__course")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "row", "column"], name="one_a_desk"),
            models.UniqueConstraint(fields=["room", "enrolment"], name="seated_once"),
        ]
