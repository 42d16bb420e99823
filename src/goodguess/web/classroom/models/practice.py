"""One teacher's practice. A sitting is of a class, and what was learned is of a student."""

from typing import ClassVar, Self

from django.db import models

from goodguess.web.classroom.models.courses import Course
from goodguess.web.classroom.models.people import Student
from goodguess.web.shared.models import Owned
from goodguess.web.shared.scoping import scoped


class Sitting(Owned):
    """A class's newest sitting is the one on its page."""

    course = models.ForeignKey(Course, models.SET_NULL, null=True, related_name="sittings")
    started = models.DateTimeField()
    ended = models.DateTimeField(null=True)
    # The students' keys, in the order in which they come up.
    reviews = models.JSONField()
    new = models.JSONField()


class PracticeStep(models.Model):
    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="steps")
    student = models.ForeignKey(Student, models.CASCADE, related_name="+")
    rung = models.CharField(max_length=6)
    offered = models.JSONField(default=list)  # Students' keys, in the order shown.
    asked = models.DateTimeField()
    revealed = models.BooleanField(default=False)
    answered = models.DateTimeField(null=True)
    right = models.BooleanField(null=True)
    slipped = models.BooleanField(default=False)
    typed = models.CharField(max_length=200, blank=True)
    mistaken_for = models.ForeignKey(Student, models.SET_NULL, null=True, related_name="+")

    objects: ClassVar[models.Manager[Self]] = scoped("sitting__owner")

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["sitting"], condition=models.Q(answered=None), name="one_open_step"
            )
        ]


class Review(Owned):
    """What FSRS made of a day's first recall, so that pages need not replay every answer."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="reviews")
    day = models.DateField()  # The teacher's local date.
    stability = models.FloatField()
    difficulty = models.FloatField()
    due = models.DateField()
    fades = models.DateField()

    class Meta:
        ordering = ["day"]
        constraints = [
            models.UniqueConstraint(fields=["owner", "student", "day"], name="rated_once_a_day")
        ]


class Twins(Owned):
    """Two students whom practice does not set against each other. `one` has the lower key."""

    one = models.ForeignKey(Student, models.CASCADE, related_name="+")
    other = models.ForeignKey(Student, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "one", "other"], name="twins_once")]
