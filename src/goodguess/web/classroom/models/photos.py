"""Photos, their addresses, and the column by which other tables point to one."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from django.db import models
from django.urls import reverse

if TYPE_CHECKING:
    _Text = models.CharField[str, str]
else:
    _Text = models.CharField


class Photo(models.Model):
    """A JPEG, keyed by its SHA-256, so it never changes and is stored once."""

    digest = models.CharField(primary_key=True, max_length=64)
    jpeg = models.BinaryField()


class PhotoDigest(_Text):
    """The digest of a `Photo`, or "". A photo is kept while such a column of any table has it."""

    def __init__(self, **options: Any) -> None:
        options.update(max_length=64, db_index=True)
        super().__init__(**options)

    def deconstruct(self) -> tuple[str, str, Sequence[Any], dict[str, Any]]:
        """Migrations see plain text, so that they do not depend on where this class lives."""
        name, _, arguments, options = super().deconstruct()
        return name, "django.db.models.CharField", arguments, options


def photo_url(digest: str) -> str:
    # Reversing a URL for each of 300 faces would take longer than the rest of their page.
    return _photo_route().replace("0" * 64, digest) if digest else ""


@cache
def _photo_route() -> str:
    return reverse("classroom:photo", args=["0" * 64])
