"""Keeping queries to the classes on whose staff the account in scope is."""

from typing import Any

from django.db import models

from goodguess.web.shared.scoping import scoped


def for_staff(course: str, manager: type[models.Manager[Any]] = models.Manager) -> Any:
    """A manager that fails unless an account is in scope. `course` leads from a row to its class.

    This keeps other people's rows out of a query. What a role may do is for `access` to say.
    """
    return scoped(f"{course}__staff__account".removeprefix("__"), manager)
