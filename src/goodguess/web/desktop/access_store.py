"""Opening `access.sqlite3`, and moving into it what 0.1.0 kept in `access.json`."""

import json
import sqlite3
from base64 import b64encode
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.db import DatabaseError, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from goodguess import home, invocation
from goodguess.text import BadInput, Message
from goodguess.web.desktop import devices
from goodguess.web.desktop.models import Access
from goodguess.web.desktop.router import ACCESS

APPS = ("accounts", "desktop", "sessions")


class Unreadable(BadInput):
    def __init__(self, path: Path) -> None:
        self.path = path
        words = Message(
            "The file {path} cannot be read, so nobody is let in. Run “{command} passphrase”, or "
            "delete that file. No class or game is lost by that.",
            path=path,
            command=invocation.command(),
        )
        super().__init__(words)


def open_access(*, replace_unreadable: bool = False) -> None:
    """Django must be set up. The main database is not touched."""
    with FileLock(home.create() / "access.lock", mode=0o600):
        try:
            _open()
        except Unreadable as unreadable:
            if not replace_unreadable:
                raise
            connections[ACCESS].close()
            if unreadable.path.suffix == ".json":
                unreadable.path.unlink()
            else:
                # Windows deletes no file that is open, and an empty one is a new database.
                unreadable.path.write_bytes(b"")
            _open()


def _open() -> None:
    path = Path(connections[ACCESS].settings_dict["NAME"])
    if not path.exists():
        path.touch(mode=0o600)
    try:
        executor = MigrationExecutor(connections[ACCESS])
        for app in APPS:
            if executor.migration_plan(executor.loader.graph.leaf_nodes(app)):
                call_command("migrate", app, database=ACCESS, verbosity=0, skip_checks=True)
        Access.current()
    except DatabaseError as error:
        code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Unreadable(path) from None
        raise
    old = path.with_suffix(".json")
    if old.exists():
        try:
            _carry_over(json.loads(old.read_bytes()))
        except (ValueError, KeyError, TypeError, AttributeError):
            raise Unreadable(old) from None
        old.unlink()


@transaction.atomic(using=ACCESS)
def _carry_over(old: dict[str, Any]) -> None:
    salt, _, hashed = old["passphrase"].partition("$")
    # 0.1.0 used the costs of Django's scrypt hasher, so only the notation differs.
    encoded = hashed and f"scrypt$16384${salt}$8$5${b64encode(bytes.fromhex(hashed)).decode()}"
    Access.change(lan=old["lan"] is True, passphrase_hash=encoded)
    for token_hash, each in old["devices"].items():
        device = devices.Device(each["name"], each["address"], each["owner"], each["since"])
        devices.carry_over(token_hash, device, datetime.fromtimestamp(each["until"], UTC))
