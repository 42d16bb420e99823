"""Running the few queries that come hundreds of times a second, on SQLite or PostgreSQL.

The ORM takes several times as long to build such a query as the database takes to answer it, and
PostgreSQL takes several times as long again to plan it. So it keeps the plans of these.
"""

from collections.abc import Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections


def rows(sql: str, *values: Any, using: str = DEFAULT_DB_ALIAS) -> list[tuple[Any, ...]]:
    with _cursor(using) as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())


def write_each(sql: str, each: Sequence[Sequence[Any]]) -> None:
    with _cursor(DEFAULT_DB_ALIAS) as cursor:
        if len(each) == 1:  # This spares psycopg setting up a pipeline.
            cursor.execute(sql, each[0])
        else:
            cursor.executemany(sql, each)


def _cursor(using: str) -> Any:
    """Django's own cursors put the values into the text, and such a query cannot be prepared."""
    connection = connections[using]
    driver = connection.connection
    if connection.vendor != "postgresql" or driver is None:
        return connection.cursor()
    import psycopg  # Only a school has it.

    usual, driver.cursor_factory = driver.cursor_factory, psycopg.Cursor
    try:
        return connection.cursor()
    finally:
        driver.cursor_factory = usual
