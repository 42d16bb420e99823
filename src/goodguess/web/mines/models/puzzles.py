"""The positions that the player missed, to be tried again."""

from django.db import models
from django_scopes import ScopedManager

from goodguess.web.mines.models.games import StoredGame


class Searched(models.Model):
    """A game that has been looked through for puzzles."""

    game = models.OneToOneField(StoredGame, models.CASCADE, primary_key=True)

    objects = ScopedManager(account="game__owner")


class Puzzle(models.Model):
    game = models.ForeignKey(StoredGame, models.CASCADE)
    number = models.PositiveIntegerField()  # Of the move that was a mistake, from 0.
    position = models.TextField()
    tried = models.DateTimeField(null=True)
    solved = models.BooleanField(default=False)

    objects = ScopedManager(account="game__owner")
