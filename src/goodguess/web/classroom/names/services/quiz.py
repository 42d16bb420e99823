"""Playing the name quiz. Every move can be sent twice, or from a stale tab, and counts once."""

from collections import Counter
from random import Random

from django.db.models import F
from django.utils import timezone

from goodguess.classroom import quiz as rules
from goodguess.classroom.rounds import call
from goodguess.text import BadInput
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.models import Course, Familiarity, QuizChoice, QuizQuestion, Student
from goodguess.web.classroom.students.services import photos
from goodguess.web.shared.db import writing
from goodguess.web.shared.moves import Behind, lock, unless_behind


class Standing:
    """Where a class's quiz stands, from its newest game and who is in the class now."""

    def __init__(self, course: Course) -> None:
        self.students = [member.student for member in course.members()]
        Familiarity.load(self.students)
        self.labels = labels.of(course)
        self.pictured = {each.pk: each for each in self.students if photos.can_show(each)}
        pictures = {student.photo for student in self.pictured.values()}
        self.photos_needed = max(0, rules.CHOICES - len(pictures))

        self.game = course.quiz_games.order_by("pk").last()
        questions = QuizQuestion.objects.filter(game=self.game).select_related("passed_over")
        self.questions = list(questions.prefetch_related("choices"))
        self.answered = [question for question in self.questions if question.picked]
        self.right = sum(bool(question.right) for question in self.answered)
        self.wrong = len(self.answered) - self.right
        self.outcome = rules.outcome(self.right, self.wrong)

        last = self.questions[-1] if self.questions else None
        # The question on show, answered or not, and the open one that can no longer be shown.
        self.question = last if last and self.offered(last) else None
        self.withdrawn = last if last and not last.picked and not self.question else None
        self.open = self.question if self.question and not self.question.picked else None

    def offered(self, question: QuizQuestion) -> list[Student]:
        """Those in its photos, in order; or nobody, if the class no longer has these three."""
        chosen = [choice.student_id for choice in question.choices.all()]
        students = [self.pictured[pk] for pk in chosen if pk in self.pictured]
        return students if len({student.photo for student in students}) == rules.CHOICES else []


@writing()
def ask(course: Course, random: Random) -> None:
    """Draw the next question, unless one is open, the game is over or photos are lacking."""
    now = Standing(course)
    if now.open or now.outcome or now.photos_needed:
        return
    if now.withdrawn:
        now.withdrawn.delete()
    students = list(now.pictured.values())
    this_round = now.answered[-1].round if now.answered else 1
    calls = Counter(past.student_id for past in now.answered if past.round == this_round)
    drawn = call(
        rules.quiz_chances((x.familiarity.right, x.familiarity.wrong) for x in students),
        [calls[student.pk] for student in students],
        random,
    )
    question = QuizQuestion.objects.create(
        game=now.game or course.quiz_games.create(),
        round=this_round + drawn.starts_round,
        student=students[drawn.student],
        passed_over=None if drawn.passed_over is None else students[drawn.passed_over],
    )
    offered = rules.offer([_face(student) for student in students], drawn.student, random)
    QuizChoice.objects.bulk_create(
        QuizChoice(question=question, slot=slot, student=students[index])
        for slot, index in enumerate(offered, 1)
    )


@unless_behind()
@writing()
def answer(course: Course, question_id: int, slot: int) -> None:
    """Pick a photo, if that question is still the open one."""
    if not 1 <= slot <= rules.CHOICES:
        raise BadInput("Pick photo 1, 2 or 3.")
    question = lock(QuizQuestion.objects.filter(game__course=course, pk=question_id))
    now = Standing(course)
    if question != now.open or not question.student:
        raise Behind
    question.picked = slot
    question.right = rules.fits(_face(question.student), _face(now.offered(question)[slot - 1]))
    question.answered = timezone.now()
    question.save()
    count = "right" if question.right else "wrong"
    known, _ = Familiarity.objects.get_or_create(student=question.student)
    Familiarity.objects.filter(pk=known.pk).update(**{count: F(count) + 1})


@unless_behind()
@writing()
def start_again(course: Course, game_id: int) -> None:
    """Begin a new game, if that game is still the newest."""
    game = lock(course.quiz_games.filter(pk=game_id))
    if course.quiz_games.filter(pk__gt=game_id).exists():
        raise Behind
    # Giving up on a question is not a call: the log would show one without an answer.
    game.questions.filter(picked=None).update(logged=False)
    course.quiz_games.create()


@writing()
def reset_log(course: Course) -> None:
    QuizQuestion.objects.filter(game__course=course, logged=True).exclude(picked=None).update(
        logged=False
    )


@writing()
def forget_p(course: Course) -> None:
    Familiarity.objects.filter(student__in=course.members().values("student")).update(
        right=0, wrong=0
    )


def offered_photo(course: Course, question_id: int, slot: int) -> str:
    """The hash of the photo in a slot, or "" if there is none."""
    choice = QuizChoice.objects.filter(
        question__game__course=course, question=question_id, slot=slot
    ).first()
    return choice.student.shown_photo if choice and choice.student else ""


def _face(student: Student) -> rules.Face:
    return rules.Face(student.name, student.number, student.photo)
