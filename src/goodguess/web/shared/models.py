from django.db import models


class Preference(models.Model):
    """A setting that is kept with the data, such as the player's name."""

    key = models.CharField(primary_key=True, max_length=100)
    value = models.JSONField()
