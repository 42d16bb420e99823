"""What was deleted, and what was erased.

Deleted rows stay in their tables, where migrations reach them, and point to a `Deletion`. Each
model's `objects` leaves them out, and so does `course.enrolments` and its like. A join such as
`enrolments__course`, or following a foreign key, does not.
"""

from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.apps import apps
from django.db import models
from django.db.models.lookups import IsNull
from django.utils import timezone

from goodguess.web.shared.models import Owned

KEPT = timedelta(days=30)
M = TypeVar("M", bound=models.Model)


class OfSeenClasses(models.Manager["Deletion"]):
    def get_queryset(self) -> "models.QuerySet[Deletion]":
        classes = apps.get_model("classroom", "Course").with_deleted.all()
        seen = models.Q(course__in=classes) | models.Q(enrolment__course__in=classes)
        return super().get_queryset().filter(seen)


class Deletion(models.Model):
    """One line of "Recently deleted": its `course`, or else its `enrolment`."""

    time = models.DateTimeField(default=timezone.now)
    # The highest key at the time. Only a student above it can be the same person, added again.
    newest_student = models.BigIntegerField()
    seat = models.JSONField(null=True)  # The [row, column] of the desk that was given up.

    objects = OfSeenClasses()

    class Meta:
        ordering = ["-pk"]

    @property
    def expires(self) -> datetime:
        return self.time + KEPT


class Erasure(Owned):
    """That something was erased for good. It names nobody."""

    time = models.DateTimeField(default=timezone.now)
    classes = models.PositiveIntegerField()
    students = models.PositiveIntegerField()
    backups = models.JSONField()  # The file names of those that held any of it.
    # Whether the database file has since been rewritten without it.
    scrubbed = models.BooleanField(default=False)

    class Meta:
        ordering = ["-pk"]


class Undeleted(models.Manager[M]):
    """The rows for which none of the model's `DELETED_WITH` lookups leads to a `Deletion`."""

    def get_queryset(self) -> models.QuerySet[M]:
        lookups: tuple[str, ...] = self.model.DELETED_WITH  # type: ignore[attr-defined]
        return super().get_queryset().filter(*map(is_unset, lookups))


class _Unindexed(models.Func):
    """SQLite takes a unique column to be seldom null, and would begin with every undeleted row of
    its index. A plus sign keeps it from that index."""

    template = "%(expressions)s"

    def as_sqlite(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        return self.as_sql(compiler, connection, template="+%(expressions)s", **extra)


def is_unset(lookup: str) -> IsNull:
    return IsNull(_Unindexed(lookup), True)
