"""What an import of marks would do to a class. The plan is its preview."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from django.utils import timezone

from goodguess.classroom.attendance import dates, settling, statuses
from goodguess.classroom.attendance.settling import Settled, Taken
from goodguess.classroom.attendance.types import Choices, Sheet
from goodguess.classroom.roster.students.known import Known
from goodguess.classroom.sampling import Status
from goodguess.text import BadInput, Message, counted
from goodguess.web.classroom.attendance.services import batches
from goodguess.web.classroom.attendance.services.corrections import LONGEST_NOTE
from goodguess.web.classroom.attendance.services.membership import Dates
from goodguess.web.classroom.courses.services import courses, labels
from goodguess.web.classroom.models import Attendance, Course, How, Leave, Period
from goodguess.web.classroom.students.services import students

NAMES_SHOWN = 12


@dataclass
class LessonPlan:
    """Students are given by their enrolments."""

    day: date
    lesson: int | None  # None for one that is to be made.
    roll: list[int]  # Those who were in the class then.
    marks: dict[int, str] = field(default_factory=dict)  # Only those that change.
    notes: dict[int, str] = field(default_factory=dict)
    left_out: int = 0  # How many would stay not checked.

    @property
    def changes(self) -> bool:
        return bool(self.marks or self.notes or not self.lesson)


@dataclass(frozen=True)
class Clash:
    """A mark that was not imported, and that the file would change."""

    day: date
    name: str
    stored: str
    read: str


@dataclass
class Plan:
    settled: Settled
    names: dict[int, str]
    lessons: list[LessonPlan] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)
    periods: dict[int, list[Dates]] = field(default_factory=dict)
    # For a list on one day: how many lessons that day has, and which of them it is taken for.
    lessons_that_day: int = 0
    turn: int = 0
    warnings: list[Message] = field(default_factory=list)

    def counts(self) -> dict[str, int]:
        changing = [each for each in self.lessons if each.changes]
        return {"lessons": len(changing), "marks": sum(len(each.marks) for each in changing)}

    def unmatched(self) -> list[str]:
        strangers = self.settled.strangers.values()
        return list(dict.fromkeys(x.person.label for x in strangers if x.answer is None))

    def version(self) -> str:
        return hashlib.sha256(repr((self.lessons, self.periods)).encode()).hexdigest()

    def some(self, enrolments: Iterable[int]) -> Message | list[str]:
        names = [self.names[each] for each in sorted(enrolments)]
        if len(names) <= NAMES_SHOWN:
            return names
        return Message("{names} and {n} others", names=names[:10], n=len(names) - 10)


def members(course: Course) -> tuple[dict[int, Known], dict[int, str]]:
    """By enrolment, all that a student is known by, and what they are called on the page."""
    called, known, names = labels.of(course), {}, {}
    for each in course.enrolments.select_related("student"):
        found, names[each.pk] = students.known(each.student, [each]), called[each.student_id]
        known[each.pk] = replace(found, names=found.names | {names[each.pk]})
    return known, names


def check_class(course: Course) -> None:
    courses.check_current(course)
    if not course.enrolments.exists():
        raise BadInput("This class has no students yet. Import its list first.")


def check_day(day: date) -> None:
    if day > timezone.localdate():
        raise BadInput("A lesson’s date cannot be later than today.")
    if day.year < dates.EARLIEST_YEAR:
        raise BadInput("Give a whole date, in {year} or later.", year=str(dates.EARLIEST_YEAR))


def make(course: Course, sheets: Sequence[Sheet], choices: Choices) -> Plan:
    check_class(course)
    known, names = members(course)
    remembered = {key: pk or 0 for key, pk in course.aliases.values_list("key", "enrolment")}
    answered = replace(choices, people=remembered | choices.people)
    settled = settling.settle(sheets, known, course.statuses, answered, timezone.localdate())
    plan = Plan(settled, names, warnings=list(settled.warnings))
    periods = defaultdict(list)
    for period in Period.objects.filter(enrolment__in=list(known)):
        periods[period.enrolment_id].append(Dates(period.joined, period.left))
    if not course.lessons.exists():
        plan.periods = _dates_in_export(settled, periods)
    _Planner(course, plan, periods | plan.periods, choices).run()
    return plan


def _dates_in_export(settled: Settled, stored: dict[int, list[Dates]]) -> dict[int, list[Dates]]:
    """Our export leaves empty the lessons that were not a student's own, so a new class can too."""
    days = sorted({day for day, _ in settled.lessons})
    found: dict[int, list[Dates]] = {}
    for student, own in settled.own_days.items():
        spans: list[Dates] = []
        for before, day in zip([None, *days], days, strict=False):
            if day in own and before not in own:
                spans.append(Dates(before and day, None))
            elif day not in own and before in own:
                spans[-1] = spans[-1]._replace(left=day)
        if spans and stored[student] == [Dates(None, None)]:
            left = settled.left.get(student)
            ended = left and max(own) <= left <= timezone.localdate()
            spans[-1] = spans[-1]._replace(left=left if ended else None)
            found |= {student: spans} if spans != stored[student] else {}
    return found


class _Planner:
    def __init__(
        self, course: Course, plan: Plan, periods: dict[int, list[Dates]], choices: Choices
    ) -> None:
        self.plan, self.periods, self.choices = plan, periods, choices
        lessons = course.lessons.filter(date__in={day for day, _ in plan.settled.lessons})
        self.lessons = defaultdict(list)
        for day, pk in lessons.values_list("date", "pk"):
            self.lessons[day].append(pk)
        places = Attendance.objects.filter(lesson__in=lessons)
        self.given = batches.standing(places)
        rows = places.values_list("lesson", "enrolment", "pk", "status", "own_status", "note")
        self.places = {
            (lesson, student): (pk, statuses.code(kind, name), note)
            for lesson, student, pk, kind, name, note in rows
        }
        self.leave = list(Leave.objects.filter(enrolment__course=course))
        self.outside: set[int] = set()
        self.spared: set[int] = set()

    def run(self) -> None:
        plan, read = self.plan, self.plan.settled.lessons
        columns = Counter(day for day, _ in read)
        for (day, turn), taken in read.items():
            stored = self.lessons[day]
            if taken.is_listed and columns[day] == 1:
                turn = min(self.choices.turn or len(stored) or 1, len(stored) + 1) - 1
                if len(read) == 1:
                    plan.lessons_that_day, plan.turn = len(stored), turn + 1
            if len(stored) > columns[day] and not self.choices.turn:
                self._warn_of_turn(day, turn)
            lesson = self._lesson(day, stored[turn] if turn < len(stored) else None, taken)
            if lesson.lesson or lesson.marks or taken.is_kept:
                plan.lessons.append(lesson)
        self._warn()

    def _lesson(self, day: date, lesson: int | None, taken: Taken) -> LessonPlan:
        roll = [pk for pk in self.plan.names if self._is_in(pk, day)]
        found, on_roll = LessonPlan(day, lesson, roll), set(roll)
        away = self._on_leave(day)
        for student, status in taken.marks.items():
            if student not in on_roll and all(x.left != day for x in self.periods[student]):
                self.outside.add(student)
                continue
            place, stored, _ = self._stored(lesson, student)
            if not lesson:  # A new one begins with the leave that was entered.
                stored = away.get(student, stored)
            # A list says only that somebody came, so it takes nothing from Late or from Online.
            agrees = status == Status.PRESENT and taken.is_listed and stored[0] in "PL"
            if agrees or status in (stored, stored[0]):
                continue
            if self._is_by_hand(place, stored):
                self.plan.clashes.append(Clash(day, self.plan.names[student], stored, status))
                if not self.choices.overwrite:
                    continue
            found.marks[student] = status
        for student, note in taken.notes.items():
            if student in on_roll and not self._stored(lesson, student)[2]:
                found.notes[student] = note[:LONGEST_NOTE]
        self._mark_the_rest(found, taken)
        return found

    def _mark_the_rest(self, found: LessonPlan, taken: Taken) -> None:
        marked = {*taken.marks, *self._on_leave(found.day)}
        for student in (each for each in found.roll if each not in marked):
            if self._stored(found.lesson, student)[1] != Status.NOT_CHECKED:
                continue
            found.left_out += 1
            if self.choices.rest and student in taken.unsure:
                self.spared.add(student)
            elif self.choices.rest:
                found.marks[student] = self.choices.rest

    def _stored(self, lesson: int | None, student: int) -> tuple[int, str, str]:
        """The student's place in the lesson, with its status and note."""
        return self.places.get((lesson or 0, student), (0, Status.NOT_CHECKED.value, ""))

    def _on_leave(self, day: date) -> dict[int, str]:
        return {x.enrolment_id: x.status for x in self.leave if x.first <= day <= x.last}

    def _is_in(self, student: int, day: date) -> bool:
        spans = self.periods[student]
        return any((x.joined or date.min) <= day < (x.left or date.max) for x in spans)

    def _is_by_hand(self, place: int, stored: str) -> bool:
        """Clearing an imported mark is a choice too."""
        ways = [mark.how for mark in self.given.get(place, ())]
        if ways[-1:] == [How.IMPORTED]:
            return False
        return stored != Status.NOT_CHECKED or How.IMPORTED in ways

    def _warn_of_turn(self, day: date, turn: int) -> None:
        self.plan.warnings.append(
            Message(
                "{date} has several lessons. These marks go to lesson {n}.",
                date=str(day),
                n=turn + 1,
            )
        )

    def _warn(self) -> None:
        plan, say = self.plan, self.plan.warnings.append
        for (day, _), taken in plan.settled.lessons.items():
            if taken.brief:
                names, text = plan.some(taken.brief), str(day)
                say(
                    Message(
                        "On {date}, these stayed too briefly to count: {names}.",
                        date=text,
                        names=names,
                    )
                )
            if taken.disputed:
                names, text = plan.some(taken.disputed), str(day)
                say(
                    Message(
                        "On {date}, these have two different marks, so neither was taken: {names}.",
                        date=text,
                        names=names,
                    )
                )
        if unclear := [sign for sign, status in plan.settled.meanings.items() if not status]:
            say(Message("Left out, since their meaning is not clear: {signs}.", signs=unclear[:12]))
        if self.spared:
            names = plan.some(self.spared)
            say(Message("Left as not checked, since they may have come: {names}.", names=names))
        if self.outside:
            say(
                Message(
                    "Marks were left out for days when these were not in the class: {names}. "
                    "Their joining and leaving dates are on their own pages.",
                    names=plan.some(self.outside),
                )
            )
        if plan.periods:
            names = plan.some(plan.periods)
            say(Message("These get the export’s joining and leaving dates: {names}.", names=names))
        if plan.clashes and not self.choices.overwrite:
            say(
                counted(
                    "{n} mark made by hand differs from the file, and is kept.",
                    "{n} marks made by hand differ from the file, and are kept.",
                    len(plan.clashes),
                )
            )
