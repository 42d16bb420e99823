"""Opening the data folder, for the server and for commands alike."""

import os

import django
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from goodguess import home


def open_store() -> None:
    """Make the data folder if it is new, set Django up, and bring the database up to date."""
    folder = home.create()
    os.environ["DJANGO_SETTINGS_MODULE"] = "goodguess.web.site.settings"
    django.setup()
    with FileLock(folder / "migrate.lock"):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, skip_checks=True)
