"""Who is in which class. The photo and P belong to the person, attendance to the enrolment."""

from django.db import models
from django.urls import reverse
from django.utils import timezone


class Course(models.Model):
    """A class."""

    name = models.CharField(max_length=200, unique=True)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["name"]

    def members(self) -> "models.QuerySet[Enrolment]":
        """Those in the class today, in the order of its list."""
        return self.enrolments.filter(left=None).select_related("student")


class Student(models.Model):
    name = models.CharField(max_length=200)
    # The school's own number, or "". Two schools may use the same one, so it is not unique.
    number = models.CharField(max_length=200, blank=True, db_index=True)
    email = models.CharField(max_length=254, blank=True, db_index=True)
    preferred_name = models.CharField(max_length=200, blank=True)
    # The SHA-256 that names the photo's file, or "".
    photo = models.CharField(max_length=64, blank=True, db_index=True)
    # Each field that the teacher changed by hand, with the value that the school's list gave.
    edited = models.JSONField(default=dict)
    # Quiz answers since P was last forgotten, in every class.
    right = models.PositiveIntegerField(default=0)
    wrong = models.PositiveIntegerField(default=0)

    @property
    def p(self) -> float | None:
        """How well the teacher knows this face, or None if it was never asked."""
        asked = self.right + self.wrong
        return self.right / asked if asked else None

    @property
    def photo_url(self) -> str:
        return reverse("classroom:photo", args=[self.photo]) if self.photo else ""


class Enrolment(models.Model):
    course = models.ForeignKey(Course, models.CASCADE, related_name="enrolments")
    student = models.ForeignKey(Student, models.CASCADE, related_name="enrolments")
    position = models.PositiveIntegerField(default=0)  # The line in the class list, from 1.
    section = models.CharField(max_length=200, blank=True)
    # What else the school's system knows the student by, under its own headers, for exports.
    identifiers = models.JSONField(default=dict)
    # Whether the newest list left the student out.
    missing = models.BooleanField(default=False)
    joined = models.DateField(default=timezone.localdate)
    left = models.DateField(null=True, blank=True)

    class Meta:
        ordering = ["position", "pk"]
        constraints = [models.UniqueConstraint(fields=["course", "student"], name="enrolled_once")]


class LoosePhoto(models.Model):
    """A photo in a class's tray, waiting for the teacher to say whose it is."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="tray")
    photo = models.CharField(max_length=64, db_index=True)
    file_name = models.CharField(max_length=255)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["course", "photo"], name="in_tray_once")]

    @property
    def photo_url(self) -> str:
        return reverse("classroom:photo", args=[self.photo])
