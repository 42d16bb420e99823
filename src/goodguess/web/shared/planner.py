"""Telling PostgreSQL's planner about rows that came in bulk.

By itself it finds out within a minute or so. Until then it takes a new school's tables for nearly
empty, and may join a class of a thousand by comparing every pair of rows.
"""

from django.db import connection
from django.db.models import Model

# It knows enough of a table that it has seen with more rows than this.
_LITTLE_KNOWN = """SELECT oid::regclass::text FROM pg_class
    WHERE oid = ANY(%s::regclass[]) AND reltuples < 5000 AND pg_relation_size(oid) > 0"""


def refresh(*tables: type[Model]) -> None:
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        cursor.execute(_LITTLE_KNOWN, [[table._meta.db_table for table in tables]])
        for (name,) in cursor.fetchall():
            cursor.execute(f"ANALYZE (SKIP_LOCKED) {name}")
