"""Keeping one tab from overwriting another in silence.

A page sends, as the JSON object `shown`, the values that it was showing. Only what the teacher
changed is written. If that has also changed elsewhere, nothing is written, and the answer is
`{"conflict": words, "shown": …}`. Sent again with that `shown`, the change goes through.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeVar

from goodguess.text import BadInput, t
from goodguess.web.classroom.models import Course, Enrolment
from goodguess.web.shared.actions import Answer, Fields

Values = Mapping[str, Any]
Row = TypeVar("Row", Course, Enrolment)


class Edit:
    """`changes` is what to write, unless `clashes` names any field."""

    def __init__(self, fields: Fields, stored: Values, typed: Values) -> None:
        self.stored, self.shown = stored, dict(stored)
        for name, value in _shown(fields).items():
            if name in stored and isinstance(value, type(stored[name])):
                self.shown[name] = value
        self.changes = {name: value for name, value in typed.items() if value != self.shown[name]}
        self.clashes = [
            name
            for name, value in self.changes.items()
            if stored[name] not in (self.shown[name], value)
        ]

    def conflict(self, words: str) -> Answer:
        seen = self.shown | {name: self.stored[name] for name in self.clashes}
        return {"conflict": words, "shown": json.dumps(seen)}

    def conflict_in(self, labels: Mapping[str, str]) -> Answer:
        now = [_stated(labels[name], self.stored[name]) for name in self.clashes]
        return self.conflict(
            t("Changed elsewhere meanwhile: {values}. Save again to keep yours.", values=now)
        )


def still_there(model: type[Row], pk: int) -> Row:
    if row := model.objects.filter(pk=pk).first():
        return row
    raise BadInput("That has been deleted in another tab. Look in Recently deleted.")


def _shown(fields: Fields) -> Values:
    with suppress(ValueError, RecursionError):
        if isinstance(shown := json.loads(fields.text("shown") or "{}"), dict):
            return shown
    raise BadInput("The request could not be read. Reload the page and try again.")


def _stated(label: str, value: object) -> str:
    if not value:
        return t("{label} is now empty", label=label)
    return t("{label} is now “{value}”", label=label, value=value)
