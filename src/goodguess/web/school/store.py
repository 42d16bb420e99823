"""Opening a school's database, for the server and for commands alike."""

import atexit
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.management import call_command
from django.db import OperationalError, connection, connections
from django.db.migrations.loader import MigrationLoader
from filelock import FileLock

from goodguess import home
from goodguess.text import BadInput
from goodguess.web.accounts import new_database

SECRET = "site.secret_key"
ADVISORY_LOCK = int.from_bytes(b"goodgues")


def open_school() -> None:
    """Set Django up, and bring the database up to date unless another process just has."""
    _claim_folder()
    os.environ["DJANGO_SETTINGS_MODULE"] = "goodguess.web.config.school"
    django.setup()
    atexit.register(connections.close_all)
    with alone():
        _upgrade()
    home.make_private()


@contextmanager
def alone() -> Iterator[None]:
    """One process at a time is inside this, of all that share the database."""
    if connection.vendor == "sqlite":
        with FileLock(home.folder() / "migrate.lock"):
            yield
        return
    _connect()
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
    try:
        yield
    finally:
        connection.close()  # This frees the lock, whatever state the connection is in.


def secret_key() -> str:
    from goodguess.web.accounts import site  # Models need the settings first.

    return site.recall(SECRET, "")


def _connect() -> None:
    try:
        connection.ensure_connection()
    except OperationalError as error:
        raise BadInput("The database cannot be reached: {cause}", cause=str(error)) from None


def _upgrade() -> None:
    from goodguess.web.accounts import site

    loader = MigrationLoader(connection)
    applied, known = set(loader.applied_migrations), set(loader.graph.nodes)
    if applied - known:
        raise BadInput("The database is from a newer Goodguess, or is another program’s.")
    if not applied:
        new_database.make()
    elif known - applied:
        call_command("migrate", verbosity=0, skip_checks=True)
    if not secret_key():
        call_command("createcachetable", verbosity=0)
        site.remember(SECRET, secrets.token_urlsafe(50))


def _claim_folder() -> None:
    """Mark the folder, so that a command without the server's settings starts no second store."""
    folder = home.create()
    mark, kind = folder / home.SCHOOL_MARK, "postgresql" if home.database_url() else "sqlite"
    # The database is looked for first, since another server may be making both just now.
    if (folder / home.DATABASE).exists() and not mark.exists():
        if kind == "sqlite":
            raise BadInput(
                "{path} holds a laptop’s data. Set GOODGUESS_HOME to a new folder for the school.",
                path=folder,
            )
        return
    was = mark.read_text().strip() if mark.exists() else ""
    if (was, kind) == ("postgresql", "sqlite"):
        raise BadInput("This school’s data is in PostgreSQL. Set GOODGUESS_DATABASE_URL.")
    if was != kind:
        home.write(mark, kind.encode())
