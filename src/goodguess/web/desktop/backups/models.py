from django.db import models


class Edition(models.Model):
    """A mark that changes with each restore, after which a page's numbers mean other rows.

    There is at most one row. `goodguess.backups.restoring` writes it into the new data.
    """

    mark = models.CharField(max_length=32)
