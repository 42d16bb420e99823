"""Opening the data folder, for the server and for commands alike."""

import os

import django
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from goodguess import home
from goodguess.text import BadInput


def open_store() -> None:
    """Make the data folder if it is new, set Django up, and bring the database up to date."""
    folder = home.create()
    os.environ["DJANGO_SETTINGS_MODULE"] = "goodguess.web.site.settings"
    django.setup()
    with FileLock(folder / "migrate.lock"):
        try:
            executor = MigrationExecutor(connection)
        except DatabaseError as error:
            raise BadInput(
                "The database {path} cannot be opened: {cause}. "
                "Put back a copy of it, or move it away to start afresh.",
                path=folder / home.DATABASE,
                cause=str(error),
            ) from error
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, skip_checks=True)
