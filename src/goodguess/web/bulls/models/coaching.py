"""What is kept beside a game: the player's pencil marks, and the review once it is worked out."""

from django.db import models

from goodguess.web.bulls.models.matches import Match
from goodguess.web.shared.scoping import scoped


class PencilMark(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="marks")
    place = models.PositiveSmallIntegerField()  # From 0.
    digit = models.PositiveSmallIntegerField()
    sure = models.BooleanField()  # The digit is here, or else it is not.

    objects = scoped("match__owner")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["match", "place", "digit"], name="bulls_one_mark_a_cell"
            )
        ]


class Review(models.Model):
    """It follows from the guesses, but takes a search, so it is worked out only once."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="review")
    loss = models.FloatField()  # In guesses, over the whole game.
    luck = models.FloatField()
    exact = models.BooleanField()
    moves = models.JSONField()  # Each a `coach.Verdict`, with its replies as text.

    objects = scoped("match__owner")
