"""The whole school in one zip, which restores into PostgreSQL or SQLite alike.

`school.json` says when it was made, and which migrations its tables have had. Each table is a file
of JSON lines: the names of its columns, then its rows. Sign-ins and the secret key are left out.
"""

import json
import zlib
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, models, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState
from django.utils import timezone

from goodguess import home
from goodguess.text import BadInput, cause_of
from goodguess.web.accounts import new_database, site
from goodguess.web.school import people, store
from goodguess.web.shared import planner
from goodguess.web.shared.snapshot import snapshot

MANIFEST = "school.json"
FORMAT = 1
LEFT_OUT = {"django_session", "accounts_tokenbucket"}
COUNTERS = {
    "sqlite": "SELECT name, seq FROM sqlite_sequence",
    "postgresql": "SELECT sequencename, last_value FROM pg_sequences "
    "WHERE schemaname = current_schema()",
}
ROWS_AT_ONCE = 500
_DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, StopIteration),
    *(FieldDoesNotExist, ValidationError, DataError, IntegrityError),
)

Migration = tuple[str, str]
Table = type[models.Model]


def write(out: Path) -> None:
    """Teachers can go on working. It holds everything as it was at one moment."""
    with home.drafting(out) as draft, ZipFile(draft, "w", ZIP_DEFLATED) as archive, snapshot():
        loader = MigrationLoader(connection)
        applied = sorted(loader.applied_migrations)
        manifest = {"format": FORMAT, "made": timezone.now().isoformat(), "migrations": applied}
        archive.writestr(MANIFEST, json.dumps(manifest))
        for table in _tables(loader.project_state(applied)):
            with archive.open(_file_of(table), "w", force_zip64=True) as file:
                for row in _rows(table):
                    file.write(f"{json.dumps(row, default=_as_text)}\n".encode())


def restore(source: Path, confirm: Callable[[datetime], None]) -> Path | None:
    """Replace everything, in one transaction. Gives the backup of what was there, if anything."""
    with _reading(source) as archive:
        manifest = json.loads(archive.read(MANIFEST))
        migrations = [(app, name) for app, name in manifest["migrations"]]
        if manifest["format"] != FORMAT or set(migrations) - set(MigrationLoader(None).graph.nodes):
            raise BadInput("{file} is from a newer Goodguess. Upgrade first.", file=source)
        kept = None
        if people.everyone().exists():
            confirm(datetime.fromisoformat(manifest["made"]).astimezone())
            kept = home.folder() / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
            write(kept)
        try:
            _replace(archive, migrations)
        except _DAMAGE:
            if kept:
                kept.unlink()
            raise
    return kept


@contextmanager
def _reading(source: Path) -> Iterator[ZipFile]:
    try:
        file = source.open("rb")
    except OSError as error:
        raise BadInput(
            "{file} cannot be read: {cause}.", file=source, cause=cause_of(error)
        ) from None
    try:
        with file, ZipFile(file) as archive:
            yield archive
    except BadInput:
        raise
    except _DAMAGE:
        raise BadInput(
            "{file} is not a whole backup of a school. Nothing was changed.", file=source
        ) from None


def _replace(archive: ZipFile, migrations: list[Migration]) -> None:
    """Build the tables as the backup had them, fill them, and then bring them up to date."""
    # SQLite can change tables only while its checks are off, and switches those only out here.
    with store.alone(), connection.constraint_checks_disabled(), transaction.atomic():
        key = store.secret_key()  # Servers that are running go on using it.
        given_out = _last_keys()
        now = MigrationLoader(None).project_state().apps.get_models(include_auto_created=True)
        cascade = " CASCADE" if connection.vendor == "postgresql" else ""
        with connection.cursor() as cursor:
            for name in sorted({"django_migrations", *(table._meta.db_table for table in now)}):
                cursor.execute(f"DROP TABLE {connection.ops.quote_name(name)}{cascade}")
        tables = _tables(_build(migrations))
        for table in tables:
            _fill(table, archive)
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), tables):
                cursor.execute(statement)
        connection.check_constraints()
        planner.refresh(*tables)
        _migrate(None)
        _pass_over(given_out)
        site.remember(store.SECRET, key)


def _last_keys() -> dict[str, int]:
    """The last key that each table's counter has given out, or 0."""
    with connection.cursor() as cursor:
        cursor.execute(COUNTERS[connection.vendor])
        return {name: last or 0 for name, last in cursor.fetchall()}


def _pass_over(given_out: dict[str, int]) -> None:
    """Give no key out again. A tab that was left open could take its new row for the old one."""
    now = _last_keys()
    with connection.cursor() as cursor:
        for name, last in given_out.items():
            if connection.vendor == "sqlite":
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [name])
                raised = max(last, now.get(name, 0))
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [name, raised])
            elif last > now.get(name, last):
                cursor.execute("SELECT setval(%s, %s)", [connection.ops.quote_name(name), last])


def _build(migrations: list[Migration]) -> ProjectState:
    """Empty tables, as they are after these migrations."""
    loader = MigrationLoader(None)
    if set(migrations) != set(loader.graph.nodes):
        return _migrate(list(dict(sorted(migrations)).items()))
    new_database.make()
    return loader.project_state()


def _migrate(targets: list[Migration] | None) -> ProjectState:
    """Forwards only, to these migrations, each the last of its app, or else to the newest."""

    def settle(step: str, *_: object) -> None:
        # PostgreSQL alters no table that has checks waiting for the end of the transaction.
        if step == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()

    executor = MigrationExecutor(connection, settle)
    return executor.migrate(targets or executor.loader.graph.leaf_nodes())


def _tables(state: ProjectState) -> list[Table]:
    everything = state.apps.get_models(include_auto_created=True)
    return [
        each for each in everything if not (each._meta.proxy or each._meta.db_table in LEFT_OUT)
    ]


def _file_of(table: Table) -> str:
    return f"tables/{table._meta.db_table}.jsonl"


def _rows(table: Table) -> Iterator[object]:
    names = [field.attname for field in table._meta.local_fields]
    rows = table._base_manager.order_by()
    if table._meta.label == "shared.Preference":
        rows = rows.exclude(key=store.SECRET)
    yield names
    yield from rows.values_list(*names).iterator(ROWS_AT_ONCE)


def _as_text(value: object) -> str:
    """In the form that the field's `to_python` reads."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _fill(table: Table, archive: ZipFile) -> None:
    """By plain SQL, since saving a model would set its automatic times to now."""
    quote = connection.ops.quote_name
    with archive.open(_file_of(table)) as file, connection.cursor() as cursor:
        rows = map(json.loads, file)
        fields: list[Any] = [table._meta.get_field(name) for name in next(rows)]
        name, columns = quote(table._meta.db_table), ", ".join(quote(f.column) for f in fields)
        cursor.execute(f"DELETE FROM {name}")  # A migration may have made rows.
        insert = f"INSERT INTO {name} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            cursor.executemany(
                insert,
                [[_stored(*pair) for pair in zip(fields, row, strict=True)] for row in batch],
            )


def _stored(field: Any, value: object) -> Any:
    if value is None and isinstance(field, models.JSONField) and not field.null:
        return connection.ops.adapt_json_value(None, None)
    return field.get_db_prep_save(field.to_python(value), connection)
