"""Games in which the player has the secret, and the frog guesses."""

from django.db import models

from goodguess.web.shared.models import Owned


class FrogGame(Owned):
    length = models.PositiveSmallIntegerField()
    symbols = models.PositiveSmallIntegerField()
    repeats = models.BooleanField()
    pegs = models.BooleanField()
    started = models.DateTimeField()
    # [guess, bulls, cows] for each turn. Any of them can be corrected or removed.
    turns = models.JSONField(default=list)
    revision = models.PositiveIntegerField(default=0)  # Counts changes to the turns.
    # The frog's answer to these turns. It is stored because a search that meets its time limit
    # might choose another guess after a reload.
    thought = models.JSONField(null=True)
