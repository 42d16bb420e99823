"""Form fields that read JSON as well as a posted form, and name themselves in their errors."""

from typing import Any, Self

from django import forms
from django.core.exceptions import ValidationError

from goodguess.text import Message, t

# The largest that JavaScript holds exactly.
LARGEST_INTEGER = 2**53


class Shared(forms.Field):
    """Django copies every field for each form, in case the form changes it. Ours never do, and the
    copies took a twentieth of a mark's time."""

    def __deepcopy__(self, memo: object) -> Self:
        return self


class _Named(Shared):
    """`title` is what an error calls the field. By default that is its name in the form."""

    def __init__(self, title: Message | None = None, *, required: bool = True) -> None:
        super().__init__(required=required)
        self.title: Message | str | None = title

    def get_bound_field(self, form: forms.BaseForm, field_name: str) -> forms.BoundField:
        self.title = self.title or field_name
        return super().get_bound_field(form, field_name)


class WholeNumber(_Named, forms.IntegerField):
    def clean(self, value: Any) -> int | None:
        try:
            # Python would read "1_0" as ten.
            number: int | None = super().clean("?" if "_" in str(value) else value)
        except ValidationError:
            raise ValidationError(t("{label} must be a whole number.", label=self.title)) from None
        if number and abs(number) > LARGEST_INTEGER:
            raise ValidationError(t("{label} is too large.", label=self.title))
        return number


class Text(_Named):
    """Exactly as it was typed, and "" if it was not sent."""

    def clean(self, value: Any) -> str:
        if not isinstance(value, str | None):
            raise ValidationError(t("{label} must be text.", label=self.title))
        # JSON can carry half of a surrogate pair, and PostgreSQL stores neither that nor NUL.
        return (value or "").replace("\0", "").encode(errors="replace").decode()


class OneOf(Shared, forms.ChoiceField):
    def __init__(self, values: list[str], error: Message) -> None:
        super().__init__(choices=[(value, value) for value in values], required="" not in values)
        self.error = error

    def clean(self, value: Any) -> str:
        try:
            return str(super().clean(value))
        except ValidationError:
            raise ValidationError(str(self.error)) from None


class ListOf(_Named):
    """A JSON list of objects, each cleaned by `form`."""

    def __init__(self, form: type[forms.Form]) -> None:
        super().__init__()
        self.form = form

    def clean(self, value: Any) -> list[dict[str, Any]]:
        items = [] if value is None else value
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            raise ValidationError(t("{label} must be a list.", label=self.title))
        bound = [self.form(item) for item in items]
        for form in bound:
            for errors in form.errors.values():
                raise ValidationError(str(errors[0]))
        return [form.cleaned_data for form in bound]


class Flag(Shared):
    """A tick box, or true in JSON. False if it was not sent."""

    def clean(self, value: Any) -> bool:
        return value in (True, "on", "true", "1")


class OptionalFlag(Flag):
    """None if it was not sent."""

    def clean(self, value: Any) -> Any:
        return None if value in (None, "") else super().clean(value)
