"""What happened in each game."""

import uuid

from django.db import models

from goodguess.mines.generation.boards import Board
from goodguess.mines.rules.field import Cell, Field
from goodguess.mines.rules.game import Action, Move, State
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.recording import Recording
from goodguess.web.shared.models import Owned
from goodguess.web.shared.scoping import scoped

LONGEST_NAME = 40


class StoredGame(Owned):
    """A game's settings and layout, and a summary of its moves. A page opens on the newest."""

    # Pages name a game by this, so that a tab left open cannot mistake another game for its own.
    key = models.UUIDField(default=uuid.uuid4, unique=True)
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    mines = models.PositiveSmallIntegerField()
    layout = models.TextField(default="")
    started = models.DateTimeField(null=True)
    finished = models.DateTimeField(null=True)
    # The timer when the page was last left, which may be well after the last move.
    paused_ms = models.PositiveBigIntegerField(default=0)
    player = models.CharField(max_length=LONGEST_NAME, default="")
    ranked = models.BooleanField(default=False)
    # "classic", "opening", "no-guess" or "daily".
    mode = models.CharField(max_length=20, default="classic")
    # The hardest argument that a no-guess board needs, and the date of a daily board.
    grade = models.CharField(max_length=20, default="")
    day = models.DateField(null=True)
    # Set where the board is dealt before the first click, which must then be on this cell.
    start_row = models.PositiveSmallIntegerField(null=True)
    start_column = models.PositiveSmallIntegerField(null=True)
    # Any of these keeps a game out of the records.
    hinted = models.BooleanField(default=False)
    undone = models.BooleanField(default=False)
    replayed = models.BooleanField(default=False)
    # The name of the replay file, for a game that was played elsewhere.
    source = models.CharField(max_length=255, default="")

    # These follow from the moves. They are kept so that neither a click nor a table replays them.
    board = models.TextField()
    state = models.CharField(max_length=10, default=State.READY.value)
    played = models.PositiveIntegerField(default=0)
    ms = models.PositiveBigIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(
                name="mines_records",
                fields=["owner", "mode", "width", "height", "mines", "ms"],
                condition=models.Q(ranked=True),
            )
        ]

    @property
    def field(self) -> Field:
        return Field(self.width, self.height, self.mines)

    @property
    def aided(self) -> bool:
        return self.hinted or self.undone or self.replayed

    @property
    def start(self) -> Cell | None:
        if self.start_row is None or self.start_column is None:
            return None
        return self.start_row, self.start_column

    def dealt(self) -> Board:
        """The layout and the cell that was opened first. Only for a game that has begun."""
        opened = self.moves.filter(action__in=[Action.OPEN, Action.CLICK], changed__gt=0)
        first = opened.earliest("number")
        return Board(Layout.parse(self.layout), (first.row, first.column))

    def recording(self) -> Recording:
        """Only for a game that has its layout."""
        rows = self.moves.order_by("number").values_list("action", "row", "column", "ms")
        moves = tuple(Move(Action(kind), (row, column), ms) for kind, row, column, ms in rows)
        return Recording(Layout.parse(self.layout), moves, self.player, self.started)


class StoredMove(models.Model):
    game = models.ForeignKey(StoredGame, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    action = models.CharField(max_length=10)
    row = models.PositiveSmallIntegerField()
    column = models.PositiveSmallIntegerField()
    ms = models.PositiveBigIntegerField()
    # How many cells it changed: 0 is a wasted click.
    changed = models.PositiveSmallIntegerField()

    objects = scoped("game__owner")

    class Meta:
        constraints = [models.UniqueConstraint(name="mines_move_once", fields=["game", "number"])]


class StoredPointer(models.Model):
    """The mouse's path in a replay that recorded it. See `rules.pointer.Pointer`."""

    game = models.OneToOneField(StoredGame, models.CASCADE, primary_key=True)
    points = models.BinaryField()
    cells = models.FloatField()

    objects = scoped("game__owner")
