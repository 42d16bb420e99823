"""A new database skips the migrations, and must be just what they would have made."""

import sqlite3
import subprocess
import sys
from contextlib import closing

from tools.server import Server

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


def test_it_has_the_same_tables_indexes_and_rows(goodguess, home, tmp_path):
    assert goodguess("class", "list").returncode == 0
    (other := tmp_path / "migrated").mkdir()
    migrate = "-m django migrate --skip-checks -v 0 --settings goodguess.web.config.laptop"
    subprocess.run([sys.executable, *migrate.split()], env=Server(other).environment, check=True)
    with (
        closing(sqlite3.connect(home / "goodguess.sqlite3")) as new,
        closing(sqlite3.connect(other / "goodguess.sqlite3")) as migrated,
    ):
        assert described(new) == described(migrated)
