"""What happened in the name quiz. A score outlives the students that it was made with."""

from typing import ClassVar, Self

from django.db import models
from django.utils import timezone

from goodguess.web.classroom.models.courses import Course
from goodguess.web.classroom.models.people import Student
from goodguess.web.shared.models import Owned
from goodguess.web.shared.scoping import scoped


class QuizGame(Owned):
    """A class's newest game is the one on its page."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="quiz_games")
    started = models.DateTimeField(default=timezone.now)


class QuizQuestion(models.Model):
    game = models.ForeignKey(QuizGame, models.CASCADE, related_name="questions")
    round = models.PositiveSmallIntegerField()
    student = models.ForeignKey(Student, models.SET_NULL, null=True, related_name="+")
    # Whom the draw landed on first, if they had already had all their calls.
    passed_over = models.ForeignKey(Student, models.SET_NULL, null=True, related_name="+")
    asked = models.DateTimeField(default=timezone.now)
    # These three are null until it is answered. `picked` is a choice's slot.
    answered = models.DateTimeField(null=True)
    picked = models.PositiveSmallIntegerField(null=True)
    right = models.BooleanField(null=True)
    # Resetting the log takes a question out of it, but not out of its game or its round.
    logged = models.BooleanField(default=True)

    objects: ClassVar[models.Manager[Self]] = scoped("game__owner")

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["game"], condition=models.Q(picked=None), name="one_open_question"
            )
        ]


class QuizChoice(models.Model):
    question = models.ForeignKey(QuizQuestion, models.CASCADE, related_name="choices")
    # From 1, as the keys are.
    slot = models.PositiveSmallIntegerField()
    student = models.ForeignKey(Student, models.SET_NULL, null=True, related_name="+")

    objects: ClassVar[models.Manager[Self]] = scoped("question__game__owner")

    class Meta:
        ordering = ["slot"]
        constraints = [models.UniqueConstraint(fields=["question", "slot"], name="one_a_slot")]
