from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import models
from django.http import Http404
from django_scopes import ScopeError, get_scope, scopes_disabled

from goodguess.text import BadInput
from goodguess.web.shared.scoping import scoped


class NotFound(BadInput, Http404):
    """The row is gone, or is someone else's. An action gives the words, and a page is a 404."""


def account_id() -> int:
    """The account that is in scope: see `accounts.current.acting_for`."""
    account: int | None = get_scope().get("account")
    if account is None:
        raise ScopeError("No account is in scope, so the row needs an explicit owner.")
    return account


@contextmanager
def for_everybody() -> Iterator[None]:
    """Within this, queries find every account's rows. Also a decorator."""
    with scopes_disabled():
        yield


class Owned(models.Model):
    """A row of one account. Queries find only the rows of the account in scope, and fail if there
    is none. A new row belongs to that account.

    A model that belongs to such a row says `objects = scoped("game__owner")`.
    """

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, default=account_id, related_name="+"
    )

    objects = scoped("owner")

    class Meta:
        abstract = True

    @property
    def owner_key(self) -> int:
        """`owner_id`, which the type checker takes to be optional because it has a default."""
        assert self.owner_id
        return self.owner_id


class Preference(Owned):
    """A setting that is kept with the data, such as the player's name."""

    key = models.CharField(max_length=100)
    value = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "key"], name="one_preference")]
