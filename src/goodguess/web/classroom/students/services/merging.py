"""Making one student of two records, with both histories.

The teacher may say that two are one, or a deleted student may have been added again before being
put back.
"""

from django.db import IntegrityError, transaction
from django.db.models import ForeignObjectRel, Model, Q

from goodguess.classroom import names
from goodguess.classroom.roster.students import match_existing, resemblance
from goodguess.classroom.roster.students.resemblance import Resemblance
from goodguess.classroom.roster.types import Entry
from goodguess.classroom.sampling import Status
from goodguess.text import BadInput
from goodguess.web.classroom.attendance.services import membership
from goodguess.web.classroom.check_in.services import phones
from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.models import (
    Attendance,
    Course,
    Enrolment,
    Familiarity,
    ImportChange,
    QuizQuestion,
    Student,
    Twins,
)
from goodguess.web.classroom.portraits.services import introductions
from goodguess.web.classroom.students.services import students
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import for_everybody

TEXTS = ("name", "number", "email", "preferred_name", "pronunciation", "label", "photo")


def candidates(enrolment: Enrolment) -> list[Enrolment]:
    """Who may be the same person: classmates, and namesakes in other classes. Likeliest first."""
    student, course = enrolment.student, enrolment.course
    word = max(student.name.split(), key=len, default="")
    namesakes = Q(
        student__name__icontains=word, course__in=courses.current().filter(owner=course.owner_id)
    )
    rows = Enrolment.objects.filter(Q(course=course) | namesakes).exclude(student=student)
    found: dict[int, tuple[Resemblance, Enrolment]] = {}
    for row in sorted(rows.select_related("student", "course"), key=lambda r: r.course != course):
        alike = resemblance.between(student.name, row.student.name)
        if row.course == course or alike == Resemblance.CLOSE:
            found.setdefault(row.student_id, (alike, row))
    ranked = sorted(found.values(), key=lambda pair: (-pair[0], pair[1].student.name))
    return [row for _, row in ranked]


@writing()
def join(enrolment: Enrolment, other: Student) -> Enrolment:
    """These two are one person. Gives their enrolment in this class."""
    if other.pk == enrolment.student_id or other.owner_id != enrolment.student.owner_id:
        raise BadInput("Choose another student to join this one with.")
    old, new = Student.objects.filter(pk__in=[other.pk, enrolment.student_id]).order_by("pk")
    listed = Enrolment.objects.filter(student__in=[old, new], left=None, missing=False)
    staying = list(listed.values_list("course", flat=True))
    # The record that the school still lists has the right details, even if it is the older one.
    outdated = listed.filter(student=old).exists() and not listed.filter(student=new).exists()
    merge_students(old, new, keep_details=outdated)
    for each in old.enrolments.filter(course__in=staying).exclude(left=None):
        membership.join([each])
    old.enrolments.filter(course__in=staying).update(missing=False)
    return old.enrolments.get(course=enrolment.course_id)


def added_again(
    returning: list[Student], newest: int, classes: list[Course]
) -> list[tuple[Student, Student]]:
    """Each of these deleted students who has a second record, with that record.

    Only students with a key above `newest` are tried. In `classes` the name alone is enough.
    """
    known = [students.known(student) for student in returning]
    newer = list(
        Student.objects.filter(pk__gt=newest, owner__in={s.owner_id for s in returning}).exclude(
            pk__in=[s.pk for s in returning]
        )
    )
    pairs = match_existing.across_classes(_entries(newer), known)
    if classes and not pairs:
        called = {key for person in known for key in person.name_keys}
        there = set(Enrolment.objects.filter(course__in=classes).values_list("student", flat=True))
        newer = [one for one in newer if one.pk in there and names.key(one.name) in called]
        pairs = match_existing.in_class(_entries(newer), known).same
    return [(returning[old], newer[new]) for new, old in pairs.items()]


def merge_students(old: Student, new: Student, keep_details: bool = False) -> None:
    """`old` takes over all that `new` has. What the teacher set wins, and then what is newer."""
    pictures = {old.photo, new.photo}
    for field in TEXTS:
        value = getattr(new, field)
        stands = field in old.edited or (keep_details and getattr(old, field))
        if value and (field in new.edited or not stands):
            setattr(old, field, value)
            old.edited.pop(field, None)
        elif value and field in old.edited and not keep_details:
            old.edited[field] = value  # The next list must find them by what it calls them now.
    old.edited |= {field: value for field, value in new.edited.items() if getattr(new, field)}
    old.photo_hidden |= new.photo_hidden
    old.no_cold_calls |= new.no_cold_calls
    old.save()
    _merge_familiarity(old, new)
    introductions.keep_one(old, new)

    for picture in pictures - {old.photo, ""}:
        students.set_photo_aside(new.enrolments.latest("pk").course, old, picture)
    with for_everybody():
        ImportChange.objects.filter(student=new).delete()  # Undoing these would now change `old`.
        pairs = list(Twins.objects.filter(Q(one=new) | Q(other=new)))
    standing = Enrolment.with_deleted.filter(deletion=None)
    for again in standing.filter(student=new):
        if first := standing.filter(student=old, course=again.course_id).first():
            merge_enrolments(*sorted([first, again], key=lambda each: each.pk))
    for pair in pairs:
        one, other = sorted([old.pk, pair.one_id + pair.other_id - new.pk])
        pair.delete()
        if one != other:
            twins = Twins(owner_id=pair.owner_id, one_id=one, other_id=other)
            Twins.objects.bulk_create([twins], ignore_conflicts=True)
    # Of two phones, the later record's is the one in use, unless only the other is confirmed.
    for later in phones.of_student(new.pk):
        earlier = phones.rivals(later, old.pk)
        phones.forget(earlier if later.proof else earlier.filter(proof=""))
    _replace(new, by=old)


def merge_enrolments(old: Enrolment, new: Enrolment) -> None:
    """`old` takes over the marks, seat and history of `new`, which is in the same class."""
    new.refresh_from_db()
    old.section, old.identifiers = new.section or old.section, old.identifiers | new.identifiers
    old.team = new.team or old.team
    old.position, old.missing, old.by_hand = new.position, new.missing, new.by_hand
    old.save()
    if new.seats.exists():
        old.seats.all().delete()
    places = Attendance.with_deleted
    for again in places.filter(enrolment=new):
        if first := places.filter(enrolment=old, lesson=again.lesson_id).first():
            if again.status != Status.NOT_CHECKED:
                first.status, first.checked_in = again.status, again.checked_in
                first.own_status = again.own_status
            first.note = again.note or first.note
            first.save()
            _replace(again, by=first)
    places.filter(enrolment=new).update(enrolment=old)
    membership.merge(old, new)
    _replace(new, by=old)


@for_everybody()
def _merge_familiarity(old: Student, new: Student) -> None:
    """For every teacher who knows the second record."""
    for later in Familiarity.objects.filter(student=new):
        kept, _ = Familiarity.objects.get_or_create(student=old, owner_id=later.owner_id)
        # An exported roster carries the counts, so only answers that were given since are added.
        answers = QuizQuestion.objects.filter(student=new, game__owner=later.owner_id)
        kept.right += min(later.right, answers.filter(right=True).count())
        kept.wrong += min(later.wrong, answers.filter(right=False).count())
        kept.hook = later.hook or kept.hook
        kept.save()


def _entries(people: list[Student]) -> list[Entry]:
    return [Entry(person.name, person.number, person.email) for person in people]


def _replace(row: Model, by: Model) -> None:
    """Delete `row`, after making every row that refers to it refer to `by`.

    One that would then break a unique constraint is a duplicate, and is deleted along with it.
    """
    for relation in row._meta.get_fields(include_hidden=True):
        if not isinstance(relation, ForeignObjectRel):
            continue
        field = relation.field.name
        referring = relation.field.model._base_manager.filter(**{field: row})
        for pk in list(referring.values_list("pk", flat=True)):
            try:
                with transaction.atomic():
                    referring.filter(pk=pk).update(**{field: by})
            except IntegrityError:
                continue
    row.delete()
