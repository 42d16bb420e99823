"""`goodguess class import`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from goodguess import home
from goodguess.classroom.roster.types import Choices, Entry, Role, Roster
from goodguess.cli import reading_options
from goodguess.cli.account import open_account
from goodguess.cli.output import AsJson, print_json, print_table, progress_bar
from goodguess.text import BadInput, t

if TYPE_CHECKING:
    from goodguess.web.classroom.imports.services.import_plan import ClassPlan, Plan
    from goodguess.web.classroom.models import Student

Name = Annotated[str, typer.Argument(help=t("The class’s name."))]
Files = Annotated[list[Path], typer.Argument(help=t("Lists, photos, folders or zips."))]
DryRun = Annotated[
    bool, typer.Option("--dry-run", help=t("Show what would happen, and store nothing."))
]
Split = Annotated[bool, typer.Option("--split", help=t("Make a class of each section."))]
Sections = Annotated[list[str] | None, typer.Option("--section", help=t("Take only this section."))]
Together = Annotated[
    bool,
    typer.Option("--together", help=t("Put all sections in this class, unlike last time.")),
]
BringBack = Annotated[
    bool, typer.Option("--bring-back", help=t("Bring back archived students who are listed."))
]
AsList = Annotated[
    bool, typer.Option("--as-list", help=t("Take a file of attendance as the class list."))
]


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
    together: Together = False,
    bring_back: BringBack = False,
    as_list: AsList = False,
    as_json: AsJson = False,
) -> None:
    # Django is loaded only by the commands that need it, so that the others start quickly.
    from goodguess.backups import schedule
    from goodguess.classroom.roster.files import collect

    if together and (split or sections):
        raise BadInput("--together cannot be used with --split or --section.")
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
    with open_account():
        from goodguess.web.classroom import access
        from goodguess.web.classroom.courses.services import courses
        from goodguess.web.classroom.imports.services import import_planning, importing, reading
        from goodguess.web.classroom.imports.services.import_plan import Answers
        from goodguess.web.classroom.imports.services.import_targets import Target

        course = access.find_named(name)
        target = Target(
            courses.checked_name(name),
            split,
            tuple(sections or ()),
            together,
            course.pk if course else None,
        )
        answers = Answers(bring_back=bring_back)
        with home.scratch() as scratch:
            with progress_bar(t("Preparing photos")) as progress:
                roster = reading.read(sources, scratch, choices, course, progress)
            if roster.marks_in and not as_list:
                raise BadInput(
                    "{file} holds attendance. Import its marks with: goodguess class attendance "
                    "NAME FILE. To take it as the class list, add --as-list.",
                    file=roster.marks_in,
                )
            questions = reading_options.warnings(roster)
            if not dry_run and courses.current().exists() and schedule.is_due(starting=True):
                # An import that is refused should store nothing.
                import_planning.plan(target, roster)
                schedule.catch_up(backing_up=True)
            plan = (import_planning.plan if dry_run else importing.apply)(target, roster, answers)
        warnings = [*map(str, roster.warnings + plan.warnings), *questions, *_unanswered(plan)]
        for warning in warnings:
            print(warning, file=sys.stderr)
        classes = list(plan.classes.values())
        if as_json:
            print_json(_document(classes, roster) | {"warnings": warnings})
        else:
            _print_summary(classes, roster, dry_run)


def _unanswered(plan: "Plan") -> list[str]:
    """What the preview would have asked."""
    kept_apart = [
        t(
            "{name} may be {others}. They were kept apart: if they are one person, join them on the student’s page.",  # noqa: E501
            name=_with_number(question.entry),
            others=list(map(_with_number, question.candidates)),
        )
        for question in plan.same_person
    ]
    archived = [
        t(
            "{name} is listed, but stays archived in {course}. To bring them back, add --bring-back.",  # noqa: E501
            name=question.enrolment.student.name,
            course=question.enrolment.course.name,
        )
        for question in plan.bring_back
        if not question.answer
    ]
    return kept_apart + archived


def _with_number(person: "Entry | Student") -> str:
    return f"{person.name} ({person.number})" if person.number else person.name


def _document(plans: list["ClassPlan"], roster: Roster) -> dict[str, object]:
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


def _print_summary(plans: list["ClassPlan"], roster: Roster, dry_run: bool) -> None:
    for listing in (listing for listing in roster.listings if listing.used):
        taken = [
            f"{c.header or c.letter}={c.role}" for c in listing.columns if c.role != Role.IGNORE
        ]
        print(t("Read {file}: {columns}", file=listing.table.label, columns=taken))
        for row in listing.left_out:
            print("  " + t("Left out ({reason}): {text}", reason=row.reason, text=row.text))
    for plan in plans:
        labels = {"added": t("New"), "updated": t("Changed")}
        rows = [
            (t("Moved") if step.moved_from else labels[step.outcome], step.student)
            for step in plan.steps
            if step.outcome in labels
        ]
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
