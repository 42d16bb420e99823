"""`goodguess class attendance` and `goodguess class report`."""

import sys
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from goodguess import home
from goodguess.cli import reading_options
from goodguess.cli.account import open_account
from goodguess.cli.class_import import DryRun, Name
from goodguess.cli.output import AsJson, print_json
from goodguess.text import BadInput, t

if TYPE_CHECKING:
    from goodguess.web.classroom.attendance.services.mark_plans import Plan
    from goodguess.web.classroom.models import Course

Files = Annotated[list[Path], typer.Argument(help=t("Grids, reports of meetings, or lists."))]
Day = Annotated[
    str, typer.Option("--date", metavar="DATE", help=t("The day of a list that has none."))
]
Order = Annotated[
    str,
    typer.Option("--dates", metavar="dmy|mdy", help=t("Whether the day or the month comes first.")),
]
Rest = Annotated[
    str,
    typer.Option(metavar="absent|present", help=t("The mark for those whom a lesson leaves out.")),
]
Signs = Annotated[
    list[str] | None, typer.Option("--sign", metavar="SIGN=STATUS", help=t("What a sign means."))
]
People = Annotated[
    list[str] | None,
    typer.Option("--who", metavar="NAME=STUDENT", help=t("Who a name in the file is.")),
]
Minutes = Annotated[int | None, typer.Option(min=0, help=t("Fewest minutes that count"))]
Turn = Annotated[int, typer.Option("--lesson", min=0, help=t("Which lesson of that day"))]
Overwrite = Annotated[
    bool, typer.Option("--overwrite", help=t("Replace marks made by hand with the file’s"))
]


def attendance(
    name: Name,
    files: Files,
    day: Day = "",
    order: Order = "",
    rest: Rest = "",
    told: Signs = None,
    people: People = None,
    minutes: Minutes = None,
    turn: Turn = 0,
    overwrite: Overwrite = False,
    encoding: reading_options.Encoding = "",
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    from goodguess.classroom.attendance import signs
    from goodguess.classroom.attendance.types import Choices
    from goodguess.classroom.roster.files import collect

    if order not in ("", "dmy", "mdy") or rest not in ("", "absent", "present"):
        raise BadInput("--dates takes dmy or mdy, and --rest takes absent or present.")
    choices = Choices(day and str(_day(day)), order, rest[:1].upper())
    choices.minutes, choices.turn, choices.overwrite = minutes, turn, overwrite
    sources = collect.sources(files)
    with open_account():
        from goodguess.web.classroom import access
        from goodguess.web.classroom.attendance.services import mark_imports, mark_plans
        from goodguess.web.classroom.imports.services import reading

        course = access.course_named(name)
        if day:
            mark_plans.check_day(_day(day))
        with home.scratch() as scratch:
            sheets = reading.marks(sources, scratch, encoding)
        choices.signs = {signs.key(sign): _status(course, word) for sign, word in _pairs(told)}
        plan = mark_plans.make(course, sheets, choices)
        if people:
            choices.people = _answers(course, plan, _pairs(people))
            plan = mark_plans.make(course, sheets, choices)
        if problem := plan.settled.problem:
            raise BadInput("{problem} Say with {option}.", problem=problem, option=_cure(plan))
        if not dry_run:
            plan = mark_imports.apply(course, sheets, choices)
        _print(plan, as_json)
    if dry_run and not as_json:
        print(t("Nothing was stored."))


def _pairs(texts: list[str] | None) -> list[tuple[str, str]]:
    if bad := [text for text in texts or () if "=" not in text]:
        raise BadInput("“{text}” needs an equals sign, as in x=present.", text=bad[0])
    return [text.rpartition("=")[::2] for text in texts or ()]


def _status(course: "Course", word: str) -> str:
    from goodguess.classroom.attendance import signs

    if status := signs.meanings([word], {}, course.statuses)[word]:
        return status
    raise BadInput("A mark is present, late, excused, absent or not checked.")


def _answers(course: "Course", plan: "Plan", pairs: list[tuple[str, str]]) -> dict[str, int | None]:
    from goodguess.classroom import names
    from goodguess.classroom.attendance.matching import Matcher
    from goodguess.classroom.attendance.types import Person
    from goodguess.web.classroom.attendance.services import mark_plans

    matcher, found = Matcher(mark_plans.members(course)[0]), dict[str, int | None]()
    for label, student in pairs:
        (answer,) = matcher.match([Person(student, (student,), (student,))]) if student else [0]
        if answer is None:
            raise BadInput("No single student of this class is {name}.", name=student)
        for key, stranger in plan.settled.strangers.items():
            if names.key(stranger.person.label) == names.key(label):
                found[key] = answer
    return found


def _cure(plan: "Plan") -> str:
    """The option that settles the plan's problem."""
    return {"day": "--date", "order": "--dates dmy|mdy", "signs": "--sign SIGN=STATUS"}[
        plan.settled.lacking
    ]


def _print(plan: "Plan", as_json: bool) -> None:
    warnings, unmatched = list(map(str, plan.warnings)), plan.unmatched()
    for warning in warnings:
        print(warning, file=sys.stderr)
    if as_json:
        print_json(plan.counts() | {"unmatched": unmatched, "warnings": warnings})
        return
    print(t("Lessons added or changed: {lessons}. Marks: {marks}.", **plan.counts()))
    if unmatched:
        print(t("Not matched: {names}. Say who they are with --who.", names=unmatched))


@open_account()
def report(
    first: Annotated[str, typer.Option("--from", metavar="DATE", help=t("First day"))],
    last: Annotated[str, typer.Option("--to", metavar="DATE", help=t("Last day"))],
    as_json: AsJson = False,
) -> None:
    from goodguess.web.classroom.attendance.services import report

    days = _day(first), _day(last)
    absences = report.between(*days)
    if not as_json:
        print(report.as_text(absences, *days))
        return
    rows = [
        {
            "class": each.course.name,
            "date": each.date.isoformat(),
            "id": each.number or None,
            "name": each.name if each.number else each.label,
            "status": each.status[0],
        }
        | ({"status_name": each.status[2:]} if each.status[2:] else {})
        for each in absences
    ]
    print_json({"absences": rows})


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise BadInput("{text} is not a date. Write it as 2026-09-07.", text=text) from None
