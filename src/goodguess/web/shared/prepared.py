"""Queries that are compiled once, for the requests that come many times a second.

Django takes far longer to turn a queryset into SQL than SQLite takes to answer it. The SQL still
comes from the queryset and the model, so a manager's rules hold here too.
"""

import json
import sqlite3
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model, QuerySet
from django.db.models.expressions import RawSQL

M = TypeVar("M", bound=Model)

_BLANK = object()


class Prepared(Generic[M]):
    """`Prepared(lambda keys: Lesson.objects.filter(pk__in=keys)).objects(1, 2)`."""

    def __init__(self, build: Callable[[RawSQL], QuerySet[M, Any]]) -> None:
        self._build = build

    def objects(self, *values: int | str) -> list[M]:
        compiler, names, converters = self._reader
        rows = compiler.apply_converters(self.rows(*values), converters)
        return [compiler.query.model.from_db(DEFAULT_DB_ALIAS, names, row) for row in rows]

    def rows(self, *values: int | str) -> list[list[Any]]:
        """Numbers and text as they are stored, in no set order. A float keeps 15 digits."""
        _, sql, constants = self._compiled
        filled = [json.dumps(values) if each is _BLANK else each for each in constants]
        ((found,),) = _sqlite().execute(sql, filled)
        return list(json.loads(found))

    @cached_property
    def _compiled(self) -> tuple[Any, str, tuple[Any, ...]]:
        rows = self._build(RawSQL("SELECT value FROM json_each(%s)", [_BLANK]))
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        query, constants = compiler.as_sql()
        names = ", ".join(f"c{n}" for n in range(compiler.col_count))
        # The answer is one JSON value, since each that SQLite hands over lets another thread in.
        sql = (
            f"WITH found ({names}) AS ({query % (('?',) * len(constants))}) "
            f"SELECT json_group_array(json_array({names})) FROM found"
        )
        return compiler, sql, tuple(constants)

    @cached_property
    def _reader(self) -> tuple[Any, list[str], object]:
        compiler = self._compiled[0]
        columns = [column for column, *_ in compiler.select]
        return compiler, [each.target.attname for each in columns], compiler.get_converters(columns)


def insert(rows: Sequence[Model]) -> None:
    """As `bulk_create` does, but the rows do not learn their keys."""
    if rows:
        _write(*_inserting(type(rows[0])), rows)


def update(rows: Sequence[Model], *names: str) -> None:
    """As `bulk_update` does."""
    if rows:
        _write(*_updating(type(rows[0]), names), rows)


@cache
def _inserting(model: type[Model]) -> tuple[str, list["Field[Any, Any]"]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns, blanks = ", ".join(f'"{x.column}"' for x in fields), ", ".join("?" * len(fields))
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({blanks})', fields


@cache
def _updating(model: type[Model], names: tuple[str, ...]) -> tuple[str, list["Field[Any, Any]"]]:
    fields, key = [x for x in model._meta.concrete_fields if x.name in names], model._meta.pk
    changes = ", ".join(f'"{field.column}" = ?' for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {changes} WHERE "{key.column}" = ?', [*fields, key]


def _write(sql: str, fields: list["Field[Any, Any]"], rows: Sequence[Model]) -> None:
    wrapper = connections[DEFAULT_DB_ALIAS]
    values = [
        [x.get_db_prep_save(getattr(row, x.attname), wrapper) for x in fields] for row in rows
    ]
    _sqlite().executemany(sql, values)


def _sqlite() -> sqlite3.Connection:
    wrapper = connections[DEFAULT_DB_ALIAS]
    if wrapper.connection is None:
        wrapper.ensure_connection()
    opened: sqlite3.Connection = wrapper.connection
    return opened
