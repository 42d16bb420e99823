"""How well the teacher knows a class's faces, and which of them get mixed up."""

from collections import Counter
from datetime import date

from django.db.models import F, Q
from django.utils import timezone

from goodguess.classroom import memory
from goodguess.classroom.memory import Memory
from goodguess.text import BadInput
from goodguess.web.classroom.models import Course, PracticeStep, QuizChoice, Review, Twins
from goodguess.web.classroom.students.services import photos
from goodguess.web.shared.db import writing


class Learning:
    """A class's members today, and what is remembered of those whose photo can be shown."""

    def __init__(self, course: Course) -> None:
        self.today = timezone.localdate()
        self.students = {member.student_id: member.student for member in course.members()}
        self.pictured = {pk: each for pk, each in self.students.items() if photos.can_show(each)}
        self.histories: dict[int, list[Memory]] = {pk: [] for pk in self.pictured}
        reviews = Review.objects.filter(student__in=course.members().values("student"))
        for pk, *fields in reviews.values_list("student", *Memory._fields):
            if pk in self.histories:
                self.histories[pk].append(Memory(*fields))

    def latest(self, pk: int) -> Memory | None:
        history = self.histories.get(pk)
        return history[-1] if history else None

    def due_dates(self) -> dict[int, date | None]:
        return {pk: history[-1].due if history else None for pk, history in self.histories.items()}

    def is_known(self, pk: int) -> bool:
        latest = self.latest(pk)
        return bool(latest and latest.known(self.today))

    def is_due(self, pk: int) -> bool:
        latest = self.latest(pk)
        return bool(latest and latest.due <= self.today)

    def summary(self) -> dict[str, int]:
        """`wait` is the days until more are due, and `coming` how many those are."""
        dates = list(self.due_dates().values())
        later = [day for day in dates if day and day > self.today]
        soonest = min(later, default=self.today)
        return {
            "faces": len(self.pictured),
            "unpictured": len(self.students) - len(self.pictured),
            "known": sum(map(self.is_known, self.pictured)),
            "due": sum(map(self.is_due, self.pictured)),
            "new": dates.count(None),
            "wait": (soonest - self.today).days,
            "coming": later.count(soonest),
        }

    def known_by_day(self) -> list[tuple[date, int]]:
        return memory.known_by_day(self.histories.values(), self.today)

    def rate(self, pk: int, *, right: bool, slipped: bool) -> None:
        before = self.latest(pk)
        after = memory.review(before, self.today, right=right, slipped=slipped)
        if after != before:
            Review.objects.create(student_id=pk, **after._asdict())


def mix_ups(pk: int) -> Counter[int]:
    """How often each other student was taken for this one or the reverse, here or in the quiz."""
    practised = PracticeStep.objects.filter(Q(student=pk) | Q(mistaken_for=pk))
    quizzed = QuizChoice.objects.filter(
        Q(student=pk) | Q(question__student=pk), question__right=False, slot=F("question__picked")
    )
    pairs = [
        *practised.values_list("student", "mistaken_for"),
        *quizzed.values_list("question__student", "student"),
    ]
    return Counter(other for pair in pairs for other in pair if other and other != pk)


def twins_of(pk: int) -> set[int]:
    pairs = Twins.objects.filter(Q(one=pk) | Q(other=pk)).values_list("one", "other")
    return {other for pair in pairs for other in pair} - {pk}


def twins_in(course: Course) -> list[tuple[int, int]]:
    members = course.members().values("student")
    pairs = Twins.objects.filter(one__in=members, other__in=members).order_by("pk")
    return list(pairs.values_list("one", "other"))


@writing()
def set_twins(course: Course, one: int, other: int, twins: bool) -> None:
    if course.members().filter(student__in=[one, other]).count() != 2:
        raise BadInput("Twins must be two students of this class.")
    one, other = sorted((one, other))
    if twins:
        Twins.objects.get_or_create(one_id=one, other_id=other)
    else:
        Twins.objects.filter(one=one, other=other).delete()
