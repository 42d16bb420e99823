"""`goodguess backup` and `goodguess restore`."""

import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from goodguess import home
from goodguess.cli.account import open_school
from goodguess.text import BadInput, cause_of, t

app = typer.Typer()

Out = Annotated[Path, typer.Argument(metavar="FILE.zip", help=t("The file to write."))]
Source = Annotated[Path, typer.Argument(metavar="FILE.zip", help=t("The backup to go back to."))]
Yes = Annotated[bool, typer.Option("--yes", "-y", help=t("Do not ask first."))]
School = Annotated[bool, typer.Option("--school", help=t("Make a new data folder a school’s."))]


@app.command(help=t("Save all classes, photos and games in one zip, even while the app runs."))
def backup(out: Out) -> None:
    target = out.resolve()
    if target.suffix.lower() != ".zip":  # So that a slip cannot overwrite the database.
        raise BadInput("{file} should end in .zip.", file=out)
    write = _school_writer() if home.is_school() else _laptop_writer(target)
    try:
        write(target)
    except OSError as error:
        raise BadInput(
            "{file} cannot be written: {cause}.", file=out, cause=cause_of(error)
        ) from None
    print(t("Everything is saved in {file}.", file=out))


@app.command(help=t("Go back to a backup. What it replaces is kept as another backup."))
def restore(source: Source, yes: Yes = False, school: School = False) -> None:
    kept = (_restore_school if school or home.is_school() else _restore_laptop)(source, yes)
    print(t("Restored from {file}.", file=source))
    if kept:
        print(t("What it replaced is kept in {file}.", file=kept))


def _laptop_writer(target: Path) -> Callable[[Path], object]:
    from goodguess.backups import automatic, notes, packing
    from goodguess.web.desktop.backups import schema
    from goodguess.web.desktop.store import open_store

    schema.set_up()
    # Existing data is not upgraded first, so it can be rescued from a full or read-only disk.
    if not schema.check_live():
        open_store()
    automatic.clear_unfinished()
    with suppress(OSError), notes.changing() as noted:
        noted.last_folder = str(target.parent)
    return packing.write


def _school_writer() -> Callable[[Path], object]:
    open_school()
    from goodguess.web.school import backup

    return backup.write


def _restore_laptop(source: Path, yes: bool) -> Path | None:
    from goodguess.backups import restoring
    from goodguess.web.desktop.backups import schema, services

    def confirm(made: datetime) -> None:
        if not yes and restoring.has_data():
            _ask(made, home.folder())

    home.create()
    schema.set_up()
    return services.restore(source, str(source), confirm)


def _restore_school(source: Path, yes: bool) -> Path | None:
    open_school()
    from goodguess.web.school import backup

    return backup.restore(source, lambda made: None if yes else _ask(made, t("the whole school")))


def _ask(made: datetime, place: object) -> None:
    question = t(
        "Replace everything in {path} with this backup of {time}? [y/N]",
        path=place,
        time=made.strftime("%Y-%m-%d %H:%M"),
    )
    if sys.stdin.isatty():
        print(question, end=" ", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes", "是"):
        raise BadInput("Nothing was changed. To restore without being asked, add --yes.")
