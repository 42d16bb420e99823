"""The database as a file: looking at it without changing it, and copying it whole."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from goodguess import home

BUSY_SECONDS = 30
# Every connection that writes to the live database begins with these.
PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",  # A commit is on the disk before it is answered.
    "fullfsync=ON",  # Or macOS would leave it in the drive's cache.
    "secure_delete=ON",  # A photo that is thrown away is overwritten.
    f"journal_size_limit={2**23}",  # The log shrinks again after a large write.
)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def live() -> Path:
    return home.folder() / home.DATABASE


def log_of(path: Path) -> Path:
    """The write-ahead log, which holds the newest changes."""
    return path.with_name(f"{path.name}-wal")


def address(path: Path) -> str:
    """A URI can name any file, even one whose name is not valid text."""
    return f"file:{quote(bytes(path), safe='')}"


@contextmanager
def opened(path: Path, query: str = "mode=rw") -> Iterator[sqlite3.Connection]:
    with closing(
        sqlite3.connect(
            f"{address(path)}?{query}", timeout=BUSY_SECONDS, isolation_level=None, uri=True
        )
    ) as connection:
        yield connection


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that leaves the database's bytes as they are, and no new file beside it."""
    log = log_of(path)
    can_make_log = os.access(path.parent, os.W_OK) and home.room(path.parent) >= home.NEARLY_FULL
    if log.exists() and (can_make_log or log.stat().st_size):
        query = "mode=ro"  # A writable connection would move the log's changes in as it closed.
    elif can_make_log:
        query = "mode=rw"  # A read-only connection would leave an empty log behind.
    else:
        query = "immutable=1"  # The only way to read without making a log and its index.
    with opened(path, query) as connection:
        yield connection


def damage(path: Path, *, thorough: bool = False) -> str | None:
    """SQLite's words for what is wrong, if anything is. `thorough` compares the indexes too."""
    try:
        with reading(path) as connection:
            check = "integrity_check" if thorough else "quick_check"
            (verdict,) = connection.execute(f"PRAGMA {check}(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in _DAMAGE:
            return str(error)
        raise
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes.
        return "malformed database schema"
    return None if verdict == "ok" else str(verdict).splitlines()[-1]


def applied(path: Path) -> set[tuple[str, str]]:
    """The migrations that the database has had, as (app, name). A missing one has had none."""
    if not path.exists():
        return set()
    with reading(path) as connection:
        if not connection.execute("PRAGMA table_info(django_migrations)").fetchall():
            return set()
        return set(connection.execute("SELECT app, name FROM django_migrations"))


def layout(path: Path) -> int:
    """SQLite's `user_version`. A release that changes the folder, not the tables, raises it."""
    with reading(path) as connection:
        return int(connection.execute("PRAGMA user_version").fetchone()[0])


def last_written() -> float:
    """When the live database last changed, as a timestamp."""
    times = [0.0]
    for path in (live(), log_of(live())):
        try:
            status = path.stat()
        except FileNotFoundError:
            continue
        if status.st_size:  # Merely opening the database makes an empty log.
            times.append(status.st_mtime)
    return max(times)


def size() -> int:
    return live().stat().st_size if live().exists() else 0


def empty_log() -> None:
    """Move the log's changes into the database, which is then one file that can be copied."""
    with opened(live()) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
