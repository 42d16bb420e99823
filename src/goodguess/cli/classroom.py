"""`goodguess class`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from goodguess.cli import class_import, class_marks, class_timetable
from goodguess.cli.account import open_account
from goodguess.cli.files import write_whole
from goodguess.cli.output import AsJson, print_json, print_table
from goodguess.text import BadInput, t

app = typer.Typer(
    help=t("Make classes from the school’s files, and look at them."), no_args_is_help=True
)

FORMATS = ("roster", "csv", "xlsx", "moodle", "canvas", "anki", "points")

Name = Annotated[str, typer.Argument(help=t("The class’s name."))]

app.command("import", help=t("Create a class, or update it."))(class_import.import_class)
app.command(help=t("Import marks from a grid, a meeting’s report or a list."))(
    class_marks.attendance
)
app.command(help=t("Set a class’s timetable from a calendar, or list it."))(
    class_timetable.timetable
)
app.command(help=t("List who was late, excused or absent, in all classes."))(class_marks.report)


@app.command("list", help=t("List the classes."))
@open_account()
def list_classes(as_json: AsJson = False) -> None:
    from goodguess.web.classroom.courses.services import courses

    sizes = [(course.name, size) for course, size in courses.with_sizes()]
    if as_json:
        print_json({"classes": [{"name": name, "students": size} for name, size in sizes]})
    elif sizes:
        print_table([t("Class name"), t("Students")], sizes)
    else:
        print(t("There are no classes yet. Make one with: goodguess class import NAME FILE"))


@app.command(help=t("List a class’s students."))
@open_account()
def show(name: Name, as_json: AsJson = False) -> None:
    from goodguess.web.classroom import access
    from goodguess.web.classroom.models import Familiarity, Role

    course = access.course_named(name, Role.ASSISTANT)
    members = [(member, member.student) for member in course.members()]
    Familiarity.load(student for _, student in members)
    if as_json:
        students = [
            {
                "id": student.number or None,
                "name": student.name,
                "photo": bool(student.photo),
                "right": student.familiarity.right,
                "wrong": student.familiarity.wrong,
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
            [
                (
                    s.number,
                    s.name,
                    t("yes") if s.photo else "",
                    s.familiarity.right,
                    s.familiarity.wrong,
                )
                for _, s in members
            ],
        )


@app.command(help=t("Show a class’s marks and scores."))
@open_account()
def register(name: Name, as_json: AsJson = False) -> None:
    from goodguess.web.classroom import access
    from goodguess.web.classroom.exports.services import exports

    document = exports.register_document(access.course_named(name))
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
@open_account()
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
    from goodguess.web.classroom import access
    from goodguess.web.classroom.exports.services import exports

    course = access.course_named(name)
    warnings = exports.find(kind).check(course)
    write_whole(out, exports.build(course, kind, lesson, points))
    for warning in warnings:
        print(warning, file=sys.stderr)
    print(t("Wrote {file}.", file=out))


@app.command(help=t("Let a colleague work in a class."))
@open_account()
def share(
    name: Name,
    email: Annotated[str, typer.Argument(help=t("The colleague’s email."))],
    role: Annotated[str, typer.Option(help=t("A role is teacher or assistant."))],
    section: Annotated[str, typer.Option(help=t("An assistant’s section"))] = "",
) -> None:
    from goodguess.web.classroom import access
    from goodguess.web.classroom.courses.services import sharing
    from goodguess.web.classroom.models import Role

    if role not in ("teacher", "assistant"):
        raise BadInput("A role is teacher or assistant.")
    course = access.course_named(name, Role.OWNER)
    sharing.share(course, email, Role[role.upper()], section)
    print(t("{name} is shared with {email}.", name=course.name, email=email))
