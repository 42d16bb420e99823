"""From what was read to what is stored. The plan is the preview, and only `apply` writes."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import PurePosixPath

from goodguess.classroom.roster.students import match_existing
from goodguess.classroom.roster.types import Entry, Roster
from goodguess.text import BadInput, Message, counted
from goodguess.web.classroom.models import Course, Enrolment, Student
from goodguess.web.classroom.services import courses, membership, photos, students
from goodguess.web.shared.db import writing
from goodguess.web.shared.prepared import update

LISTED = ("name", "number", "email", "preferred_name", "photo")


class Fate(StrEnum):
    ADDED = "added"
    UPDATED = "updated"
    UNCHANGED = "unchanged"


@dataclass
class Step:
    """One student of the list, as they will be. Nothing here is saved yet."""

    entry: Entry
    student: Student
    enrolment: Enrolment | None
    # What each field held before it changed.
    changes: dict[str, object] = field(default_factory=dict)

    @property
    def fate(self) -> Fate:
        if not self.enrolment:
            return Fate.ADDED
        return Fate.UPDATED if self.changes else Fate.UNCHANGED


@dataclass
class Plan:
    name: str
    course: Course | None
    steps: list[Step]
    missing: list[Enrolment]
    warnings: list[Message]

    def counts(self) -> dict[str, int]:
        return {
            **{str(fate): sum(step.fate == fate for step in self.steps) for fate in Fate},
            "missing": len(self.missing),
            "photos": sum(bool(step.entry.photo) for step in self.steps),
        }


@dataclass(frozen=True)
class Target:
    """Where the students go: to one class, or with `split` to one for each section."""

    name: str
    split: bool = False
    sections: tuple[str, ...] = ()  # Only these, if any are given.


def plan(target: Target, roster: Roster) -> list[Plan]:
    return [_plan(name, entries, roster.has_list) for name, entries in _classes(target, roster)]


def apply(target: Target, roster: Roster) -> list[Plan]:
    """Store the import, whole or not at all. It is planned afresh, on the data as it is now."""
    classes = _classes(target, roster)
    files = {entry.photo for _, entries in classes for entry in entries if entry.photo}
    files |= {stray.photo for stray in roster.strays}
    try:
        photos.store_files(files)  # Slow, so first without making every other write wait.
        with writing():
            photos.store_files(files)
            plans = [
                _save(_plan(name, entries, roster.has_list), roster) for name, entries in classes
            ]
            replaced = [str(step.changes.get("photo", "")) for x in plans for step in x.steps]
            photos.release([*replaced, *(file.stem for file in files)])
    except Exception:
        with suppress(OSError):  # On a full disk, they are left for the daily housekeeping.
            photos.release(file.stem for file in files)
        raise
    return plans


def sections(roster: Roster) -> list[str]:
    return list(dict.fromkeys(section for entry in roster.entries for section in entry.sections))


def _classes(target: Target, roster: Roster) -> list[tuple[str, list[Entry]]]:
    if roster.problem:
        raise BadInput(roster.problem)
    name, found = courses.checked_name(target.name), sections(roster)
    if (target.split or target.sections) and not found:
        raise BadInput("The list has no sections or periods.")
    if unknown := [section for section in target.sections if section not in found]:
        raise BadInput(
            "There is no section called {name}. There are: {known}.", name=unknown[0], known=found
        )
    groups: dict[str, list[Entry]] = {}
    for entry in roster.entries:
        wanted = [s for s in entry.sections or [""] if not target.sections or s in target.sections]
        for section in wanted if target.split else wanted[:1]:
            part = f"{name} {section}" if target.split else name
            groups.setdefault(courses.checked_name(part), []).append(entry)
    if target.split or target.sections:
        groups = {
            part: [replace(entry, line=line) for line, entry in enumerate(entries, 1)]
            for part, entries in groups.items()
        }
    return list(groups.items())


def _plan(name: str, entries: list[Entry], has_list: bool) -> Plan:
    course = courses.find(name)
    if course:
        courses.check_current(course)
    enrolments = list(course.enrolments.select_related("student")) if course else []
    if not has_list:
        enrolments = [enrolment for enrolment in enrolments if not enrolment.left]
    here = match_existing.in_class(
        entries, [students.known(e.student, e.section) for e in enrolments]
    ).same
    newcomers = [index for index in range(len(entries)) if index not in here]
    enrolled = Enrolment.objects.filter(course__name=name).values("student")
    others = list(Student.objects.exclude(pk__in=enrolled)) if newcomers else []
    pairs = match_existing.across_classes(
        [entries[i] for i in newcomers], list(map(students.known, others))
    )
    elsewhere = {newcomers[index]: others[other] for index, other in pairs.items()}
    steps = []
    for index, entry in enumerate(entries):
        enrolment = enrolments[here[index]] if index in here else None
        step = Step(
            entry,
            enrolment.student if enrolment else elsewhere.get(index) or _newcomer(entry),
            enrolment,
        )
        _update_student(step, LISTED if has_list else ("photo",))
        if enrolment and has_list:
            _update_enrolment(step, enrolment)
        steps.append(step)
    found = set(here.values())
    missing = [e for index, e in enumerate(enrolments) if index not in found and not e.left]
    return Plan(name, course, steps, missing, _kept_photos(steps))


def _newcomer(entry: Entry) -> Student:
    return Student(right=entry.answers[0], wrong=entry.answers[1], **vars(entry.notes))


def _update_student(step: Step, fields: tuple[str, ...]) -> None:
    """Take what the list says, unless it says nothing or the teacher has said otherwise."""
    student, entry = step.student, step.entry
    for name in fields:
        value = (
            (entry.photo.stem if entry.photo else "") if name == "photo" else getattr(entry, name)
        )
        now = getattr(student, name)
        # A list that has been through a spreadsheet may have lost the zeros that we still have.
        if not value or value == now or (name == "number" and value == now.lstrip("0")):
            continue
        # A photo that the teacher took away stays away, but a different one may fill the gap.
        fills_gap = name == "photo" and not now and value != student.edited.get(name)
        if name in student.edited and not fills_gap:
            student.edited[name] = value
        else:
            student.edited.pop(name, None)
            step.changes[name] = now
            setattr(student, name, value)


def _update_enrolment(step: Step, enrolment: Enrolment) -> None:
    listed = {
        "section": step.entry.section or enrolment.section,
        "identifiers": enrolment.identifiers | step.entry.identifiers,
        # An old list must not bring back somebody whom the teacher has since archived.
        "left": None if enrolment.missing else enrolment.left,
    }
    for name, value in listed.items():
        if value != getattr(enrolment, name):
            step.changes[name] = getattr(enrolment, name)
            setattr(enrolment, name, value)
    enrolment.position, enrolment.missing = step.entry.line, False


def _kept_photos(steps: list[Step]) -> list[Message]:
    kept = [
        s.student.name for s in steps if s.entry.photo and s.entry.photo.stem != s.student.photo
    ]
    words = counted(
        "The photo that you chose by hand was kept for {names}.",
        "The photos that you chose by hand were kept for {names}.",
        len(kept),
        names=kept,
    )
    return [words] if kept else []


def _save(plan: Plan, roster: Roster) -> Plan:
    course = plan.course = plan.course or Course.objects.create(name=plan.name)
    # Every mark waits while this holds the database, so the rows are written in bulk.
    people = [step.student for step in plan.steps]
    update([person for person in people if person.pk], *LISTED, "edited")
    Student.objects.bulk_create(person for person in people if not person.pk)
    joiners = Enrolment.objects.bulk_create(
        Enrolment(
            course=course,
            student=step.student,
            position=step.entry.line,
            section=step.entry.section,
            identifiers=step.entry.identifiers,
        )
        for step in plan.steps
        if not step.enrolment
    )
    last = max(step.entry.line for step in plan.steps)
    for position, enrolment in enumerate(plan.missing, last + 1):
        enrolment.position, enrolment.missing = position, True
    enrolled = [step.enrolment for step in plan.steps if step.enrolment] + plan.missing
    update(enrolled, "position", "missing", "section", "identifiers")
    returners = [step.enrolment for step in plan.steps if step.enrolment and "left" in step.changes]
    membership.join(joiners + returners)
    worn = set(course.enrolments.values_list("student__photo", flat=True))
    course.tray.filter(photo__in=course.enrolments.values("student__photo")).delete()
    for stray in roster.strays:
        if stray.photo.stem not in worn:
            name = PurePosixPath(stray.name).name[-255:]
            course.tray.get_or_create(photo=stray.photo.stem, defaults={"file_name": name})
    return plan
