"""Lessons, who was on the roll of each, and every mark that was given."""

from django.db import models
from django.utils import timezone

from goodguess.classroom.sampling import Status
from goodguess.web.classroom.models.deleted import Undeleted
from goodguess.web.classroom.models.people import Course, Enrolment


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

    DELETED_WITH = ("course__deletion",)
    objects = Undeleted["Lesson"]()

    class Meta:
        ordering = ["date", "pk"]


class Attendance(models.Model):
    """One student on one lesson's roll. Everyone then in the class has one, drawn or not."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="roll")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="attendance")
    chance = models.FloatField()
    # The place in the order of calling, from 0, or None for a student who was not drawn.
    turn = models.PositiveIntegerField(null=True)
    # That of the latest mark, kept here so that lists and histories need not read the marks.
    status = models.CharField(max_length=1, default=Status.NOT_CHECKED.value)
    note = models.CharField(max_length=500, blank=True)

    DELETED_WITH = ("enrolment__deletion", "enrolment__course__deletion")
    objects = Undeleted["Attendance"]()
    with_deleted = models.Manager["Attendance"]()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["lesson", "enrolment"], name="on_roll_once")]


class Mark(models.Model):
    """One press of a key. An undo is a mark too: it gives the status that stood before."""

    attendance = models.ForeignKey(Attendance, models.CASCADE, related_name="marks")
    status = models.CharField(max_length=1)
    time = models.DateTimeField()
    # Chosen by the page, so that a mark which is sent twice is stored once.
    key = models.CharField(max_length=64, unique=True)

    class Meta:
        ordering = ["pk"]
