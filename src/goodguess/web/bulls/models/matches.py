"""What happened in each game."""

from enum import StrEnum

from django.db import models

from goodguess.web.shared.models import Owned
from goodguess.web.shared.scoping import scoped


class Mode(StrEnum):
    """Where the secret comes from."""

    RANDOM = "random"
    SLY = "sly"  # The stored secret is one that fits the replies so far, and changes with them.
    DAILY = "daily"
    CHALLENGE = "challenge"  # From a code that someone made.


class Match(Owned):
    """A game's settings and secret, and a summary that lists can read without its guesses."""

    length = models.PositiveSmallIntegerField()
    symbols = models.PositiveSmallIntegerField()
    repeats = models.BooleanField()
    chances = models.PositiveSmallIntegerField(null=True)  # The easy game has no limit.
    secret = models.TextField()
    started = models.DateTimeField()
    mode = models.TextField(default=Mode.RANDOM.value)
    day = models.DateField(null=True)  # Of a daily game.
    pegs = models.BooleanField(default=False)  # Symbols are drawn as coloured pegs.
    easy = models.BooleanField(default=False)  # Each digit of a guess is coloured.
    hinted = models.BooleanField(default=False)

    guess_count = models.PositiveSmallIntegerField(default=0)
    outcome = models.TextField(default="")  # An Outcome, or empty while the game goes on.
    finished = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["owner", "outcome", "finished"], name="bulls_results")]
        constraints = [models.UniqueConstraint(fields=["owner", "day"], name="bulls_one_a_day")]


class Guess(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="guesses")
    number = models.PositiveSmallIntegerField()  # From 1.
    code = models.TextField()
    bulls = models.PositiveSmallIntegerField()
    cows = models.PositiveSmallIntegerField()
    made = models.DateTimeField()

    objects = scoped("match__owner")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="bulls_one_a_turn")]
