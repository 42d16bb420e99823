"""Undoing a class's latest import. What the teacher has done since then stays."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.db.models import Q
from django.utils import timezone

from goodguess.text import BadInput, Message
from goodguess.web.classroom.attendance.services import membership
from goodguess.web.classroom.models import (
    KEPT,
    Attendance,
    ColdCall,
    Course,
    Enrolment,
    Familiarity,
    Import,
    ImportMemory,
    Lesson,
    LoosePhoto,
    Mark,
    Review,
    Split,
    Student,
)
from goodguess.web.classroom.students.services import photos, students, tray
from goodguess.web.shared import conflicts
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import for_everybody


class Arrival(NamedTuple):
    """Somebody whom the import added to a class, moved to it or brought back."""

    enrolment: int
    moved_from: int | None
    periods: dict[str, Any]  # As they were, for each of these two enrolments that existed.


@dataclass
class Record:
    """What an import did, by keys alone. The keys of its dictionaries are text, as in JSON."""

    new_courses: list[int] = field(default_factory=list)
    new_students: dict[str, str] = field(default_factory=dict)  # Each with its `teachers_part`.
    arrivals: list[Arrival] = field(default_factory=list)
    # By enrolment, its position, `missing` and `by_hand` as they were.
    places: dict[str, tuple[int, bool, bool]] = field(default_factory=dict)
    # By class, its memory's split, sections and `renumbered` as they were.
    memories: dict[str, tuple[int | None, list[str], bool]] = field(default_factory=dict)
    split: tuple[int, list[str]] | None = None  # With the sections that it had seen.

    @classmethod
    def of(cls, done: Import) -> "Record":
        return cls(**done.record | {"arrivals": [Arrival(*a) for a in done.record["arrivals"]]})


def teachers_part(student: Student) -> str:
    """A fingerprint that changes when the teacher edits the student or is quizzed on them."""
    known = student.familiarity
    return conflicts.version(
        [vars(students.notes_of(student)), student.edited, known.right, known.wrong]
    )


def offer(course: Course) -> Import | None:
    """The class's latest import, if it can be undone."""
    done = course.imports.filter(time__gt=timezone.now() - KEPT).first()
    if not done:
        return None
    classes, made = done.courses.all(), done.record["new_courses"]
    with for_everybody():  # A colleague may have imported since.
        overtaken = Import.objects.filter(pk__gt=done.pk, courses__in=classes).exists()
    if overtaken or classes.exclude(archived=None).exists():
        return None
    # Once a class is in use, taking away the import that made it would leave nothing to teach.
    in_use = Lesson.objects.filter(course__in=made).exists()
    return None if in_use and not classes.exclude(pk__in=made).exists() else done


@writing()
def undo(course: Course, import_id: int) -> list[Message]:
    """Gives what the teacher should be told."""
    done = offer(course)
    if not done or done.pk != import_id:
        raise BadInput("That import can no longer be undone. Reload the page.")
    record = Record.of(done)
    kept_photos = _restore_details(done, course)
    archived = _undo_arrivals(done, record)
    for pk, (position, missing, by_hand) in record.places.items():
        row = Enrolment.with_deleted.filter(pk=pk)
        row.update(position=position, missing=missing, by_hand=by_hand)
    for pk, (split, sections, renumbered) in record.memories.items():
        ImportMemory.objects.filter(course=int(pk)).update(
            split=Split._base_manager.filter(pk=split or 0).first(),
            sections=sections,
            renumbered=renumbered,
        )
    if record.split:
        Split.objects.filter(pk=record.split[0]).update(sections=record.split[1])
    LoosePhoto.objects.filter(brought_by=done).delete()
    Course.objects.filter(pk__in=record.new_courses, enrolments=None, lessons=None).delete()
    Split.objects.filter(parts=None).delete()
    done.delete()
    photos.release_unused()

    told = [Message("The import was undone.")]
    if archived:
        told.append(
            Message("Archived, so that their marks and notes are kept: {names}.", names=archived)
        )
    if kept_photos:
        told.append(Message("The earlier photo is gone for {names}.", names=kept_photos))
    return told


def forget_expired() -> None:
    expired = Import.objects.filter(time__lte=timezone.now() - KEPT)
    if expired.exists():
        with writing():
            expired.delete()


def _restore_details(done: Import, course: Course) -> list[str]:
    """Put back each value that is still the imported one. Names those whose old photo is gone."""
    changes = list(done.changes.select_related("student", "enrolment"))
    stored = photos.stored(change.before.get("photo", "") for change in changes)
    kept_photos, swaps = [], []
    for change in changes:
        row = change.enrolment or change.student
        values = {k: old for k, old in change.before.items() if getattr(row, k) == change.after[k]}
        if values.get("photo") and values["photo"] not in stored:
            kept_photos.append(change.student.name)
            del values["photo"]
        if "photo" in values:
            swaps.append((change.student, change.student.photo))
        vars(row).update(values)
        row.save(update_fields=list(values))
    tray.note_photos_restored(swaps)
    return kept_photos


def _undo_arrivals(done: Import, record: Record) -> list[str]:
    """Names those who were archived and not removed, since there is something to keep."""
    ids = [pk for each in record.arrivals for pk in (each.enrolment, each.moved_from) if pk]
    enrolments = Enrolment.objects.select_related("student", "course").in_bulk(ids)
    in_use = _in_use(done, record, list(enrolments.values()))
    archived, unwanted = [], []
    for each in record.arrivals:
        arrival, source = enrolments.get(each.enrolment), enrolments.get(each.moved_from or 0)
        if not arrival:
            continue
        if arrival.left and (each.periods or arrival.pk in in_use or membership.moved_to(arrival)):
            continue  # The teacher has since archived or moved them, with a history to keep.
        if each.moved_from and not source:
            continue  # There is no class to go back to.
        if arrival.pk in in_use:
            if source and source.left:
                membership.join([source], moved_from=arrival)
            else:
                archived.append(arrival.student.name)
            membership.leave([arrival])
            continue
        if source and source.left:
            membership.restore(source, each.periods[str(source.pk)])
        if str(arrival.pk) in each.periods:
            membership.restore(arrival, each.periods[str(arrival.pk)])
        else:
            unwanted.append(arrival.pk)
    Enrolment.objects.filter(pk__in=unwanted).delete()
    with for_everybody():  # They belong to the class's owner, who may be somebody else.
        going = Student.with_deleted.filter(pk__in=record.new_students, enrolments=None)
    LoosePhoto.with_given.filter(given_to__in=going).update(given_to=None)
    going.delete()
    membership.rolls_changed(Lesson.objects.filter(course__in=done.courses.all()))
    return archived


def _in_use(done: Import, record: Record, enrolments: list[Enrolment]) -> set[int]:
    """The enrolments that have gained marks, notes or practice since the import."""
    new = [each.enrolment for each in record.arrivals if str(each.enrolment) not in each.periods]
    marks = Mark.objects.filter(pk__gt=done.last_mark, attendance__enrolment__in=enrolments)
    noted = Attendance.with_deleted.filter(~Q(note=""), enrolment__in=new)
    with for_everybody():  # By any teacher.
        reviews = Review.objects.filter(student__in=record.new_students)
    practised = set(reviews.values_list("student"))
    Familiarity.load(each.student for each in enrolments)
    return {
        *marks.values_list("attendance__enrolment", flat=True),
        *noted.values_list("enrolment", flat=True),
        *ColdCall.objects.filter(enrolment__in=new).values_list("enrolment", flat=True),
        *(
            each.pk
            for each in enrolments
            if (then := record.new_students.get(str(each.student_id)))
            and (then != teachers_part(each.student) or (each.student_id,) in practised)
        ),
    }
