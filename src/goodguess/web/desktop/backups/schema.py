"""Whether this release can use a database, and bringing an older one up to date."""

import atexit
import os
import sqlite3
from functools import cache
from pathlib import Path

import django
from django.core.management import call_command
from django.db import connections
from django.db.migrations.loader import MigrationLoader
from filelock import FileLock

from goodguess import home, invocation
from goodguess.backups import automatic, database, photo_files
from goodguess.backups.unpacking import too_new
from goodguess.text import BadInput, Message
from goodguess.web.accounts import new_database
from goodguess.web.shared.faults import diagnose


class Damaged(BadInput):
    """The live database cannot be used, and a backup should take its place."""

    def __init__(self, finding: Message) -> None:
        self.finding = finding
        super().__init__(_with_advice(finding))


def set_up() -> None:
    if home.is_school():
        raise BadInput(
            "This data is a school’s. Serve it with --school. For your own data, set "
            "GOODGUESS_HOME to another folder, and leave GOODGUESS_DATABASE_URL unset."
        )
    os.environ["DJANGO_SETTINGS_MODULE"] = "goodguess.web.config.laptop"
    django.setup()
    atexit.register(connections.close_all)  # This folds SQLite's log into the database's file.


def check_live() -> set[tuple[str, str]]:
    """Raise `Damaged` or `Newer`, having touched nothing. Gives the migrations that it has had."""
    path = database.live()
    try:
        cause = path.exists() and database.damage(path)
    except sqlite3.OperationalError as error:
        if fault := diagnose(error):
            raise fault from None
        raise BadInput(
            "The database {path} cannot be opened: {cause}.", path=path, cause=str(error)
        ) from None
    if cause:
        raise Damaged(Message("The database {path} is damaged ({cause}).", path=path, cause=cause))
    applied = database.applied(path)
    if not applied and (automatic.here() or photo_files.names(home.folder())):
        raise Damaged(Message("The database {path} is missing or empty.", path=path))
    if applied:
        check_not_newer(path, applied, str(home.folder()))
    return applied


def check_not_newer(path: Path, applied: set[tuple[str, str]], label: str) -> None:
    if database.layout(path) or applied - _known():
        raise too_new(label)


def upgrade(*, backing_up: bool = True) -> None:
    with FileLock(home.folder() / "migrate.lock"):
        applied = check_live()
        if not applied:
            new_database.make()
        elif applied != _known():
            if backing_up:
                automatic.make(automatic.Kind.UPGRADE)
            call_command("migrate", verbosity=0, skip_checks=True)
        # Migrations have committed these files of 0.1.0's to the database by now.
        photo_files.delete(home.folder())
        (home.folder() / "edition").unlink(missing_ok=True)


@cache
def _known() -> set[tuple[str, str]]:
    migrations = MigrationLoader(None).disk_migrations
    return {*migrations, *(old for each in migrations.values() for old in each.replaces)}


def _with_advice(finding: Message) -> Message:
    backups = [backup for backup in automatic.stored() if backup.restorable]
    if not backups:
        return Message(
            "{finding} Nothing was changed. If you saved a backup, run: {program} restore "
            "FILE.zip. To start with nothing, move the data folder away.",
            finding=finding,
            program=invocation.command(),
        )
    command = f'{invocation.command()} restore "{backups[0].path}"'
    return Message(
        "{finding} Nothing was changed. To go back to the backup of {time}, run: {command}",
        finding=finding,
        time=backups[0].made.strftime("%Y-%m-%d %H:%M"),
        command=command,
    )
