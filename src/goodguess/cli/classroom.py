"""`goodguess class`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from goodguess.classroom.roster.types import Choices, Role, Roster
from goodguess.cli import reading_options
from goodguess.cli.files import write_whole
from goodguess.cli.output import AsJson, print_json, print_table, progress_bar
from goodguess.text import t

if TYPE_CHECKING:
    from goodguess.web.classroom.services.importing import Plan

app = typer.Typer(
    help=t("Make classes from the school’s files, and look at them."), no_args_is_help=True
)

FORMATS = ("roster", "csv", "xlsx", "moodle", "canvas", "anki")

Name = Annotated[str, typer.Argument(help=t("The class’s name."))]
Files = Annotated[list[Path], typer.Argument(help=t("Lists, photos, folders or zips."))]
DryRun = Annotated[
    bool, typer.Option("--dry-run", help=t("Show what would happen, and store nothing."))
]
Split = Annotated[bool, typer.Option("--split", help=t("Make a class of each section."))]
Sections = Annotated[list[str] | None, typer.Option("--section", help=t("Take only this section."))]


@app.command("import", help=t("Create a class, or update it."))
def import_class(
    name: Name,
    files: Files,
    dry_run: DryRun = False,
    encoding: reading_options.Encoding = "",
    sheets: reading_options.Sheets = None,
    columns: reading_options.Columns = None,
    photos_from: reading_options.PhotosFrom = None,
    keep: reading_options.Keep = None,
    skip: reading_options.Skip = None,
    same: reading_options.Same = None,
    different: reading_options.Different = None,
    hidden_rows: reading_options.HiddenRows = None,
    split: Split = False,
    sections: Sections = None,
    as_json: AsJson = False,
) -> None:
    from goodguess.backups import schedule
    from goodguess.classroom.roster.files import collect

    choices = Choices(
        encoding,
        tuple(sheets or ()),
        {"": reading_options.roles(columns or [])},
        photos_from,
        reading_options.by_name(keep, skip),
        reading_options.by_name(same, different),
        hidden_rows,
    )
    sources = collect.sources(files)
    _open_store()
    from goodguess.web.classroom.services import courses, drafts, importing, reading

    target = importing.Target(courses.checked_name(name), split, tuple(sections or ()))
    with drafts.scratch() as scratch:
        with progress_bar(t("Preparing photos")) as progress:
            roster = reading.read(sources, Path(scratch), choices, courses.find(name), progress)
        questions = reading_options.warnings(roster)
        if not dry_run and courses.current().exists() and schedule.is_due(starting=True):
            importing.plan(target, roster)  # An import that is refused should store nothing.
            schedule.catch_up(backing_up=True)
        plans = (importing.plan if dry_run else importing.apply)(target, roster)
    warnings = [str(w) for w in roster.warnings + [w for plan in plans for w in plan.warnings]]
    warnings += questions
    for warning in warnings:
        print(warning, file=sys.stderr)
    if as_json:
        print_json(_import_document(plans, roster) | {"warnings": warnings})
    else:
        _print_import(plans, roster, dry_run)


@app.command("list", help=t("List the classes."))
def list_classes(as_json: AsJson = False) -> None:
    _open_store()
    from goodguess.web.classroom.services import courses

    sizes = [(course.name, size) for course, size in courses.with_sizes()]
    if as_json:
        print_json({"classes": [{"name": name, "students": size} for name, size in sizes]})
    elif sizes:
        print_table([t("Class name"), t("Students")], sizes)
    else:
        print(t("There are no classes yet. Make one with: goodguess class import NAME FILE"))


@app.command(help=t("List a class’s students."))
def show(name: Name, as_json: AsJson = False) -> None:
    _open_store()
    from goodguess.web.classroom.services import courses

    course = courses.named(name)
    members = [(member, member.student) for member in course.members()]
    if as_json:
        students = [
            {
                "id": student.number or None,
                "name": student.name,
                "photo": bool(student.photo),
                "right": student.right,
                "wrong": student.wrong,
                "email": student.email or None,
                "preferred_name": student.preferred_name or None,
                "section": member.section or None,
            }
            for member, student in members
        ]
        print_json({"name": course.name, "students": students})
    else:
        print_table(
            [t("Student number"), t("Whole name"), t("Photo"), t("Right"), t("Wrong")],
            [(s.number, s.name, t("yes") if s.photo else "", s.right, s.wrong) for _, s in members],
        )


@app.command(help=t("Show a class’s marks and scores."))
def register(name: Name, as_json: AsJson = False) -> None:
    _open_store()
    from goodguess.web.classroom.services import courses, exports

    document = exports.register_document(courses.named(name))
    if as_json:
        print_json(document)
        return
    print_table(
        [t("Student number"), t("Whole name"), t("Marks"), t("Score (%)")],
        [
            (
                row["id"] or "",
                row["name"],
                row["marks"],
                "" if row["score"] is None else row["score"],
            )
            for row in document["students"]
        ],
    )


@app.command(help=t("Write a class to a file."))
def export(
    name: Name,
    out: Annotated[Path, typer.Argument(help=t("The file to write."))],
    kind: Annotated[
        str, typer.Option("--format", help=t("One of: {formats}.", formats=FORMATS))
    ] = "roster",
    lesson: Annotated[
        str, typer.Option(help=t("For moodle: a lesson’s date, or its number from 1."))
    ] = "",
    points: Annotated[
        str, typer.Option(help=t("For canvas: the points that the column is out of."))
    ] = "",
) -> None:
    _open_store()
    from goodguess.web.classroom.services import courses, exports

    course = courses.named(name)
    warnings = exports.find(kind).check(course)
    write_whole(out, exports.build(course, kind, lesson, points))
    for warning in warnings:
        print(warning, file=sys.stderr)
    print(t("Wrote {file}.", file=out))


def _open_store() -> None:
    """Django is loaded only by the commands that need it, so that the others start quickly."""
    from goodguess.web.desktop.store import open_store

    open_store()


def _import_document(plans: list["Plan"], roster: Roster) -> dict[str, object]:
    counts = [plan.counts() for plan in plans]
    used = [listing for listing in roster.listings if listing.used]
    return {
        **{key: sum(each[key] for each in counts) for key in counts[0]},
        "classes": [{"name": plan.name, **each} for plan, each in zip(plans, counts, strict=True)],
        "lists": [
            {
                "file": listing.table.source,
                "sheet": listing.table.title or None,
                "encoding": listing.table.encoding or None,
                "columns": {column.letter: column.role for column in listing.columns},
                "left_out": [{"text": r.text, "reason": str(r.reason)} for r in listing.left_out],
            }
            for listing in used
        ],
    }


def _print_import(plans: list["Plan"], roster: Roster, dry_run: bool) -> None:
    for listing in (listing for listing in roster.listings if listing.used):
        taken = [
            f"{c.header or c.letter}={c.role}" for c in listing.columns if c.role != Role.IGNORE
        ]
        print(t("Read {file}: {columns}", file=listing.table.label, columns=taken))
        for row in listing.left_out:
            print("  " + t("Left out ({reason}): {text}", reason=row.reason, text=row.text))
    for plan in plans:
        labels = {"added": t("New"), "updated": t("Changed")}
        rows = [(labels[step.fate], step.student) for step in plan.steps if step.fate in labels]
        rows += [(t("Missing"), enrolment.student) for enrolment in plan.missing]
        if rows and (dry_run or plan.counts()["added"] < len(plan.steps) + len(plan.missing)):
            print_table(
                ["", t("Student number"), t("Whole name"), t("Photo")],
                [(label, s.number, s.name, t("yes") if s.photo else "") for label, s in rows],
            )
        print(
            t(
                "{name}: {added} new, {updated} changed, {unchanged} unchanged, {missing} missing; "
                "photos for {photos}.",
                name=plan.name,
                **plan.counts(),
            )
        )
    if dry_run:
        print(t("Nothing was stored."))
