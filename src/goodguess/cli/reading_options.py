"""The options of `class import` that say how a list is read, and answer the reader's questions."""

from typing import Annotated

import typer

from goodguess.classroom.roster.types import Choices, Question, Role, Roster
from goodguess.text import BadInput, t

Encoding = Annotated[str, typer.Option(help=t("The encoding of text lists, such as gbk."))]
Sheets = Annotated[
    list[str] | None, typer.Option("--sheet", help=t("A sheet to read, by name or from 1."))
]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        metavar="COLUMN=ROLE",
        help=t("What a column holds, by its letter or header. Roles: {roles}.", roles=list(Role)),
    ),
]
PhotosFrom = Annotated[
    int | None, typer.Option(min=0, max=1, help=t("Whether numbered photos count from 0 or 1."))
]
Keep = Annotated[list[str] | None, typer.Option(metavar="NAME", help=t("A row that is a student."))]
Skip = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help=t("A row that is not a student."))
]
Same = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help=t("A repeated name that is one student."))
]
Different = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help=t("A repeated name that is different students.")),
]
HiddenRows = Annotated[
    bool | None,
    typer.Option("--hidden-rows/--no-hidden-rows", help=t("Whether hidden rows are read.")),
]


def roles(settings: list[str]) -> dict[str, Role]:
    found = {}
    for setting in settings:
        column, _, role = setting.rpartition("=")
        if not column or role not in set(Role):
            raise BadInput(
                "--column takes a column and a role, as in B=name, not {given}. Roles: {roles}.",
                given=setting,
                roles=list(Role),
            )
        found[column] = Role(role)
    return found


def by_name(yes: list[str] | None, no: list[str] | None) -> dict[str, bool]:
    return dict.fromkeys(yes or (), True) | dict.fromkeys(no or (), False)


def warnings(roster: Roster) -> list[str]:
    """The reader's questions as warnings. One that must be answered refuses the import."""
    for question in roster.questions:
        if question.required:
            raise BadInput("{cause}", cause=_worded(question))
    return list(map(_worded, roster.questions))


def _worded(question: Question) -> str:
    options = [f"{_options(answer.choices)} ({answer.label})" for answer in question.answers]
    asked = t(
        "{file}: {question} Answer with one of: {options}.",
        file=question.file,
        question=question.text,
        options=options,
    )
    assumed = t("If you do not answer, “{answer}” is assumed.", answer=question.answers[0].label)
    return asked if question.required else f"{asked} {assumed}"


def _options(choices: Choices) -> str:
    """The command line that makes these choices. Double quotes work in every system's shell."""
    columns = {name: role for table in choices.columns.values() for name, role in table.items()}
    found = [f'--column "{name}={role}"' for name, role in columns.items()]
    found += [f'--{"keep" if yes else "skip"} "{n}"' for n, yes in choices.is_student.items()]
    found += [
        f'--{"same" if yes else "different"} "{n}"' for n, yes in choices.is_one_student.items()
    ]
    if choices.hidden_rows is not None:
        found.append("--hidden-rows" if choices.hidden_rows else "--no-hidden-rows")
    if choices.encoding:
        found.append(f"--encoding {choices.encoding}")
    return " ".join(found)
