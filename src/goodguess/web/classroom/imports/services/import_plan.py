"""What an import will do. The preview shows a plan, and `importing` stores one."""

from dataclasses import dataclass, field
from enum import StrEnum

from goodguess.classroom.roster.types import Entry
from goodguess.text import Message
from goodguess.web.classroom.imports.services.import_targets import Destinations
from goodguess.web.classroom.models import Course, Enrolment, ImportMemory, Student
from goodguess.web.shared import conflicts


class Outcome(StrEnum):
    ADDED = "added"
    UPDATED = "updated"
    UNCHANGED = "unchanged"


@dataclass
class Person:
    """A student as they will be. `before` has what each field held that is to change."""

    student: Student
    enrolments: list[Enrolment] = field(default_factory=list)  # In the classes of this import.
    before: dict[str, object] = field(default_factory=dict)

    def change(self, name: str, value: object) -> None:
        if value != getattr(self.student, name):
            self.before.setdefault(name, getattr(self.student, name))
            setattr(self.student, name, value)


@dataclass
class Step:
    """One student of the list, in one class."""

    entry: Entry
    person: Person
    line: int
    enrolment: Enrolment | None
    listed: dict[str, object] = field(default_factory=dict)  # New values for the enrolment.
    returns: bool = False  # From being archived.
    moved_from: Enrolment | None = None

    @property
    def student(self) -> Student:
        return self.person.student

    @property
    def changed_fields(self) -> list[str]:
        return [name for name in (*self.person.before, *self.listed) if name != "edited"]

    @property
    def stays_archived(self) -> bool:
        return bool(self.enrolment and self.enrolment.left and not self.returns)

    @property
    def outcome(self) -> Outcome:
        if not self.enrolment or self.moved_from:
            return Outcome.ADDED
        return Outcome.UPDATED if self.changed_fields or self.returns else Outcome.UNCHANGED


@dataclass
class ClassPlan:
    name: str
    course: Course | None
    memory: ImportMemory
    steps: list[Step] = field(default_factory=list)
    missing: list[Enrolment] = field(default_factory=list)  # In the class, but not in the list.

    def counts(self) -> dict[str, int]:
        return {
            **{str(each): sum(step.outcome == each for step in self.steps) for each in Outcome},
            "missing": len(self.missing),
            "moved": sum(bool(step.moved_from) for step in self.steps),
            "photos": sum(bool(step.entry.photo) for step in self.steps),
        }


@dataclass
class SamePerson:
    """A question: is this newcomer one of those who seem to have left?"""

    key: str
    entry: Entry
    candidates: list[Student]
    answer: int | None  # A candidate's key, or 0 for somebody else. Until then they stay apart.


@dataclass
class BringBack:
    """A question: is this archived student, who is listed again, to come back?"""

    key: str
    enrolment: Enrolment
    answer: bool


@dataclass(frozen=True)
class Answers:
    given: dict[str, int] = field(default_factory=dict)  # By the questions' keys.
    bring_back: bool = False  # For every archived student without an answer of their own.


@dataclass
class Spare:
    """A photo for the tray, and the student whom its file is named after."""

    file_name: str
    digest: str
    person: Person | None


@dataclass
class Plan:
    destinations: Destinations
    classes: dict[str, ClassPlan]  # By section, as in `destinations`.
    people: list[Person] = field(default_factory=list)  # Those listed, and the classes' others.
    same_person: list[SamePerson] = field(default_factory=list)
    bring_back: list[BringBack] = field(default_factory=list)
    spares: list[Spare] = field(default_factory=list)
    renumbered: bool = False
    warnings: list[Message] = field(default_factory=list)

    @property
    def steps(self) -> list[Step]:
        return [step for each in self.classes.values() for step in each.steps]

    def version(self) -> str:
        """Equal for two plans that a preview shows alike, but for the names of new classes."""

        def shown(step: Step) -> object:
            student, source = step.student, step.moved_from
            who = student.pk, student.name, student.number, student.photo
            return who, step.changed_fields, step.returns, source and source.pk, step.outcome

        return conflicts.version(
            [
                (x.course and x.course.pk, list(map(shown, x.steps)), [e.pk for e in x.missing])
                for x in self.classes.values()
            ]
        )
