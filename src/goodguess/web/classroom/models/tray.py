"""Photos that wait for the teacher to say whose they are."""

from typing import ClassVar, Self

from django.db import models

from goodguess.web.classroom.models.courses import Course
from goodguess.web.classroom.models.imports import Import
from goodguess.web.classroom.models.people import Student
from goodguess.web.classroom.models.photos import PhotoDigest, photo_url
from goodguess.web.classroom.models.scoping import for_staff


class Waiting(models.Manager["LoosePhoto"]):
    def get_queryset(self) -> "models.QuerySet[LoosePhoto]":
        return super().get_queryset().filter(given_to=None)


class LoosePhoto(models.Model):
    """A photo in a class's tray."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="tray")
    photo = PhotoDigest()
    file_name = models.CharField(max_length=255, blank=True)
    # Whom it shows, as they had it before or the file is named after them. It is hidden and
    # erased with them.
    student = models.ForeignKey(Student, models.CASCADE, null=True, related_name="+")
    # The row outlasts giving the photo away, so that taking it back leaves the tray as it was.
    given_to = models.ForeignKey(Student, models.CASCADE, null=True, related_name="+")
    brought_by = models.ForeignKey(Import, models.SET_NULL, null=True, related_name="+")

    objects: ClassVar[models.Manager[Self]] = for_staff("course", Waiting)
    with_given: ClassVar[models.Manager[Self]] = for_staff("course")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["course", "photo"], name="in_tray_once")]

    @property
    def photo_url(self) -> str:
        return photo_url(self.photo)
