"""What the roll and the register send."""

import re
from typing import Any

from django import forms

from goodguess.classroom.attendance import statuses
from goodguess.text import Message, t
from goodguess.web.classroom.forms import AfterForm, Day, SeenForm
from goodguess.web.shared.fields import Flag, ListOf, OneOf, Shared, Text, WholeNumber

MOST_PERIODS = 50
UNREAD = Message("The request could not be read. Reload the page and try again.")


class Key(Shared):
    """A name that the page made up for a mark or a step."""

    def clean(self, value: Any) -> str:
        if (value or self.required) and not re.fullmatch(r"[A-Za-z0-9]{1,64}", str(value or "")):
            words = t("The request could not be read. Reload the page and try again.")
            raise forms.ValidationError(words)
        return str(value or "")


class Letter(Shared):
    """A status, with the class's own name for it if it has one."""

    def clean(self, value: Any) -> str | None:
        if (value or self.required) and not (isinstance(value, str) and statuses.is_code(value)):
            raise forms.ValidationError(
                t("A mark is present, late, excused, absent or not checked.")
            )
        return value or None


class StartForm(AfterForm):
    share = Text()


class PressForm(forms.Form):
    key = Key()
    id = WholeNumber()
    status = Letter()
    at = WholeNumber()
    ifUnmarked = Flag()
    was = Letter(required=False)
    step = Key(required=False)
    undo = Flag()


class HeardForm(forms.Form):
    """The newest mark and the version of the roll that a page has heard of."""

    since = WholeNumber(required=False)
    version = WholeNumber(required=False)


class MarksForm(HeardForm):
    marks = ListOf(PressForm)
    started = Text()


class ReturnForm(forms.Form):
    back_to = Text()


class CorrectionForm(forms.Form):
    lesson = WholeNumber()
    status = Letter()
    annotate = Flag()
    note = Text()
    # What the page showed, and the keys that tell a resent correction and an undo.
    key = Key(required=False)
    was = Letter(required=False)
    wasNote = Text()
    started = Text()
    step = Key(required=False)
    undo = Flag()


class LessonDateForm(AfterForm, SeenForm):
    date = Day()


class PointsForm(SeenForm):
    P, L, E, A = Text(), Text(), Text(), Text()
    free = WholeNumber(Message("Free absences"), required=False)


class OwnStatusForm(forms.Form):
    name = Text()
    status = Letter()


class LeaveForm(forms.Form):
    student = WholeNumber(Message("Student’s name"))
    first = Day()
    last = Day(required=False)
    status = Letter()


class RemoveLeaveForm(forms.Form):
    leave = WholeNumber()


class PastedForm(forms.Form):
    text = Text()


class SignForm(forms.Form):
    sign = Text()
    status = Letter(required=False)


class WhoForm(forms.Form):
    key = Key()
    student = WholeNumber(required=False)


class MarkChoicesForm(forms.Form):
    day = Day(required=False)
    order = OneOf(["", "dmy", "mdy"], UNREAD)
    rest = OneOf(["", "A", "P"], UNREAD)
    signs = ListOf(SignForm)
    people = ListOf(WhoForm)
    minutes = WholeNumber(Message("Fewest minutes that count"), required=False)
    turn = WholeNumber(required=False)
    overwrite = Flag()


class UndoImportForm(forms.Form):
    done = WholeNumber()


class ReportForm(forms.Form):
    first = Day(required=False)
    last = Day(required=False)


class PeriodsForm(SeenForm):
    """Gives `periods`, each as (joined, left, key). An empty row is no period, except the first,
    which then runs from the start of the class."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        for row in range(MOST_PERIODS):
            self.fields[f"joined-{row}"] = Day(required=False)
            self.fields[f"left-{row}"] = Day(required=False)
            self.fields[f"period-{row}"] = WholeNumber(required=False)

    def clean(self) -> dict[str, Any]:
        first, *rest = (
            [self.cleaned_data.get(f"{name}-{row}") for name in ("joined", "left", "period")]
            for row in range(MOST_PERIODS)
        )
        return self.cleaned_data | {"periods": [first, *(row for row in rest if any(row[:2]))]}
