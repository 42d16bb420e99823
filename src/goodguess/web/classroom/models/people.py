"""Who is in which class. The photo and P belong to the person, attendance to the enrolment."""

from functools import cache

from django.db import models
from django.urls import reverse
from django.utils import timezone

from goodguess.web.classroom.models.deleted import Deletion, Undeleted
from goodguess.web.classroom.models.photos import PhotoDigest


def photo_url(digest: str) -> str:
    # Reversing a URL for each of 300 faces would take longer than the rest of their page.
    return _photo_route().replace("0" * 64, digest) if digest else ""


@cache
def _photo_route() -> str:
    return reverse("classroom:photo", args=["0" * 64])


class Course(models.Model):
    """A class."""

    name = models.CharField(max_length=200)
    created = models.DateTimeField(default=timezone.now)
    # The teacher's points by status letter, where they differ from the usual ones.
    points = models.JSONField(default=dict)
    # How many of each student's absences cost nothing.
    free_absences = models.PositiveSmallIntegerField(default=0)
    # What the column in Canvas's gradebook is out of.
    canvas_points = models.DecimalField(max_digits=6, decimal_places=2, default=100)
    # The day when "New term" made this a past term, whose register takes no new lessons.
    archived = models.DateField(null=True, blank=True)
    next_term = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    deletion = models.OneToOneField(Deletion, models.PROTECT, null=True)

    DELETED_WITH = ("deletion",)
    objects = Undeleted["Course"]()
    with_deleted = models.Manager["Course"]()

    class Meta:
        ordering = ["name"]
        constraints = [
            models.UniqueConstraint(
                fields=["name"], condition=models.Q(deletion=None), name="named_once"
            )
        ]

    def members(self) -> "models.QuerySet[Enrolment]":
        """Those in the class today, in the order of its list."""
        return self.enrolments.filter(left=None).select_related("student")


class Enrolled(models.Manager["Student"]):
    """A student counts as deleted once they are deleted from every class."""

    def get_queryset(self) -> "models.QuerySet[Student]":
        enrolments = Enrolment.objects.filter(student=models.OuterRef("pk"))
        return super().get_queryset().filter(models.Exists(enrolments))


class Student(models.Model):
    name = models.CharField(max_length=200)
    # The school's own number, or "". Two schools may use the same one, so it is not unique.
    number = models.CharField(max_length=200, blank=True, db_index=True)
    email = models.CharField(max_length=254, blank=True, db_index=True)
    preferred_name = models.CharField(max_length=200, blank=True)
    pronunciation = models.CharField(max_length=200, blank=True)
    hook = models.CharField(max_length=200, blank=True)  # What helps the teacher to remember.
    label = models.CharField(max_length=200, blank=True)  # What tells them from a namesake.
    # Left out of photos: the photo is shown nowhere, asked in no game and put in no export.
    photo_hidden = models.BooleanField(default=False)
    no_cold_calls = models.BooleanField(default=False)
    photo = PhotoDigest(blank=True)
    # Each field that the teacher changed by hand, with the value that the school's list gave.
    edited = models.JSONField(default=dict)
    # Quiz answers since P was last forgotten, in every class.
    right = models.PositiveIntegerField(default=0)
    wrong = models.PositiveIntegerField(default=0)

    objects = Enrolled()
    with_deleted = models.Manager["Student"]()

    @property
    def p(self) -> float | None:
        """How well the teacher knows this face, or None if it was never asked."""
        asked = self.right + self.wrong
        return self.right / asked if asked else None

    @property
    def shown_photo(self) -> str:
        return "" if self.photo_hidden else self.photo

    @property
    def photo_url(self) -> str:
        return photo_url(self.shown_photo)


class Enrolment(models.Model):
    course = models.ForeignKey(Course, models.CASCADE, related_name="enrolments")
    student = models.ForeignKey(Student, models.CASCADE, related_name="enrolments")
    position = models.PositiveIntegerField(default=0)  # The line in the class list, from 1.
    section = models.CharField(max_length=200, blank=True)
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
    objects = Undeleted["Enrolment"]()
    with_deleted = models.Manager["Enrolment"]()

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
