"""Starting a new term. The old one stays as a class of its own, so its register reads as before."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone

from goodguess.classroom.roster.limits import FIELD_LENGTH
from goodguess.web.classroom.attendance.services import membership
from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.models import (
    Alias,
    Course,
    Enrolment,
    ImportMemory,
    Leave,
    LoosePhoto,
    Period,
    Role,
    Room,
    Seat,
    Timetable,
)
from goodguess.web.shared.db import writing

DATE_ROOM = 20  # For the date after a past term's name, and a number if that name is taken.


@writing()
def start_new(past: Course) -> Course:
    """A fresh class takes over the name, staff, students, points, seats, tray and timetable."""
    past.refresh_from_db()
    courses.check_current(past)
    name, past.archived = past.name, timezone.localdate()
    past.name = courses.free_name(f"{name[: FIELD_LENGTH - DATE_ROOM].strip()} ({past.archived})")
    past.save()
    course = Course.objects.create(
        name=name,
        points=past.points,
        statuses=past.statuses,
        free_absences=past.free_absences,
        canvas_points=past.canvas_points,
        time_zone=past.time_zone,
    )
    for each in past.staff.exclude(role=Role.OWNER):
        course.staff.create(account_id=each.account_id, role=each.role, section=each.section)
    past.next_term = course
    past.save(update_fields=["next_term"])
    carry_over(past.members(), course)
    _copy_leave_and_aliases(past, course)
    for model in (LoosePhoto, ImportMemory):
        model._base_manager.filter(course=past).update(course=course)
    if room := Room.objects.filter(course=past).first():
        _copy_room(room, course)
    for timetable in Timetable.objects.filter(course=past):
        _pass_on(timetable, course)
    return course


def latest(course: Course) -> Course:
    """The last term that followed from this one, or else itself. It may be a deleted one."""
    return latest(course.next_term) if course.next_term else course


def carry_over(members: Iterable[Enrolment], course: Course) -> list[Enrolment]:
    """Enrol these students of the past term in the new one, from its start."""
    arrivals = Enrolment.objects.bulk_create(
        Enrolment(
            course=course,
            student=member.student,
            position=member.position,
            section=member.section,
            team=member.team,
            identifiers=member.identifiers,
            by_hand=member.by_hand,
        )
        for member in members
    )
    Period.objects.bulk_create(Period(enrolment=arrival) for arrival in arrivals)
    membership.fill_rolls(course.lessons.all())
    return arrivals


def _pass_on(timetable: Timetable, course: Course) -> None:
    """Only the lessons after today are the new term's. The pattern waits for its new dates."""
    tomorrow = str(timezone.localdate() + timedelta(days=1))
    timetable.meetings = [meeting for meeting in timetable.meetings if meeting[0] >= tomorrow]
    timetable.course, timetable.dismissed = course, []
    timetable.save()


def _copy_leave_and_aliases(past: Course, course: Course) -> None:
    members = dict(course.enrolments.values_list("student", "pk"))
    for leave in Leave.objects.filter(enrolment__course=past, last__gte=timezone.localdate()):
        if member := members.get(leave.enrolment.student_id):
            leave.pk, leave.enrolment_id = None, member
            leave.save()
    Alias.objects.bulk_create(
        Alias(course=course, key=key, enrolment_id=members.get(student))
        for key, student in past.aliases.values_list("key", "enrolment__student")
        if not student or student in members
    )


def _copy_room(room: Room, course: Course) -> None:
    copy = Room.objects.create(
        course=course, rows=room.rows, columns=room.columns, aisles=room.aisles, gaps=room.gaps
    )
    members = dict(course.enrolments.values_list("student", "pk"))
    Seat.objects.bulk_create(
        Seat(room=copy, enrolment_id=members[student], row=row, column=column)
        for student, row, column in room.seats.values_list("enrolment__student", "row", "column")
        if student in members
    )
