"""Deleting a student or a class, and putting them back. Nothing here is final: see `erasing`."""

from django.db.models import Max, Q, QuerySet

from goodguess.classroom.roster.limits import FIELD_LENGTH
from goodguess.text import BadInput, Message
from goodguess.web.accounts.current import acting_for
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.services import membership
from goodguess.web.classroom.courses.services import courses, terms
from goodguess.web.classroom.in_class.services import seating
from goodguess.web.classroom.models import Course, Deletion, Enrolment, Student
from goodguess.web.classroom.students.services import merging
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import NotFound, account_id

NUMBER_ROOM = 5  # For the number after a name that has been taken.


@writing()
def delete_student(enrolment: Enrolment) -> Deletion:
    """The student leaves this class with their marks. Their other classes keep them."""
    seat = enrolment.seats.first()
    deletion = _begin([seat.row, seat.column] if seat else None)
    if not Enrolment.objects.filter(pk=enrolment.pk).update(deletion=deletion):
        raise _deleted_already()
    enrolment.seats.all().delete()
    membership.rolls_changed(enrolment.course.lessons.all())
    return deletion


@writing()
def delete_class(course: Course) -> Deletion:
    deletion = _begin()
    if not Course.objects.filter(pk=course.pk).update(deletion=deletion):
        raise _deleted_already()
    return deletion


def recent() -> QuerySet[Deletion]:
    """The account's own deleted classes, and students deleted from any class that it teaches."""
    taught = access.taught().filter(Q(owner=account_id()) | Q(deletion=None))
    rows = Deletion.objects.filter(Q(course__in=taught) | Q(enrolment__course__in=taught))
    return rows.select_related("course", "enrolment__course", "enrolment__student")


def course_of(deletion: Deletion) -> Course:
    return deletion.course if hasattr(deletion, "course") else deletion.enrolment.course


def enrolments_of(deletion: Deletion) -> QuerySet[Enrolment]:
    """Those that putting it back would bring back."""
    rows = Enrolment.with_deleted.select_related("student")
    if hasattr(deletion, "course"):
        return rows.filter(course=deletion.course, deletion=None)
    return rows.filter(deletion=deletion)


def doubles(deletion: Deletion) -> list[tuple[Student, Student]]:
    """Each of its students who has been added again since, with their new record."""
    course = course_of(deletion)
    return merging.added_again(
        [enrolment.student for enrolment in enrolments_of(deletion)],
        deletion.newest_student,
        [] if hasattr(deletion, "course") else [course, terms.latest(course)],
    )


@writing()
def put_back(deletion_id: int) -> tuple[Course, list[Message]]:
    """Gives the class to show, and what the teacher should be told."""
    deletion = recent().filter(pk=deletion_id).first()
    if not deletion:
        raise NotFound(Message("That is no longer in Recently deleted. Reload the page."))
    # Joining a record that was added again touches every class that the student is in.
    with acting_for(course_of(deletion).owner):
        return _put_back(deletion)


def _put_back(deletion: Deletion) -> tuple[Course, list[Message]]:
    course = course_of(deletion)
    if hasattr(deletion, "course"):
        return course, _put_class_back(deletion)
    told = put_back(course.deletion_id)[1] if course.deletion_id else []
    course, more = _put_student_back(recent().get(pk=deletion.pk))
    return course, told + more


def _begin(seat: list[int] | None = None) -> Deletion:
    newest = Student._base_manager.aggregate(pk=Max("pk", default=0))["pk"]
    return Deletion.objects.create(newest_student=newest, seat=seat)


def _deleted_already() -> BadInput:
    return BadInput("That has been deleted in another tab. Look in Recently deleted.")


def _put_class_back(deletion: Deletion) -> list[Message]:
    course, pairs = deletion.course, doubles(deletion)
    told = Message("{name} is back.", name=course.name)
    if courses.find(old := course.name):
        course.name = courses.free_name(old[: FIELD_LENGTH - NUMBER_ROOM].strip())
        told = Message("{name} is back as {new}, as its name was taken.", name=old, new=course.name)
    course.deletion = None
    course.save(update_fields=["name", "deletion"])
    deletion.delete()
    for student, double in pairs:
        merging.merge_students(student, double)
    return [told]


def _put_student_back(deletion: Deletion) -> tuple[Course, list[Message]]:
    enrolment, course = deletion.enrolment, course_of(deletion)
    for student, double in doubles(deletion):
        merging.merge_students(student, double)
    enrolment.refresh_from_db()
    if again := course.enrolments.filter(student=enrolment.student).first():
        merging.merge_enrolments(enrolment, again)
    enrolment.deletion = None
    enrolment.save(update_fields=["deletion"])
    membership.fill_rolls(course.lessons.all())
    _sit(enrolment, deletion.seat)
    if course.next_term and course.next_term.created > deletion.time and not enrolment.left:
        enrolment = _catch_up(enrolment, deletion.seat)
    deletion.delete()
    course, student = enrolment.course, enrolment.student
    told = [Message("{name} is back in {course}.", name=student.name, course=course.name)]
    rival = course.enrolments.filter(student__number=student.number).exclude(student=student)
    if student.number and (holder := rival.first()):
        told.append(Message("{name} has the same student number.", name=holder.student.name))
    return course, told


def _catch_up(enrolment: Enrolment, seat: list[int] | None) -> Enrolment:
    """A new term began meanwhile, and would have taken the student along."""
    term = terms.latest(enrolment.course)
    if term.archived or term.deletion_id:
        return enrolment
    arrival = term.enrolments.filter(student=enrolment.student).first()
    if not arrival:
        (arrival,) = terms.carry_over([enrolment], term)
    _sit(arrival, seat)
    return arrival


def _sit(enrolment: Enrolment, seat: list[int] | None) -> None:
    """At the old desk, if it is still there and free and the student has no other."""
    if not seat or enrolment.left or enrolment.seats.exists():
        return
    room, place = seating.room_of(enrolment.course), (seat[0], seat[1])
    if room.pk and place in seating.desks(room) and place not in seating.seated(room):
        room.seats.filter(row=place[0], column=place[1]).delete()  # That of one who has left.
        room.seats.create(enrolment=enrolment, row=place[0], column=place[1])
