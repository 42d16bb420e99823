"""A match and its rounds. Side 0 is the player, and side 1 a friend or the frog."""

from django.db import models

from goodguess.web.shared.models import Owned
from goodguess.web.shared.scoping import scoped


class Duel(Owned):
    length = models.PositiveSmallIntegerField()
    symbols = models.PositiveSmallIntegerField()
    repeats = models.BooleanField()
    pegs = models.BooleanField()
    frog = models.TextField()  # A Strength, or empty for a friend.
    names = models.JSONField()  # Of both sides. Either may be empty.
    goal = models.PositiveSmallIntegerField()  # The rounds to win.
    started = models.DateTimeField()


class DuelRound(models.Model):
    duel = models.ForeignKey(Duel, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()  # From 1.
    secrets = models.JSONField()  # The one that each side keeps, or "" until it is chosen.
    guesses = models.JSONField(default=list)  # [code, time] for each, of both sides.
    resigned = models.PositiveSmallIntegerField(null=True)  # The side that gave up.
    review = models.JSONField(null=True)  # Each side's verdicts, once they are worked out.

    objects = scoped("duel__owner")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["duel", "number"], name="bulls_one_a_round")]
