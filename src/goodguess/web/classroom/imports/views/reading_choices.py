"""The part of the preview where the teacher answers the reader's question, or overrules it."""

from dataclasses import asdict
from pathlib import PurePosixPath

from django import forms

from goodguess.classroom.roster.types import Choices, Role, Roster
from goodguess.encoding import ENCODINGS
from goodguess.text import Message
from goodguess.web.shared.actions import Fields
from goodguess.web.shared.fields import Flag, ListOf, OneOf, OptionalFlag, Text, WholeNumber

ROLES = {
    Role.IGNORE: Message("Not kept"),
    Role.NAME: Message("Whole name"),
    Role.FIRST: Message("First name"),
    Role.LAST: Message("Last name"),
    Role.PATRONYMIC: Message("Patronymic"),
    Role.PREFERRED: Message("Preferred name"),
    Role.ID: Message("Student number"),
    Role.EMAIL: Message("Email"),
    Role.SECTION: Message("Section"),
    Role.TEAM: Message("Team"),
    Role.PHOTO: Message("Photo"),
    Role.OTHER_ID: Message("Other identifier"),
    Role.NATIONAL_ID: Message("National ID, not kept"),
    Role.LINE: Message("Row or seat number"),
    Role.KIND: Message("Student or teacher"),
    Role.STATUS: Message("Enrolled or dropped"),
}
LEFT_OUT_SHOWN = 200


class SheetForm(forms.Form):
    table = Text()


class ColumnForm(SheetForm):
    letter = Text()
    role = OneOf([*Role], Message("The request could not be read. Reload the page and try again."))


class PersonForm(forms.Form):
    name = Text()
    yes = Flag()


class ChoicesForm(forms.Form):
    encoding = Text()
    sheets = ListOf(SheetForm)
    columns = ListOf(ColumnForm)
    photos_from = WholeNumber(required=False)
    is_student = ListOf(PersonForm)
    is_one_student = ListOf(PersonForm)
    hidden_rows = OptionalFlag()


def context(roster: Roster, choices: Choices) -> dict[str, object]:
    """For preview_question.html and preview_choices.html. Questions are asked one at a time."""
    listings = [listing for listing in roster.listings if listing.columns]
    left_out = [row for listing in listings if listing.used for row in listing.left_out]
    question = next(iter(roster.questions), None)
    answers = [asdict(answer.choices) for answer in question.answers] if question else []
    return {
        "reader_question": question,
        "later_questions": len(roster.questions[1:]),
        "numbered": choices.photos_from is not None
        or any(PurePosixPath(stray.name).stem.isdecimal() for stray in roster.strays),
        "listings": listings,
        "left_out": left_out[:LEFT_OUT_SHOWN],
        "left_out_count": len(left_out),
        "roles": ROLES,
        "encodings": ENCODINGS,
        "encoding": next((x.table.encoding for x in listings if x.table.encoding), ""),
        "chosen": choices,
        "choices": asdict(choices) | {"answers": answers},
    }


def parse(fields: Fields) -> Choices:
    """What preview.js sent."""
    sent = fields.cleaned_by(ChoicesForm)
    columns: dict[str, dict[str, Role]] = {}
    for column in sent["columns"]:
        columns.setdefault(column["table"], {})[column["letter"]] = Role(column["role"])
    return Choices(
        encoding=sent["encoding"],
        sheets=tuple(sheet["table"] for sheet in sent["sheets"]),
        columns=columns,
        photos_from=sent["photos_from"],
        is_student={each["name"]: each["yes"] for each in sent["is_student"]},
        is_one_student={each["name"]: each["yes"] for each in sent["is_one_student"]},
        hidden_rows=sent["hidden_rows"],
    )
