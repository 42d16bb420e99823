"""Queries that are compiled once, for the requests that come many times a second.

Django takes far longer to turn a queryset into SQL than SQLite takes to answer it. The SQL still
comes from the queryset, so a manager's rules hold here too.
"""

import json
from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet
from django.db.models.expressions import RawSQL

M = TypeVar("M", bound=Model)

_BLANK = object()


class Prepared(Generic[M]):
    """`Prepared(lambda keys: Lesson.objects.filter(pk__in=keys)).objects(1, 2)`."""

    def __init__(self, build: Callable[[RawSQL], QuerySet[M, Any]]) -> None:
        self._build = build

    def objects(self, *values: int | str) -> list[M]:
        model, sql, _ = self._compiled
        return list(model._base_manager.raw(sql, self._filled(values)))

    def pairs(self, *values: int | str) -> dict[str, Any]:
        """The rows of a `values_list` of two fields. They come as one, since each row that SQLite
        hands over lets other threads go first."""
        rows = f"WITH pair (key, value) AS ({self._compiled[1]})"
        with connection.cursor() as cursor:
            cursor.execute(
                f"{rows} SELECT json_group_object(CAST(key AS TEXT), value) FROM pair",
                self._filled(values),
            )
            return dict(json.loads(cursor.fetchone()[0]))

    @cached_property
    def _compiled(self) -> tuple[type[M], str, tuple[Any, ...]]:
        rows = self._build(RawSQL("SELECT value FROM json_each(%s)", [_BLANK]))
        return rows.model, *rows.query.sql_with_params()

    def _filled(self, values: tuple[int | str, ...]) -> list[Any]:
        return [json.dumps(values) if each is _BLANK else each for each in self._compiled[2]]
