"""The positions that the player missed, to be tried again."""

from django.db import models

from goodguess.web.mines.models.games import StoredGame
from goodguess.web.shared.scoping import scoped


class Searched(models.Model):
    """A game that has been looked through for puzzles."""

    game = models.OneToOneField(StoredGame, models.CASCADE, primary_key=True)

    objects = scoped("game__owner")


class Puzzle(models.Model):
    game = models.ForeignKey(StoredGame, models.CASCADE)
    number = models.PositiveIntegerField()  # Of the move that was a mistake, from 0.
    position = models.TextField()
    tried = models.DateTimeField(null=True)
    solved = models.BooleanField(default=False)

    objects = scoped("game__owner")
