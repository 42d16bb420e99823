"""Imports: those that wait for the teacher's yes, those that can be undone, and what a class
remembers from one to the next."""

from typing import ClassVar, Self

from django.db import models
from django.utils import timezone

from goodguess.web.classroom.models.courses import Course
from goodguess.web.classroom.models.people import Enrolment, Student
from goodguess.web.classroom.models.scoping import for_staff
from goodguess.web.shared.models import Owned
from goodguess.web.shared.scoping import scoped


class Draft(Owned):
    """An import between the upload and the teacher's yes. See `draft_store`."""

    key = models.CharField(primary_key=True, max_length=64)
    course = models.ForeignKey(Course, models.CASCADE, null=True, related_name="+")
    expires = models.DateTimeField()
    # Both are encrypted: what the teacher gave and chose, and what was read from it.
    setup = models.BinaryField()
    reading = models.BinaryField(null=True)
    # How many photos are prepared, of how many.
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)


class DraftChunk(models.Model):
    """An encrypted piece of one of a draft's files."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="chunks")
    digest = models.CharField(max_length=64)  # The SHA-256 of the whole file.
    index = models.PositiveIntegerField()
    content = models.BinaryField()

    objects: ClassVar[models.Manager[Self]] = scoped("draft__owner")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["draft", "digest", "index"], name="chunk_once")
        ]


class Split(Owned):
    """A list that was split into a class for each section."""

    name = models.CharField(max_length=200)  # What the classes' names begin with.
    # Every section seen so far. One that has no class now is not wanted.
    sections = models.JSONField(default=list)


class ImportMemory(models.Model):
    """What a class's next import needs to know about the earlier ones."""

    course = models.OneToOneField(Course, models.CASCADE, related_name="import_memory")
    split = models.ForeignKey(Split, models.SET_NULL, null=True, related_name="parts")
    sections = models.JSONField(default=list)  # The class takes only these, if there are any.
    # Whether the school's numbers have ever passed from one student to another.
    renumbered = models.BooleanField(default=False)
    # The digests of photos that the teacher discarded, and of those that came for several students.
    discarded = models.JSONField(default=list)
    placeholders = models.JSONField(default=list)

    objects: ClassVar[models.Manager[Self]] = for_staff("course")


class Import(Owned):
    """What an import did, for undoing it. Only its `changes` say anything about a person."""

    time = models.DateTimeField(default=timezone.now)
    courses = models.ManyToManyField(Course, related_name="imports")
    last_mark = models.BigIntegerField()  # Marks with a higher key were given afterwards.
    record = models.JSONField(default=dict)  # A `Record`, from `import_undo`.

    class Meta:
        ordering = ["-pk"]


class ImportChange(models.Model):
    """The fields that an import changed on a student, or else on their `enrolment`."""

    made_by = models.ForeignKey(Import, models.CASCADE, related_name="changes")
    student = models.ForeignKey(Student, models.CASCADE, related_name="+")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, null=True, related_name="+")
    before = models.JSONField()
    after = models.JSONField()

    objects: ClassVar[models.Manager[Self]] = scoped("made_by__owner")


class MarkImport(models.Model):
    """What an import of marks did, for undoing it. It names nobody."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="mark_imports")
    time = models.DateTimeField(default=timezone.now)
    step = models.CharField(max_length=64)  # That of its marks.
    marks = models.PositiveIntegerField()
    lessons = models.JSONField()  # The keys of those that it made.
    notes = models.JSONField()  # By place, a checksum of the note that it wrote.
    dated = models.JSONField()  # The enrolments that it gave joining or leaving dates.

    objects: ClassVar[models.Manager[Self]] = for_staff("course")

    class Meta:
        ordering = ["-pk"]


class Alias(models.Model):
    """Who the teacher said a name in a file is, such as "Ada's iPhone"."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="aliases")
    key = models.CharField(max_length=64)  # A hash of the name, its email and its numbers.
    # None for somebody who is no student, such as the teacher.
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, null=True, related_name="+")
    given_in = models.CharField(max_length=64)  # The import's step. Undoing it forgets this.

    objects: ClassVar[models.Manager[Self]] = for_staff("course")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "key"], name="one_answer_a_name")]
