"""A new database skips the migrations, and must be just what they would have made."""

import sqlite3
from contextlib import closing

import pytest
from django.db import connection

# Django fills these on demand, and Goodguess uses neither.
UNUSED = {"auth_permission", "django_content_type"}
# These are in a laptop's second database.
APART = ("desktop_", "django_session", "accounts_tokenbucket")


def described(database):
    def ask(sql):
        return database.execute(sql).fetchall()

    return {
        table: (
            sorted(column[1:] for column in ask(f"PRAGMA table_info({table})")),
            sorted(key[2:] for key in ask(f"PRAGMA foreign_key_list({table})")),
            sorted(
                (unique, partial, [column[2] for column in ask(f'PRAGMA index_info("{name}")')])
                for _, name, unique, _, partial in ask(f"PRAGMA index_list({table})")
            ),
            sql.count("CHECK"),
            table in UNUSED or ask(f"SELECT count(*) FROM {table}"),
        )
        for table, sql in ask("SELECT name, sql FROM sqlite_master WHERE type = 'table'")
        if not table.startswith((*APART, "sqlite_"))
    }


@pytest.mark.sqlite
def test_it_has_the_same_tables_indexes_and_rows(db, goodguess, home):
    assert goodguess("class", "list").returncode == 0
    connection.ensure_connection()
    with closing(sqlite3.connect(home / "goodguess.sqlite3")) as new:
        assert described(new) == described(connection.connection)
