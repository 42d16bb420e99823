"""Storing an import, whole or not at all, together with what it takes to undo it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from django.db.models import Max

from goodguess.classroom.roster.types import Roster
from goodguess.text import BadInput
from goodguess.web.accounts.models import User
from goodguess.web.classroom.attendance.services import membership
from goodguess.web.classroom.imports.services import import_planning, import_targets, import_undo
from goodguess.web.classroom.imports.services.import_plan import Answers, ClassPlan, Plan
from goodguess.web.classroom.imports.services.import_targets import Target
from goodguess.web.classroom.imports.services.import_undo import Arrival, Record
from goodguess.web.classroom.models import (
    Course,
    Enrolment,
    Familiarity,
    Import,
    ImportChange,
    LoosePhoto,
    Mark,
    Student,
)
from goodguess.web.classroom.students.services import photos, tray
from goodguess.web.shared import planner
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import account_id

Row = TypeVar("Row", Student, Enrolment)


class PlanChanged(BadInput):
    """Saving would now do something other than what the preview showed."""


def apply(
    target: Target,
    roster: Roster,
    answers: Answers | None = None,
    seen: str = "",
    also: Callable[[], None] = lambda: None,
) -> Plan:
    """Plan afresh, on the data as it is now, and store that.

    `seen` is the version of the plan that the teacher agreed to. `also` runs first in the same
    transaction, and may refuse by raising.
    """
    files = photo_files(replace(roster, entries=import_targets.resolve(target, roster).entries))
    try:
        photos.store_files(files)  # Slow, so first without making every other write wait.
        with writing():
            also()
            _lock(target)
            photos.store_files(files)
            plan = import_planning.plan(target, roster, answers)
            if seen and seen != plan.version():
                raise PlanChanged(
                    "Nothing was saved, because the result is no longer what the preview showed. "
                    "Check it again."
                )
            _save(plan, roster)
            planner.refresh(Student, Enrolment)
            photos.release(file.stem for file in files)
    except Exception:
        with suppress(OSError):  # On a full disk, they are left for the daily housekeeping.
            photos.release(file.stem for file in files)
        raise
    return plan


def _lock(target: Target) -> None:
    """An import may change any of its owner's classes and students, so such imports take turns."""
    owner = Course.objects.get(pk=target.course).owner_key if target.course else account_id()
    list(User.objects.select_for_update(no_key=True).filter(pk=owner))
    list(Course.objects.select_for_update(of=["self"], no_key=True).filter(owner=owner))


def photo_files(roster: Roster) -> set[Path]:
    files = {entry.photo for entry in roster.entries if entry.photo}
    return files | {stray.photo for stray in roster.strays}


def _save(plan: Plan, roster: Roster) -> None:
    """Every mark waits while this holds the database, so the rows are written in bulk."""
    last_mark = Mark.of_any_class.aggregate(pk=Max("pk", default=0))["pk"]
    done, record = Import.objects.create(last_mark=last_mark), Record()
    changes = _save_students(plan, record)
    for each in plan.classes.values():
        if not each.course:
            each.course = each.memory.course = Course.objects.create(name=each.name)
            record.new_courses.append(each.course.pk)
        if roster.has_list:
            changes += _save_enrolments(each, each.course, record)
    brought = _save_tray(plan, done)
    _remember(plan, roster, record)
    # An import that changed nothing leaves the one before it as the one to undo.
    if not (changes or brought or record.arrivals or record.places):
        done.delete()
        return
    for change in changes:
        change.made_by = done
    ImportChange.objects.bulk_create(changes)
    done.record = vars(record)
    done.save()
    done.courses.add(*(each.course for each in plan.classes.values() if each.course))
    done.courses.add(*(step.moved_from.course for step in plan.steps if step.moved_from))


def _save_students(plan: Plan, record: Record) -> list[ImportChange]:
    new = [person.student for person in plan.people if not person.student.pk]
    changed = [person for person in plan.people if person.student.pk and person.before]
    _update([person.student for person in changed], *import_planning.LISTED, "photo", "edited")
    Student.objects.bulk_create(new)
    remembered = (one.familiarity for one in new)
    Familiarity.objects.bulk_create(x for x in remembered if x.hook or x.right or x.wrong)
    record.new_students = {str(one.pk): import_undo.teachers_part(one) for one in new}
    return [
        ImportChange(
            student=person.student,
            before=person.before,
            after={name: getattr(person.student, name) for name in person.before},
        )
        for person in changed
    ]


def _save_enrolments(plan: ClassPlan, course: Course, record: Record) -> list[ImportChange]:
    changes, changed = [], {}

    def place(enrolment: Enrolment, position: int, missing: bool, by_hand: bool) -> None:
        before = enrolment.position, enrolment.missing, enrolment.by_hand
        if before != (position, missing, by_hand):
            record.places[str(enrolment.pk)] = before
            enrolment.position, enrolment.missing, enrolment.by_hand = position, missing, by_hand
            changed[enrolment.pk] = enrolment

    for step in plan.steps:
        if not (enrolment := step.enrolment):
            continue
        place(enrolment, step.line, missing=False, by_hand=False)
        if step.listed:
            before = {name: getattr(enrolment, name) for name in step.listed}
            vars(enrolment).update(step.listed)
            changed[enrolment.pk] = enrolment
            changes.append(
                ImportChange(
                    student=step.student, enrolment=enrolment, before=before, after=step.listed
                )
            )
    for position, enrolment in enumerate(plan.missing, max(s.line for s in plan.steps) + 1):
        place(enrolment, position, missing=not enrolment.by_hand, by_hand=enrolment.by_hand)
    for source in (step.moved_from for step in plan.steps if step.moved_from):
        place(source, source.position, missing=False, by_hand=source.by_hand)
    listed = ("section", "team", "identifiers")
    _update(list(changed.values()), "position", "missing", "by_hand", *listed)
    _enrol(plan, course, record)
    return changes


def _enrol(plan: ClassPlan, course: Course, record: Record) -> None:
    """Begin the stay of those who join, move here or come back."""
    steps = [step for step in plan.steps if step.returns or not step.enrolment]
    arrivals = [
        step.enrolment
        or Enrolment(
            course=course,
            student=step.student,
            position=step.line,
            section=step.entry.section,
            team=step.entry.team,
            identifiers=(step.moved_from.identifiers if step.moved_from else {})
            | step.entry.identifiers,
        )
        for step in steps
    ]
    Enrolment.objects.bulk_create(each for each in arrivals if not each.pk)
    for step, arrival in zip(steps, arrivals, strict=True):
        source = step.moved_from
        periods = {str(e.pk): membership.snapshot(e) for e in (step.enrolment, source) if e}
        record.arrivals.append(Arrival(arrival.pk, source.pk if source else None, periods))
    membership.join(
        [each for step, each in zip(steps, arrivals, strict=True) if not step.moved_from]
    )
    for step, arrival in zip(steps, arrivals, strict=True):
        if step.moved_from:
            membership.join([arrival], step.moved_from)
    membership.leave([step.moved_from for step in steps if step.moved_from])


def _save_tray(plan: Plan, done: Import) -> bool:
    """Whether any photo is new to a tray. One that may be anybody's goes to every class's."""
    courses = [each.course for each in plan.classes.values() if each.course]
    homes = {id(step.person): each.course for each in plan.classes.values() for step in each.steps}
    tray.note_new_photos(
        [
            (course, person.student, str(person.before["photo"]))
            for person in plan.people
            if "photo" in person.before and (course := homes[id(person)])
        ],
        courses,
    )
    rows = [
        LoosePhoto(
            course=course,
            photo=spare.digest,
            file_name=spare.file_name,
            student=spare.person.student if spare.person else None,
            brought_by=done,
        )
        for spare in plan.spares
        for course in courses
        if homes.get(id(spare.person), course) == course
    ]
    LoosePhoto.objects.bulk_create(rows, ignore_conflicts=True)
    return LoosePhoto.objects.filter(brought_by=done).exists()


def _remember(plan: Plan, roster: Roster, record: Record) -> None:
    memories = {key: each.memory for key, each in plan.classes.items()}
    split = plan.destinations.split
    if split and split.pk:
        record.split = split.pk, split.sections
    for memory in memories.values():
        record.memories[str(memory.course_id)] = memory.split_id, memory.sections, memory.renumbered
        memory.renumbered |= plan.renumbered
        memory.placeholders = sorted({*memory.placeholders, *roster.placeholders})
    import_targets.remember(plan.destinations, roster, memories)
    for memory in memories.values():
        memory.save()


def _update(rows: Sequence[Row], *fields: str) -> None:
    """An upsert, since `bulk_update` builds a CASE for every field and is many times slower."""
    if rows:
        type(rows[0]).with_deleted.bulk_create(
            rows, update_conflicts=True, update_fields=fields, unique_fields=["id"]
        )
