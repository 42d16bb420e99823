"""Storing an import of marks, and undoing it."""

from collections.abc import Sequence
from uuid import uuid4
from zlib import crc32

from django.db.models import Q

from goodguess.classroom.attendance.types import Choices, Sheet
from goodguess.classroom.sampling import Status
from goodguess.text import BadInput
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.services import batches, leave, mark_plans, membership
from goodguess.web.classroom.attendance.services.mark_plans import Plan
from goodguess.web.classroom.attendance.services.membership import Dates
from goodguess.web.classroom.models import Attendance, Course, How, Leave, Lesson
from goodguess.web.shared.db import writing

KEPT_IMPORTS = 20


class PlanChanged(BadInput):
    """The class is no longer as the preview found it."""


@writing()
def apply(course: Course, sheets: Sequence[Sheet], choices: Choices, seen: str = "") -> Plan:
    """`seen` is the version of the plan that a preview showed."""
    course = _locked(course)
    plan, step = mark_plans.make(course, sheets, choices), uuid4().hex
    if plan.settled.problem:
        raise BadInput(plan.settled.problem)
    if seen and seen != plan.version():
        raise PlanChanged("The register has changed meanwhile. Look at the preview again.")
    _remember(course, plan, choices, step)
    if not (changing := [each for each in plan.lessons if each.changes]):
        return plan
    for enrolment in course.enrolments.filter(pk__in=plan.periods):
        membership.set_dates(enrolment, plan.periods[enrolment.pk])
    new = [each for each in changing if not each.lesson]
    made = Lesson.objects.bulk_create(
        Lesson(course=course, date=each.day, share=100, full=True) for each in new
    )
    for each, lesson in zip(new, made, strict=True):
        each.lesson = lesson.pk
    places = _places(changing)
    marks = {places[x.lesson, who]: status for x in changing for who, status in x.marks.items()}
    notes = {places[x.lesson, who]: note for x in changing for who, note in x.notes.items()}
    batches.give(marks, How.IMPORTED, step)
    noted = [Attendance(pk=place, note=note) for place, note in notes.items()]
    Attendance.objects.bulk_update(noted, ["note"], batch_size=200)
    for lesson in made if Leave.objects.filter(enrolment__course=course).exists() else ():
        leave.follow(lesson)
    course.mark_imports.create(
        step=step,
        marks=len(marks),
        lessons=[lesson.pk for lesson in made],
        notes={place: crc32(note.encode()) for place, note in notes.items()},
        dated=list(plan.periods),
    )
    old = list(course.mark_imports.values_list("pk", flat=True)[KEPT_IMPORTS:])
    course.mark_imports.filter(pk__in=old).delete()
    return plan


@writing()
def undo(course: Course, import_id: int) -> int:
    """Take back the latest import. Gives how many of its marks were changed since, and so stay."""
    course = _locked(course)
    done = course.mark_imports.first()
    if not done or done.pk != import_id:
        raise BadInput("That import can no longer be undone. Reload the page.")
    places = Attendance.with_deleted.filter(lesson__course=course)
    kept = batches.take_back(places, How.IMPORTED, done.step)
    notes = places.filter(pk__in=list(done.notes)).values_list("pk", "note")
    as_written = [pk for pk, note in notes if crc32(note.encode()) == done.notes[str(pk)]]
    places.filter(pk__in=as_written).update(note="")
    # A lesson that it made goes too, unless it holds more than leave.
    used = places.filter(~Q(status=Status.NOT_CHECKED) | ~Q(note=""), lesson__in=done.lessons)
    given = batches.standing(used)
    staying = {
        lesson
        for place, lesson, note in used.values_list("pk", "lesson", "note")
        if note or not given[place] or given[place][-1].how != How.LEAVE
    }
    Lesson.with_deleted.filter(course=course, pk__in=set(done.lessons) - staying).delete()
    for enrolment in course.enrolments.filter(pk__in=done.dated):
        membership.set_dates(enrolment, [Dates(None, None)])
    course.aliases.filter(given_in=done.step).delete()
    done.delete()
    return kept


def _locked(course: Course) -> Course:
    """The class as it is now, with nobody else able to mark its lessons."""
    course = access.course(course.pk)
    list(course.lessons.select_for_update(of=["self"], no_key=True))
    return course


def _remember(course: Course, plan: Plan, choices: Choices, step: str) -> None:
    for key, stranger in plan.settled.strangers.items():
        # Next week, a name that two students share may be the other one's.
        if key not in choices.people or stranger.is_namesake:
            continue
        if stranger.answer is None:
            course.aliases.filter(key=key).delete()
        elif not course.aliases.filter(key=key, enrolment=stranger.answer or None).exists():
            answer = {"enrolment_id": stranger.answer or None, "given_in": step}
            course.aliases.update_or_create(key=key, defaults=answer)


def _places(lessons: list[mark_plans.LessonPlan]) -> dict[tuple[int | None, int], int]:
    """By lesson and enrolment, after making those that are lacking."""
    places = Attendance.with_deleted.filter(lesson__in=[each.lesson for each in lessons])
    stored = set(places.values_list("lesson", "enrolment"))
    wanted = [(x.lesson, who) for x in lessons for who in dict.fromkeys([*x.roll, *x.marks])]
    lacking = [pair for pair in wanted if pair not in stored]
    batches.insert(Attendance(chance=1), ["lesson_id", "enrolment_id"], lacking)
    return {
        (lesson, who): pk for lesson, who, pk in places.values_list("lesson", "enrolment", "pk")
    }
