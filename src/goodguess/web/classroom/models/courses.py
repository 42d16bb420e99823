"""Classes, and who teaches them."""

import re
from typing import TYPE_CHECKING, Any, ClassVar, Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from goodguess.web.classroom.models.deleted import Deletion, Undeleted
from goodguess.web.classroom.models.scoping import for_staff
from goodguess.web.shared.models import Owned

if TYPE_CHECKING:
    from goodguess.web.classroom.models.people import Enrolment


def in_section(section: str, prefix: str = "") -> models.Q:
    """Enrolments in this section, or all if it is empty. One in several has them with commas."""
    if not section:
        return models.Q()
    return models.Q(**{f"{prefix}section__regex": f"(^|, ){re.escape(section)}(, |$)"})


def new_time_zone() -> str:
    """That of the browser that is making a class, where it differs from the server's."""
    zone = timezone.get_current_timezone_name()
    return "" if zone == timezone.get_default_timezone_name() else zone


class Role(models.IntegerChoices):
    """Each may do all that the ones before it may."""

    ASSISTANT = 1
    TEACHER = 2
    OWNER = 3


class Course(Owned):
    """A class."""

    # What the account in scope is here. `access.course` fills these in.
    role: int = Role.OWNER
    only_section: str = ""

    name = models.CharField(max_length=200)
    created = models.DateTimeField(default=timezone.now)
    time_zone = models.CharField(max_length=64, blank=True, default=new_time_zone)
    # The teacher's points by status letter, where they differ from the usual ones.
    points = models.JSONField(default=dict)
    # The class's own statuses, as `statuses.code` gives them.
    statuses = models.JSONField(default=list)
    # How many of each student's absences cost nothing.
    free_absences = models.PositiveSmallIntegerField(default=0)
    # What the column in Canvas's gradebook is out of.
    canvas_points = models.DecimalField(max_digits=6, decimal_places=2, default=100)
    # The day when "New term" made this a past term, whose register takes no new lessons.
    archived = models.DateField(null=True, blank=True)
    next_term = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    deletion = models.OneToOneField(Deletion, models.PROTECT, null=True)

    DELETED_WITH = ("deletion",)
    objects: ClassVar[models.Manager[Self]] = for_staff("", Undeleted)  # type: ignore[assignment]
    with_deleted: ClassVar[models.Manager[Self]] = for_staff("")

    class Meta:
        ordering = ["name"]
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "name"], condition=models.Q(deletion=None), name="named_once"
            )
        ]

    def save(self, **options: Any) -> None:
        new = self._state.adding
        super().save(**options)
        if new:
            Staff(course=self, account_id=self.owner_key, role=Role.OWNER).save()

    @property
    def is_taught(self) -> bool:
        return self.role >= Role.TEACHER

    @property
    def is_owned(self) -> bool:
        return self.role == Role.OWNER

    def members(self) -> "models.QuerySet[Enrolment]":
        """Those in the class today, in the order of its list. An assistant may see one section."""
        rows = self.enrolments.filter(in_section(self.only_section), left=None)
        return rows.select_related("student")


class Staff(models.Model):
    """Somebody's role in a class. The owner has a row too, so one join finds anybody's classes."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="staff")
    account = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    role = models.PositiveSmallIntegerField()
    section = models.CharField(max_length=200, blank=True)  # The only one that an assistant sees.

    objects: ClassVar[models.Manager[Self]] = for_staff("course")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["course", "account"], name="one_role_a_class"),
            models.CheckConstraint(condition=models.Q(role__in=Role.values), name="known_role"),
        ]
