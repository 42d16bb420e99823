"""A deleted student may be added again before being put back. The two records then become one."""

from collections.abc import Iterator
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import ForeignObjectRel, Model, Q

from goodguess.classroom import names
from goodguess.classroom.roster.students import match_existing
from goodguess.classroom.roster.types import Entry
from goodguess.classroom.sampling import Status
from goodguess.web.classroom.models import (
    Attendance,
    Course,
    Enrolment,
    QuizQuestion,
    Student,
    Twins,
)
from goodguess.web.classroom.services import membership, students, tray

TEXTS = ("name", "number", "email", "preferred_name", "pronunciation", "hook", "label", "photo")


def doubles(
    returning: list[Student], newest: int, classes: list[Course]
) -> list[tuple[Student, Student]]:
    """Pairs as an import would, with students above `newest`. In `classes` the name is enough."""
    newer, known = Student.objects.filter(pk__gt=newest), list(map(students.known, returning))
    candidates = list(newer.exclude(pk__in=[student.pk for student in returning]))
    pairs = match_existing.across_classes(_entries(candidates), known)
    if classes and not pairs:
        called = {names.key(name) for person in known for name in person.names}
        there = set(Enrolment.objects.filter(course__in=classes).values_list("student", flat=True))
        candidates = [
            one for one in candidates if one.pk in there and names.key(one.name) in called
        ]
        pairs = match_existing.in_class(_entries(candidates), known).same
    return [(returning[old], candidates[new]) for new, old in pairs.items()]


def join_students(old: Student, new: Student) -> None:
    """`old` takes over all that `new` has. What the teacher set wins, then what is newer."""
    pictures = {old.photo, new.photo}
    for field in TEXTS:
        value = getattr(new, field)
        if value and (field in new.edited or field not in old.edited):
            setattr(old, field, value)
            old.edited.pop(field, None)
    old.edited |= {field: value for field, value in new.edited.items() if getattr(new, field)}
    old.photo_hidden |= new.photo_hidden
    old.no_cold_calls |= new.no_cold_calls
    # An exported roster carries the counts, so only answers that were given since are added.
    answers = QuizQuestion.objects.filter(student=new)
    old.right += min(new.right, answers.filter(right=True).count())
    old.wrong += min(new.wrong, answers.filter(right=False).count())
    old.save()

    for picture in pictures - {old.photo, ""}:
        tray.set_aside(new.enrolments.latest("pk").course, old, picture)
    standing = Enrolment.with_deleted.filter(deletion=None)
    for again in standing.filter(student=new):
        if first := standing.filter(student=old, course=again.course_id).first():
            join_enrolments(first, again)
    for pair in Twins.objects.filter(Q(one=new) | Q(other=new)):
        one, other = sorted([old.pk, pair.one_id + pair.other_id - new.pk])
        pair.delete()
        if one != other:
            Twins.objects.get_or_create(one_id=one, other_id=other)
    _absorb(old, new)


def join_enrolments(old: Enrolment, new: Enrolment) -> None:
    """`old` takes over the marks, seat and history of `new`, which is in the same class."""
    new.refresh_from_db()
    old.section, old.identifiers = new.section or old.section, old.identifiers | new.identifiers
    old.position, old.missing = new.position, new.missing
    old.save()
    if new.seats.exists():
        old.seats.all().delete()
    places = Attendance.with_deleted
    for again in places.filter(enrolment=new):
        if first := places.filter(enrolment=old, lesson=again.lesson_id).first():
            if again.status != Status.NOT_CHECKED:
                first.status = again.status
            first.note = again.note or first.note
            first.save()
            _absorb(first, again)
    places.filter(enrolment=new).update(enrolment=old)
    membership.merge(old, new)
    _absorb(old, new)


def _entries(people: list[Student]) -> list[Entry]:
    return [Entry(person.name, person.number, person.email) for person in people]


def _absorb(old: Model, new: Model) -> None:
    """Point to `old` all that points to `new`, unless it has the like already, and delete `new`."""
    for rows, field in _dependants(new):
        for pk in list(rows.values_list("pk", flat=True)):
            try:
                with transaction.atomic():
                    rows.filter(pk=pk).update(**{field: old})
            except IntegrityError:
                continue
    new.delete()


def _dependants(row: Model) -> Iterator[tuple[Any, str]]:
    for relation in row._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel):
            field = relation.field.name
            yield relation.field.model._base_manager.filter(**{field: row}), field
