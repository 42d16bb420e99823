"""Imports from the page, between the drop and the teacher's yes."""

import re
import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from django.core.files.base import File
from django.utils import timezone

from goodguess import home, workers
from goodguess.classroom import names
from goodguess.classroom.roster import limits
from goodguess.classroom.roster.files import collect
from goodguess.classroom.roster.types import Choices, Roster, Source
from goodguess.text import BadInput, Message, t
from goodguess.web.classroom import access
from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.imports.services import (
    draft_json,
    draft_store,
    import_planning,
    importing,
    reading,
)
from goodguess.web.classroom.imports.services.import_plan import Answers, Plan
from goodguess.web.classroom.imports.services.import_targets import Target
from goodguess.web.classroom.imports.services.uploads import pasted_source, uploaded_sources
from goodguess.web.classroom.models import Course
from goodguess.web.shared.db import writing

PROGRESS_SECONDS = 0.3
_ENDS_AS_A_LIST = re.compile(r"(?i)(?:[ -]+(?:class list|roster)| ?(?:学生)?(?:名单|花名册))$")


@dataclass
class Setup:
    """What the teacher has given and chosen."""

    target: Target
    pasted: str
    files: list[tuple[str, str]] = field(default_factory=list)  # Names, with their digests.
    size: int = 0  # Of the files as they came.
    warnings: list[Message] = field(default_factory=list)  # From unpacking them.
    answers: Answers = field(default_factory=Answers)


TYPES = draft_json.ROSTER_TYPES | {kind.__name__: kind for kind in (Setup, Target, Answers)}


class Draft:
    """An open draft. Raises `BadInput` if the token is not that of one."""

    def __init__(self, token: str) -> None:
        self.token, self._store = token, draft_store.Store(token)
        row = self._store.row.select_related("course").defer("reading").first()
        if not row or (row.course and row.course.deletion_id):
            raise draft_store.closed()
        # The class to update, or None for a new one.
        self.course = access.course(row.course.pk) if row.course else None
        self.setup: Setup = draft_json.loads(self._store.decrypt(row.setup), TYPES)
        if self.course:
            self.setup.target = replace(
                self.setup.target, name=self.course.name, course=self.course.pk
            )

    @property
    def choices(self) -> Choices:
        return self._reading[0]

    @property
    def roster(self) -> Roster | None:
        return self._reading[1]

    def add_files(self, uploads: Iterable[tuple[str, "File[bytes]"]]) -> None:
        """Zips are unpacked and photos made small first, so that little has to be stored."""
        with home.scratch() as scratch:
            sources = uploaded_sources(uploads, scratch)
            size = sum(source.path.stat().st_size for source in sources)
            self._check_limits(len(sources), size)
            sources, warnings = reading.shrink(sources, scratch, self._progress())
            size = max(size, sum(source.path.stat().st_size for source in sources))
            self._check_limits(len(sources), size)
            digests = self._store.put(source.path for source in sources)
        with writing():
            self._store.update(done=0, total=0)  # This locks the row against another upload.
            self.setup = Draft(self.token).setup
            self.setup.files += zip((source.name for source in sources), digests, strict=True)
            self.setup.size += size
            self.setup.warnings += warnings
            self._save_setup(reading=None)

    def choose(self, target: Target, answers: Answers) -> None:
        self.setup.target = replace(target, course=self.course.pk if self.course else None)
        self.setup.answers = answers
        self._save_setup()

    def sources(self, scratch: Path) -> list[Source]:
        return pasted_source(self.setup.pasted, scratch) + [
            Source(name, self._store.fetch(digest, scratch / str(number)))
            for number, (name, digest) in enumerate(self.setup.files)
        ]

    def read(self, choices: Choices) -> Roster:
        if self.roster and choices == self.choices:
            return self.roster
        with home.scratch() as scratch:
            sources = self.sources(scratch)
            roster = reading.read(sources, scratch, choices, self.course, self._progress())
            self._store.put(importing.photo_files(roster))
        roster.warnings[:0] = self.setup.warnings
        for listing in roster.listings:
            listing.table = replace(listing.table, rows=[], pictures={})
        self._reading = choices, roster
        self._store.update(reading=self._store.encrypt(draft_json.dumps(self._reading)))
        if not self.setup.target.name:
            self.choose(Target(courses.free_name(_suggested_name(roster))), self.setup.answers)
        return roster

    def plan(self) -> Plan:
        if not self.roster:
            raise draft_store.closed()
        return import_planning.plan(self.setup.target, self.roster, self.setup.answers)

    def apply(self, seen: str) -> Plan:
        """`seen` is the version of the plan that the preview showed."""
        target = self.setup.target
        if not (self.course or target.split):
            courses.unused_name(target.name)
        with home.scratch() as scratch:
            if not (roster := self._load_reading(scratch)[1]):
                raise draft_store.closed()
            for file in importing.photo_files(roster):
                self._store.fetch(file.stem, file)
            # Closing it in the same transaction keeps a second click from importing it again.
            plan = importing.apply(target, roster, self.setup.answers, seen, also=self._close)
        draft_store.delete_closed()
        return plan

    def discard(self) -> None:
        self._close()
        draft_store.delete_closed()

    @cached_property
    def _reading(self) -> tuple[Choices, Roster | None]:
        return self._load_reading(Path())

    def _load_reading(self, folder: Path) -> tuple[Choices, Roster | None]:
        if not (stored := self._store.row.values_list("reading", flat=True).first()):
            return Choices(), None
        choices, roster = draft_json.loads(self._store.decrypt(stored), TYPES, folder)
        return choices, roster

    def _save_setup(self, **also: object) -> None:
        self._store.update(setup=self._store.encrypt(draft_json.dumps(self.setup)), **also)

    def _close(self) -> None:
        self._store.update(expires=timezone.now())

    def _check_limits(self, files: int, size: int) -> None:
        if len(self.setup.files) + files > limits.FILES:
            raise collect.too_many_files()
        if self.setup.size + size > limits.TOTAL_BYTES:
            raise limits.too_large(t("The import"), limits.TOTAL_BYTES)

    def _progress(self) -> workers.Progress:
        noted = time.monotonic()

        def note(done: int, total: int) -> None:
            nonlocal noted
            if total and time.monotonic() - noted > PROGRESS_SECONDS:
                self._store.update(done=done, total=total)
                noted = time.monotonic()

        return note


def begin(course: Course | None, name: str, pasted: str) -> Draft:
    if course:
        courses.check_current(course)
    name = course.name if course else name.strip() and courses.unused_name(name)
    draft_store.delete_closed()
    token = secrets.token_hex(16)
    draft_store.Store(token).create(course, draft_json.dumps(Setup(Target(name), pasted)))
    return Draft(token)


def find(token: str) -> Draft | None:
    try:
        return Draft(token)
    except BadInput:
        return None


def progress(token: str) -> tuple[int, int]:
    return draft_store.Store(token).row.values_list("done", "total").first() or (0, 0)


def photo(token: str, digest: str) -> bytes:
    """Empty if the draft has no such photo."""
    content = b"".join(draft_store.Store(token).pieces(digest))
    return content if content.startswith(b"\xff\xd8") else b""


def _suggested_name(roster: Roster) -> str:
    """The dropped folder's name, else the list's, without a last word such as "roster"."""
    source = next((x.table.source for x in roster.listings if x.used), "")
    path = PurePosixPath(source or next((e.picture.name for e in roster.entries if e.picture), ""))
    name = (
        PurePosixPath(path.parts[0]).stem if len(path.parts) > 1 or (source and path.suffix) else ""
    )
    name = names.tidy(name.replace("_", " "))
    return (_ENDS_AS_A_LIST.sub("", name) or name)[:80] or t("My class")
