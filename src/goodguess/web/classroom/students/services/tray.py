"""A class's tray of photos that nobody has. A photo that a student loses goes back to it."""

from collections.abc import Iterable, Sequence

from django.db.models import Q, QuerySet

from goodguess.classroom.roster.students import file_names
from goodguess.text import BadInput
from goodguess.web.classroom.imports.services import import_targets
from goodguess.web.classroom.models import Course, Enrolment, LoosePhoto, Student
from goodguess.web.classroom.students.services import photos, students
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import account_id


def showable(rows: QuerySet[LoosePhoto]) -> list[LoosePhoto]:
    """These rows, less the photos of students who are deleted or left out of photos."""
    unwilling = LoosePhoto.with_given.exclude(student=None).exclude(
        student__in=Student.objects.filter(photo_hidden=False)
    )
    theirs = unwilling.filter(given_to=None).values("photo")
    hidden = Student.objects.filter(photo_hidden=True)
    found = list(
        rows.filter(course__deletion=None)
        .exclude(Q(photo__in=theirs) | Q(photo__in=hidden.values("photo")))
        .select_related("student")
    )
    named = named_after(hidden if found else ())
    return [row for row in found if row.student or not named.named_by(row.file_name)]


def named_after(people: Iterable[Student]) -> file_names.Index:
    """For asking which of these students a file is named after, by their keys."""
    people = list(people)
    enrolments: dict[int, list[Enrolment]] = {student.pk: [] for student in people}
    for enrolment in Enrolment.with_deleted.filter(student__in=people):
        enrolments[enrolment.student_id].append(enrolment)
    return file_names.Index({one.pk: students.known(one, enrolments[one.pk]) for one in people})


@writing()
def give(enrolment: Enrolment, digest: str, undoing: bool = False) -> str:
    """Give the student this photo from the tray, and name the one that it replaced, if any."""
    if not showable(enrolment.course.tray.filter(photo=digest)):
        raise BadInput("That photo is no longer in the tray. Reload the page.")
    return _swap(enrolment, digest, undoing)


@writing()
def give_new(enrolment: Enrolment, jpeg: bytes) -> str:
    return _swap(enrolment, photos.store(jpeg))


@writing()
def take_back(enrolment: Enrolment, undoing: bool = False) -> str:
    """A photo that came from the tray returns to it as it was, since it was given by mistake."""
    student = Student.objects.get(pk=enrolment.student_id)
    from_tray = LoosePhoto.with_given.filter(given_to=student, photo=student.photo).exists()
    return _swap(enrolment, "", undoing or from_tray)


@writing()
def make_student(course: Course, details: students.Details, digest: str) -> Enrolment:
    enrolment = students.add(course, details)
    give(enrolment, digest)
    return enrolment


@writing()
def discard(course: Course, digests: list[str]) -> None:
    """Later imports do not bring these back, to this class or those split from the same list."""
    unwanted = set(digests) & set(course.tray.values_list("photo", flat=True))
    for each in {course, *import_targets.with_siblings(course)}:
        each.tray.filter(photo__in=unwanted).delete()
        memory = import_targets.memory_of(each)
        memory.discarded = sorted(unwanted.union(memory.discarded))
        memory.save()
    photos.release(unwanted)


def note_new_photos(swaps: Sequence[tuple[Course, Student, str]], classes: list[Course]) -> None:
    """Each student has a new photo in place of the given one, which goes to that class's tray.

    The new photos leave the trays of `classes`.
    """
    worn = {student.photo: student for _, student, _ in swaps}
    replaced = [(course, one, old) for course, one, old in swaps if old and old not in worn]
    LoosePhoto.with_given.filter(given_to__in=[one for _, one, old in swaps if old]).delete()
    LoosePhoto.objects.bulk_create(
        (LoosePhoto(course=course, photo=old, student=one) for course, one, old in replaced),
        ignore_conflicts=True,
    )
    taken = list(LoosePhoto.objects.filter(course__in=classes, photo__in=worn))
    for row in taken:
        row.given_to = worn[row.photo]
    LoosePhoto.objects.bulk_update(taken, ["given_to"])


def note_photos_restored(swaps: Sequence[tuple[Student, str]]) -> None:
    """Each student has their earlier photo again, in place of the given one."""
    for student, undone in swaps:
        LoosePhoto.with_given.filter(given_to=student, photo=undone).update(given_to=None)
        LoosePhoto.objects.filter(student=student, photo=student.photo).delete()


def erase_photos_of(people: list[Student]) -> None:
    """Take every picture of these students out of every tray, and their names too.

    A picture that may just as well be of somebody who stays is kept.
    """
    going = {student.pk for student in people}
    own = LoosePhoto.with_given.filter(course__owner=account_id())
    rows, theirs = list(own), named_after(people)
    named = [row for row in rows if theirs.named_by(row.file_name)]
    everyone = named_after(Student.with_deleted.all() if named else ())
    digests = {digest for one in people for digest in (one.photo, one.edited.get("photo"))}
    digests |= {row.photo for row in rows if row.student_id in going}
    digests |= {row.photo for row in named if everyone.named_by(row.file_name) <= going}
    others = {row.photo for row in rows if row.student_id and row.student_id not in going}
    LoosePhoto.with_given.filter(pk__in=[row.pk for row in named]).update(file_name="")
    own.filter(photo__in=digests - others).delete()


def _swap(enrolment: Enrolment, digest: str, mistake: bool = False) -> str:
    """With `mistake`, the photo that comes off was never the student's, and is not tied to them."""
    student, course = enrolment.student, enrolment.course
    student.refresh_from_db()
    if student.photo_hidden:
        raise BadInput("{name} is left out of photos.", name=student.name)
    if student.photo == digest:
        course.tray.filter(photo=digest).delete()
        return ""
    replaced = student.photo
    if mistake and replaced:
        LoosePhoto.with_given.filter(given_to=student, photo=replaced).update(given_to=None)
        LoosePhoto.with_given.get_or_create(course=course, photo=replaced)
    student.photo, classes = digest, [course, *import_targets.with_siblings(course)]
    note_new_photos([(course, student, "" if mistake else replaced)], classes)
    students.set_photo(student, digest)
    return replaced
