"""When a class is planned to meet. Nothing here is a lesson of the register."""

from typing import ClassVar, Self

from django.db import models

from goodguess.web.classroom.models.courses import Course
from goodguess.web.classroom.models.scoping import for_staff


class Timetable(models.Model):
    course = models.OneToOneField(Course, models.CASCADE, related_name="timetable")
    # Each [start, end], in ISO 8601. A time with no offset is in the class's own zone.
    meetings = models.JSONField(default=list)
    # What the teacher typed, to show her again. It is empty if the meetings came from a file.
    pattern = models.JSONField(default=dict)
    # The local starts of the lessons that need no roll.
    dismissed = models.JSONField(default=list)

    objects: ClassVar[models.Manager[Self]] = for_staff("course")
