"""A short row for each finished game, so that statistics read neither boards nor moves."""

from django.db import models

from goodguess.mines.review import metrics
from goodguess.mines.rules.field import Field
from goodguess.web.mines.models.games import StoredGame
from goodguess.web.shared.models import Owned


class Summary(Owned):
    """It repeats its game's owner and field, so that an index of its own can answer a page."""

    game = models.OneToOneField(StoredGame, models.CASCADE, primary_key=True)
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    mines = models.PositiveSmallIntegerField()
    mode = models.CharField(max_length=20)
    aided = models.BooleanField()
    elsewhere = models.BooleanField()
    flagless = models.BooleanField()
    finished = models.DateTimeField()
    won = models.BooleanField()
    ms = models.PositiveBigIntegerField()
    bbbv = models.PositiveSmallIntegerField()
    clicks = models.PositiveIntegerField()

    # These take a replay or the engine, so they are worked out later, and together. Until then
    # they are null, except that a win has solved its whole 3BV. A `zini` of 0 marks a game that
    # was too much for the engine, and is not tried again.
    solved = models.PositiveSmallIntegerField(null=True)
    left = models.PositiveIntegerField(null=True)
    right = models.PositiveIntegerField(null=True)
    chords = models.PositiveIntegerField(null=True)
    zini = models.PositiveSmallIntegerField(null=True)
    # Why the game was lost.
    cause = models.CharField(max_length=20, default="")
    # Whether the game has its `PatternCost`s.
    patterns_named = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(name="mines_history", fields=["owner", "finished", "game"]),
            models.Index(
                name="mines_statistics",
                # With all that the statistics read, so that they never visit the table.
                fields=[
                    *("owner", "width", "height", "mines", "mode", "finished", "game"),
                    *("aided", "elsewhere", "won", "flagless", "ms", "bbbv", "clicks", "cause"),
                    "solved",
                ],
            ),
            models.Index(
                name="mines_pending",
                fields=["owner", "width", "height", "mines", "mode", "finished", "game"],
                condition=models.Q(zini=None),
            ),
        ]

    @property
    def field(self) -> Field:
        return Field(self.width, self.height, self.mines)

    @property
    def seconds(self) -> float:
        return self.ms / 1000

    @property
    def speed(self) -> float | None:
        return None if self.solved is None else metrics.speed(self.solved, self.ms)

    @property
    def efficiency(self) -> float | None:
        return None if self.solved is None else metrics.efficiency(self.solved, self.clicks)
