"""What the patterns cost in each game, and the drills that were dealt."""

from django.db import models

from goodguess.web.mines.models.games import StoredGame
from goodguess.web.shared.models import Owned
from goodguess.web.shared.scoping import scoped


class PatternCost(models.Model):
    """It follows from the game's moves, and is worked out when a page first wants it."""

    game = models.ForeignKey(StoredGame, models.CASCADE, db_index=False)
    pattern = models.CharField(max_length=20)
    moves = models.PositiveIntegerField()
    ms = models.PositiveBigIntegerField()
    mistakes = models.PositiveIntegerField()

    objects = scoped("game__owner")

    class Meta:
        constraints = [
            models.UniqueConstraint(name="mines_pattern_once", fields=["game", "pattern"])
        ]


class StoredDrill(Owned):
    pattern = models.CharField(max_length=20)
    position = models.TextField()
    mines = models.PositiveSmallIntegerField()
    dealt = models.DateTimeField()
    # Both are null until it is answered.
    ms = models.PositiveIntegerField(null=True)
    right = models.BooleanField(null=True)
