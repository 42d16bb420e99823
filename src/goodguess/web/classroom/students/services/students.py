"""Changing a class by hand. What the teacher sets here outlasts every later import."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Max

from goodguess.classroom import names
from goodguess.classroom.roster import limits
from goodguess.classroom.roster.students import match_existing
from goodguess.classroom.roster.students.known import Known, number_key
from goodguess.classroom.roster.tables import cell_types
from goodguess.classroom.roster.types import Entry, Notes
from goodguess.text import BadInput
from goodguess.web.classroom.attendance.services import membership
from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.models import Course, Enrolment, Familiarity, LoosePhoto, Student
from goodguess.web.classroom.students.services import photos
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import account_id


@dataclass(frozen=True)
class Details:
    name: str
    number: str = ""
    email: str = ""
    preferred_name: str = ""


@writing()
def add(course: Course, details: Details, jpeg: bytes | None = None) -> Enrolment:
    """A new student, or the one from another class who has this name and number or email."""
    fields = _checked(details)
    entry = Entry(fields["name"], fields["number"], fields["email"])
    members = set(course.enrolments.values_list("student", flat=True))
    found = in_other_classes([entry], members, course.owner_key).get(0)
    enrolment = enrol(course, found or Student.objects.create(owner_id=course.owner_id, **fields))
    if jpeg:
        student, digest = enrolment.student, photos.store(jpeg)
        if student.photo not in ("", digest):
            set_photo_aside(course, student, student.photo)
        set_photo(student, digest)
    return enrolment


@writing()
def enrol(course: Course, student: Student, moved_from: Enrolment | None = None) -> Enrolment:
    courses.check_current(course)
    if student.owner_id != course.owner_id:
        raise BadInput(
            "{course} has another owner, so its students are kept apart.", course=course.name
        )
    if course.enrolments.filter(student=student).exists():
        raise BadInput("{name} is already in {course}.", name=student.name, course=course.name)
    _check_number_is_free(student.number, student, course)
    last = course.enrolments.aggregate(last=Max("position", default=0))["last"]
    identifiers = moved_from.identifiers if moved_from else {}
    enrolment = course.enrolments.create(
        student=student, position=last + 1, identifiers=identifiers, by_hand=True
    )
    membership.join([enrolment], moved_from)
    return enrolment


@writing()
def edit(student: Student, details: Details) -> None:
    student.refresh_from_db()
    fields = _checked(details)
    if fields["number"] != student.number:
        for enrolment in student.enrolments.all():
            _check_number_is_free(fields["number"], student, enrolment.course)
    for field, value in fields.items():
        _set_by_hand(student, field, value)
    student.save()


@writing()
def set_notes(student: Student, notes: Notes) -> None:
    texts = {field: value for field, value in vars(notes).items() if isinstance(value, str)}
    values = vars(notes) | _tidied(texts)
    student.familiarity, _ = Familiarity.objects.update_or_create(
        {"hook": values.pop("hook")}, student=student
    )
    Student.objects.filter(pk=student.pk).update(**values)


def notes_of(student: Student) -> Notes:
    """The hook is that of the account in scope, and the rest is shared."""
    shared = {name: getattr(student, name) for name in vars(Notes()) if name != "hook"}
    return Notes(hook=student.familiarity.hook, **shared)


@writing()
def move(enrolment: Enrolment, course: Course) -> Enrolment:
    """End this enrolment, and carry its history on in that class."""
    enrolment.refresh_from_db()
    student = enrolment.student
    for each in (enrolment.course, course):
        courses.check_current(each)
    if enrolment.left:
        raise BadInput(
            "{name} is no longer in {course}.", name=student.name, course=enrolment.course.name
        )
    if arrival := course.enrolments.filter(student=student).exclude(left=None).first():
        membership.join([arrival], moved_from=enrolment)
    else:
        arrival = enrol(course, student, moved_from=enrolment)
    membership.leave([enrolment])
    Enrolment.objects.filter(pk__in=[enrolment.pk, arrival.pk]).update(missing=False, by_hand=True)
    return arrival


@writing()
def set_photo(student: Student, digest: str) -> None:
    """`digest` names a stored photo, or is "" for none."""
    student.refresh_from_db()
    replaced = student.photo
    _set_by_hand(student, "photo", digest)
    student.save()
    photos.release([replaced])


def set_photo_aside(course: Course, student: Student, digest: str) -> None:
    """A photo that the student no longer has goes to the class's tray."""
    values = {"student": student, "given_to": None}
    LoosePhoto.with_given.update_or_create(values, course=course, photo=digest)


@writing()
def archive(course: Course, enrolments: list[int]) -> None:
    """They have left: they are no longer asked or called, and their history stays."""
    membership.leave(list(course.members().filter(pk__in=enrolments)))


@writing()
def keep_missing(course: Course) -> None:
    """Those whom the newest list left out are still in the class, whatever later lists say."""
    course.members().filter(missing=True).update(missing=False, by_hand=True)


@writing()
def restore(enrolment: Enrolment) -> None:
    membership.join([enrolment])
    enrolment.missing, enrolment.by_hand = False, True
    enrolment.save(update_fields=["missing", "by_hand"])


def known(student: Student, enrolments: Sequence[Enrolment] = ()) -> Known:
    """All that an import can recognise the student by, in the classes of these enrolments."""

    def with_the_schools(field: str) -> frozenset[str]:
        return frozenset({getattr(student, field), student.edited.get(field, "")} - {""})

    current = [enrolment for enrolment in enrolments if not enrolment.left]
    return Known(
        names=with_the_schools("name"),
        numbers=with_the_schools("number"),
        emails=with_the_schools("email"),
        identifiers=frozenset(pair for each in enrolments for pair in each.identifiers.items()),
        sections=frozenset(each.section for each in current or enrolments) - {""},
        photo=student.photo,
        current=not enrolments or any(not each.missing for each in current),
    )


def in_other_classes(entries: list[Entry], members: set[int], owner: int) -> dict[int, Student]:
    """By the entries' indexes, the students whom they are, leaving aside those with these keys.

    Only a class's `owner` finds any, so nobody's import ever reaches another teacher's students.
    """
    if owner != account_id():
        return {}
    numbers = {number_key(entry.number) for entry in entries if entry.number}
    emails = {entry.email.casefold() for entry in entries if entry.email}
    # Loading every student would hold the database for too long in a large school.
    rows = Student.objects.filter(owner=owner).values_list("pk", "number", "email", "edited")
    likely = {
        pk
        for pk, number, email, edited in (rows if numbers or emails else ())
        if numbers & {number_key(number), number_key(edited.get("number", ""))}
        or emails & {email.casefold(), edited.get("email", "").casefold()}
    }
    others = list(Student.objects.filter(pk__in=likely - members).order_by("pk"))
    pairs = match_existing.across_classes(entries, list(map(known, others))) if others else {}
    return {index: others[other] for index, other in pairs.items()}


def _set_by_hand(student: Student, field: str, value: str) -> None:
    if student.edited.setdefault(field, getattr(student, field)) == value:
        del student.edited[field]
    setattr(student, field, value)


def _checked(details: Details) -> dict[str, str]:
    fields = _tidied(vars(details))
    if not fields["name"]:
        raise BadInput("The student needs a name.")
    if fields["email"] and not cell_types.EMAIL.fullmatch(fields["email"]):
        raise BadInput("{email} is not an email address.", email=fields["email"])
    return fields


def _tidied(texts: dict[str, str]) -> dict[str, str]:
    fields = {field: names.tidy(value) for field, value in texts.items()}
    for value in fields.values():
        if len(value) > limits.FIELD_LENGTH:
            raise BadInput(
                "“{start}…” is longer than {limit} characters.",
                start=value[:20],
                limit=limits.FIELD_LENGTH,
            )
    return fields


def _check_number_is_free(number: str, student: Student, course: Course) -> None:
    holder = course.enrolments.filter(student__number=number).exclude(student=student).first()
    if number and holder:
        raise BadInput(
            "{name} in {course} already has the number {number}.",
            name=holder.student.name,
            course=course.name,
            number=number,
        )
