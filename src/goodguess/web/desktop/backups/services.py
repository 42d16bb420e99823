"""Restoring, from the check of the archive to the swap."""

import os
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from django.apps import apps
from django.db import DatabaseError, connection, router

from goodguess import garbage, home, workers
from goodguess.backups import database, restoring, unpacking
from goodguess.web.desktop.backups import schema

TRIAL_BYTES = 2**31
TRIAL_SECONDS = 1800


def restore(
    path: Path, label: str, confirm: Callable[[datetime], None] = lambda made: None
) -> Path | None:
    """Check a whole backup, `confirm` it, and put it in place. Gives the copy of the old data."""
    with home.scratch() as staged:
        confirm(stage(path, label, staged).made)
        return restoring.put_in_place(staged)


def start_afresh() -> Path | None:
    with home.scratch() as staged:
        stage_empty(staged)
        return restoring.put_in_place(staged)


def stage(path: Path, label: str, staged: Path) -> unpacking.Manifest:
    """Make `staged` a checked and upgraded data folder, from a backup."""
    manifest = unpacking.unpack(path, staged, label)
    copy = staged / home.DATABASE
    if cause := database.damage(copy, thorough=True):
        raise unpacking.damaged(label, cause)
    if not (applied := database.applied(copy)):
        raise unpacking.damaged(label, home.DATABASE)
    _upgrade_in_worker(staged, label, applied)
    return manifest


def stage_empty(staged: Path) -> None:
    _upgrade_in_worker(staged, home.DATABASE, set())


def _upgrade_in_worker(staged: Path, label: str, applied: set[tuple[str, str]]) -> None:
    """It needs a process of its own, since this one's Django is bound to the live database."""
    once = workers.Pool(1, TRIAL_BYTES, patience=0.01)
    try:
        cause = once.run(partial(_upgrade, staged, label, applied), TRIAL_SECONDS)
    except workers.WorkerLost:
        cause = home.DATABASE
    if cause:
        raise unpacking.damaged(label, cause)


def _upgrade(staged: Path, label: str, applied: set[tuple[str, str]]) -> str | None:
    """Upgrade the staged data and read from each table. Gives what went wrong."""
    garbage.collect_seldom()
    os.environ["GOODGUESS_HOME"] = str(staged)
    schema.set_up()
    if applied:
        schema.check_not_newer(staged / home.DATABASE, applied, label)
    try:
        schema.upgrade(backing_up=False)
        connection.check_constraints()
        for model in apps.get_models():
            if router.db_for_read(model) == connection.alias:  # Sign-ins are in no backup.
                model._base_manager.first()
    except DatabaseError as error:
        return str(error)
    finally:
        connection.close()
    return None
