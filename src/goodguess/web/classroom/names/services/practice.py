"""Playing a sitting. Every move can be sent twice, or from a stale tab, and counts once."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from goodguess.classroom import practice as rules
from goodguess.classroom import recall
from goodguess.classroom.practice import Rung
from goodguess.text import BadInput
from goodguess.web.classroom.models import Course, PracticeStep, Sitting
from goodguess.web.classroom.names.services import learning
from goodguess.web.shared.db import writing
from goodguess.web.shared.moves import Behind, lock, unless_behind

LONGEST_NAME = 200
# A sitting belongs to its day, but midnight does not cut one short.
OVERNIGHT = timedelta(hours=1)


class Standing(learning.Learning):
    """Where a class's practice stands, from its newest sitting and who is in the class now."""

    def __init__(self, course: Course) -> None:
        super().__init__(course)
        self.sitting = course.sittings.order_by("pk").last()
        self.steps = list(self.sitting.steps.all()) if self.sitting else []
        if self.sitting:
            touched = self.steps[-1].asked if self.steps else self.sitting.started
            if timezone.localdate(touched) < self.today and timezone.now() - touched > OVERNIGHT:
                self.sitting, self.steps = None, []
        self.running = bool(self.sitting and not self.sitting.ended)
        last = self.steps[-1] if self.steps and self.running else None
        if last and last.answered and (last.right or last.revealed) and not last.slipped:
            # It has no verdict to show, and is last only because the next one's student is deleted.
            last = None
        # The step on show, answered or not. There is none if someone in it has just left.
        self.step = (
            last if last and {last.student_id, *last.offered} <= set(self.pictured) else None
        )

    def ladder(self) -> rules.Sitting:
        groups = (self.sitting.reviews, self.sitting.new) if self.sitting else ([], [])
        return rules.Sitting(
            rules.Plan(*([pk for pk in group if pk in self.pictured] for group in groups)),
            (
                rules.Step(step.student_id, Rung(step.rung), bool(step.right))
                for step in self.steps
                if step.answered
            ),
        )


@writing()
def start(course: Course, random: Random) -> None:
    now = Standing(course)
    if now.pictured and not now.running:
        plan = rules.plan(now.due_dates(), now.today, random)
        Sitting.objects.create(course=course, started=timezone.now(), **plan._asdict())
        advance(course, random)


@writing()
def advance(course: Course, random: Random) -> None:
    """Ask the next step, unless one is open. The sitting ends when there is none."""
    now = Standing(course)
    if not now.sitting or not now.running or (now.step and not now.step.answered):
        return
    now.sitting.steps.filter(answered=None).delete()
    ladder = now.ladder()
    coming = ladder.next(random)
    if not coming:
        finish(course, now.sitting.pk)
        return
    pk, rung = coming
    offered: list[int] = []
    if rung in (Rung.PHOTO, Rung.NAME):
        faces = {key: rules.Face(one.name, one.photo) for key, one in now.pictured.items()}
        met = {key for key, face in ladder.faces.items() if face.last is not None}
        offered += rules.offer(pk, faces, learning.mix_ups(pk), learning.twins_of(pk), met, random)
        rung = rung if offered else Rung.RECALL
    now.sitting.steps.create(student_id=pk, rung=rung, offered=offered, asked=timezone.now())


@writing()
def finish(course: Course, sitting_id: int) -> None:
    course.sittings.filter(pk=sitting_id, ended=None).update(ended=timezone.now())


@unless_behind()
@writing()
def meet(course: Course, step_id: int, random: Random) -> None:
    now, step = _open_step(course, step_id)
    if step.rung == Rung.MEET:
        _record(now, step, right=True)
        advance(course, random)


@unless_behind()
@writing()
def pick(course: Course, step_id: int, slot: int, random: Random) -> None:
    now, step = _open_step(course, step_id)
    if not 1 <= slot <= len(step.offered):
        raise BadInput("Pick one of the choices on show.")
    picked = step.offered[slot - 1]
    step.mistaken_for_id = None if picked == step.student_id else picked
    _record(now, step, right=picked == step.student_id)
    if step.right:
        advance(course, random)


@unless_behind()
@writing()
def type_name(course: Course, step_id: int, typed: str, random: Random) -> None:
    now, step = _open_step(course, step_id)
    if step.rung != Rung.RECALL or step.revealed:
        return
    step.typed = typed.strip()
    if not 0 < len(step.typed) <= LONGEST_NAME:
        raise BadInput("Type a name of up to {n} characters.", n=LONGEST_NAME)
    people = {
        pk: recall.Person(student.name, student.preferred_name, student.pronunciation)
        for pk, student in now.students.items()
    }
    verdict = recall.judge(step.typed, step.student_id, people)
    if verdict.kind == "shared":
        raise BadInput("That could be more than one student. Type the whole name.")
    step.slipped, step.mistaken_for_id = verdict.kind == "slip", verdict.mistaken_for
    _record(now, step, right=verdict.kind != "wrong")
    if verdict.kind == "right":
        advance(course, random)


@unless_behind()
@writing()
def reveal(course: Course, step_id: int) -> None:
    _, step = _open_step(course, step_id)
    if step.rung == Rung.RECALL:
        step.revealed = True
        step.save()


@unless_behind()
@writing()
def grade(course: Course, step_id: int, knew: bool, random: Random) -> None:
    now, step = _open_step(course, step_id)
    if step.revealed:
        _record(now, step, right=knew)
        advance(course, random)


def shown_photo(course: Course, step_id: int, slot: int) -> str:
    """The hash of a step's photo, or "". Slot 0 is the face that is asked about."""
    step = PracticeStep.objects.filter(sitting__course=course, pk=step_id).first()
    if not step:
        return ""
    slots = dict(enumerate(step.offered, 1)) if step.rung == Rung.PHOTO else {0: step.student_id}
    member = course.members().filter(student=slots[slot]).first() if slot in slots else None
    return member.student.shown_photo if member else ""


def _open_step(course: Course, step_id: int) -> tuple[Standing, PracticeStep]:
    lock(PracticeStep.objects.filter(sitting__course=course, pk=step_id, answered=None))
    now = Standing(course)
    if not now.step or now.step.pk != step_id:
        raise Behind
    return now, now.step


def _record(now: Standing, step: PracticeStep, *, right: bool) -> None:
    step.right, step.answered = right, timezone.now()
    step.save()
    if step.rung == Rung.RECALL:
        now.rate(step.student_id, right=right, slipped=step.slipped)
