"""Managers that find only the rows of the account in scope, and fail if there is none."""

from functools import lru_cache
from typing import Any

from django.db import models
from django.db.models.sql import Query
from django_scopes import ScopedManager, get_scope

_REMEMBERED_ACCOUNTS = 256


def scoped(account: str, manager: type[models.Manager[Any]] = models.Manager) -> Any:
    """`account` is the lookup that leads from a row to its account.

    Working out that lookup's joins afresh for each query took a sixth of a page's time.
    """
    checked: Any = type(ScopedManager(manager, account=account))

    @lru_cache(_REMEMBERED_ACCOUNTS)
    def query_for(model: type[models.Model], _scope: object) -> Query:
        """`_scope` is the one in force, so that no other gets this query."""
        rows = checked()
        rows.model = model
        query: Query = rows.get_queryset().query
        return query

    class Scoped(checked):  # type: ignore[misc]
        def get_queryset(self) -> Any:
            scope = get_scope()
            if not isinstance(scope.get("account"), int):
                return super().get_queryset()
            rows: Any = models.Manager.get_queryset(self)
            rows.query = query_for(self.model, frozenset(scope.items())).chain()
            return rows

    return Scoped()
