"""Merging a form of several fields with what another tab has stored meanwhile.

The form's `seen` (see `web/shared/conflicts.py`) is a JSON object of the values that it showed.
Only what the teacher changed is written, so there is a conflict only where both changed one field.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from goodguess.text import BadInput, Message, t
from goodguess.web.shared.conflicts import Conflict

Values = Mapping[str, Any]


class Edit:
    """`changes` is what to write, unless `clashes` names any field."""

    def __init__(self, seen: str, stored: Values, typed: Values) -> None:
        self.stored, self.shown = stored, dict(stored)
        for name, value in _shown(seen).items():
            if name in stored and isinstance(value, type(stored[name])):
                self.shown[name] = value
        self.changes = {name: value for name, value in typed.items() if value != self.shown[name]}
        self.clashes = [
            name
            for name, value in self.changes.items()
            if stored[name] not in (self.shown[name], value)
        ]

    def check(self, labels: Mapping[str, str]) -> None:
        if self.clashes:
            now = [_stated(labels[name], self.stored[name]) for name in self.clashes]
            words = Message(
                "Changed elsewhere meanwhile: {values}. Save again to keep yours.", values=now
            )
            seen = self.shown | {name: self.stored[name] for name in self.clashes}
            raise Conflict(words, json.dumps(seen))


def _shown(seen: str) -> Values:
    with suppress(ValueError, RecursionError):
        if isinstance(shown := json.loads(seen or "{}"), dict):
            return shown
    raise BadInput("The request could not be read. Reload the page and try again.")


def _stated(label: str, value: object) -> str:
    if not value:
        return t("{label} is now empty", label=label)
    return t("{label} is now “{value}”", label=label, value=value)
