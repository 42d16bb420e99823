"""Form fields that several features use."""

from datetime import date
from typing import Any

from django import forms

from goodguess.text import t
from goodguess.web.shared.fields import Text, WholeNumber

# Earlier than this is a slip, such as a year typed with two digits.
EARLIEST_YEAR = 2000


class Day(forms.DateField):
    input_formats = ["%Y-%m-%d"]

    def clean(self, value: Any) -> date | None:
        try:
            day: date | None = super().clean(value and str(value))
            if not day or day.year >= EARLIEST_YEAR:
                return day
        except forms.ValidationError:
            pass
        raise forms.ValidationError(
            t("Give a whole date, in {year} or later.", year=str(EARLIEST_YEAR))
        )


class SeenForm(forms.Form):
    """`seen` stands for what the page showed: see `web/shared/conflicts.py`."""

    seen = Text()


class AfterForm(forms.Form):
    """`after` is the key of the newest lesson or call that the page showed."""

    after = WholeNumber(required=False)
