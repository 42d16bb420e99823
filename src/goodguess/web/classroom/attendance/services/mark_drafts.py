"""An import of marks between the drop and the teacher's yes, kept as a class list's draft is."""

import secrets
from dataclasses import dataclass

from django.utils import timezone

from goodguess.classroom.attendance import dates, types
from goodguess.classroom.attendance.types import Choices, Sheet
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.services import mark_imports
from goodguess.web.classroom.attendance.services.mark_plans import Plan
from goodguess.web.classroom.imports.services import draft_json, draft_store
from goodguess.web.classroom.models import Course
from goodguess.web.shared.db import writing


@dataclass
class Setup:
    sheets: list[Sheet]
    choices: Choices
    as_list: str = ""  # The token of a class list's draft, if the files were dropped there.


TYPES = {
    kind.__name__: kind
    for kind in (Setup, Sheet, Choices, types.Person, types.Session, types.Spelled, types.Visit)
}


class Draft:
    """An open draft. Raises `BadInput` if the token is not that of one."""

    def __init__(self, token: str) -> None:
        self.token, self._store = token, _store(token)
        if not (row := self._store.row.first()) or not row.course_id:
            raise draft_store.closed()
        self.course = access.course(row.course_id)
        self.setup: Setup = draft_json.loads(self._store.decrypt(row.setup), TYPES)

    def choose(self, choices: Choices) -> None:
        self.setup.choices = choices
        self._store.update(setup=self._store.encrypt(draft_json.dumps(self.setup)))

    def apply(self, seen: str) -> Plan:
        with writing():
            self._store.update(expires=timezone.now())
            plan = mark_imports.apply(self.course, self.setup.sheets, self.setup.choices, seen)
        draft_store.delete_closed()
        return plan

    def discard(self) -> None:
        self._store.update(expires=timezone.now())
        draft_store.delete_closed()


def begin(course: Course, sheets: list[Sheet], as_list: str = "") -> str:
    """Gives the draft's token."""
    draft_store.delete_closed()
    token = secrets.token_hex(16)
    # A list with no date, in it or in its name, is likely to be today's. The preview shows that.
    today = timezone.localdate().isoformat()
    undated = any(
        not x.when and not dates.in_name(sheet.file) for sheet in sheets for x in sheet.sessions
    )
    setup = Setup(sheets, Choices(day=today if undated else ""), as_list)
    _store(token).create(course, draft_json.dumps(setup))
    return token


def _store(token: str) -> draft_store.Store:
    """Under another key than a class list's draft, so that neither is opened as the other."""
    return draft_store.Store(f"marks {token}")
