"""Games in which the player has the secret, and the frog guesses."""

from django.db import models


class FrogGame(models.Model):
    length = models.PositiveSmallIntegerField()
    symbols = models.PositiveSmallIntegerField()
    repeats = models.BooleanField()
    pegs = models.BooleanField()
    started = models.DateTimeField()
    # [guess, bulls, cows] for each turn. Any of them can be corrected or removed.
    turns = models.JSONField(default=list)
    revision = models.PositiveIntegerField(default=0)  # Counts changes to the turns.
