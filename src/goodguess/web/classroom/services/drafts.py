"""Imports from the page, between the drop and the teacher's yes. None outlives the server."""

import secrets
import shutil
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from django.core.files.base import ContentFile, File
from django.core.files.move import file_move_safe
from django.core.files.uploadedfile import TemporaryUploadedFile

from goodguess import home
from goodguess.classroom import names
from goodguess.classroom.roster import limits
from goodguess.classroom.roster.files import collect
from goodguess.classroom.roster.types import Choices, Roster, Source
from goodguess.text import BadInput, t
from goodguess.web.classroom.models import Course
from goodguess.web.classroom.services import courses, importing, reading

KEPT_SECONDS = 6 * 60 * 60
SCRATCH = "goodguess-import-"


@dataclass
class Draft:
    target: importing.Target
    course_id: int | None  # The class to update, or None for a new one.
    pasted: str = ""
    token: str = field(default_factory=lambda: secrets.token_hex(12))
    started: float = field(default_factory=time.monotonic)
    sources: list[Source] = field(default_factory=list)
    size: int = 0
    choices: Choices = field(default_factory=Choices)
    roster: Roster | None = None
    progress: tuple[int, int] = (0, 0)
    busy: threading.Lock = field(default_factory=threading.Lock)

    @property
    def folder(self) -> Path:
        return home.drafts() / self.token

    @property
    def has_files(self) -> bool:
        return len(self.sources) > bool(self.pasted.strip())

    @property
    def course(self) -> Course | None:
        return Course.objects.filter(pk=self.course_id or 0).first()


_drafts: dict[str, Draft] = {}


def begin(course: Course | None, name: str, pasted: str) -> Draft:
    name = course.name if course else name.strip() and courses.unused_name(name)
    draft = Draft(importing.Target(name), course.pk if course else None, pasted)
    _drafts[draft.token] = draft
    _sweep()
    draft.folder.mkdir(mode=home.FOLDER_MODE, parents=True)
    if pasted.strip():
        add_file(draft, t("The pasted text"), ContentFile(pasted.encode()))
    return draft


def find(token: str) -> Draft | None:
    return _drafts.get(token)


def add_file(draft: Draft, name: str, upload: "File[bytes]") -> None:
    """The name is only a label: the file is kept under a number."""
    if collect.is_litter(name):
        return
    with draft.busy:
        if len(draft.sources) >= limits.FILES:
            raise collect.too_many_files()
        source = Source(collect.shown(name)[-1000:], draft.folder / str(len(draft.sources)))
        if isinstance(upload, TemporaryUploadedFile):  # It is on a disk already.
            file_move_safe(upload.temporary_file_path(), str(source.path), allow_overwrite=True)
        else:
            source.path.write_bytes(upload.read())
        draft.size += source.path.stat().st_size
        if draft.size > limits.TOTAL_BYTES:
            raise limits.too_large(t("The import"), limits.TOTAL_BYTES)
        draft.sources.append(source)


def read(draft: Draft, choices: Choices) -> Roster:
    def note(done: int, total: int) -> None:
        draft.progress = done, total

    with draft.busy:
        draft.progress = 0, 0
        draft.roster = reading.read(draft.sources, draft.folder, choices, draft.course, note)
        draft.choices = choices
    if not draft.target.name:
        draft.target = importing.Target(courses.free_name(_suggested_name(draft.roster)))
    return draft.roster


def apply(draft: Draft) -> list[importing.Plan]:
    with draft.busy:
        if not draft.roster or not find(draft.token):
            raise BadInput("This import is no longer open. Drop the files again.")
        if not (draft.course_id or draft.target.split):
            courses.unused_name(draft.target.name)
        plans = importing.apply(draft.target, draft.roster)
        discard(draft)
    return plans


def discard(draft: Draft) -> None:
    _drafts.pop(draft.token, None)
    shutil.rmtree(draft.folder, ignore_errors=True)


def scratch() -> tempfile.TemporaryDirectory[str]:
    """A folder for an import by command. Those of commands that were killed long ago go first."""
    for folder in Path(tempfile.gettempdir()).glob(f"{SCRATCH}*"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > KEPT_SECONDS:
                shutil.rmtree(folder)
    return tempfile.TemporaryDirectory(prefix=SCRATCH)


def _sweep() -> None:
    """Abandoned files may hold grades and birthdays, so they are not left lying about."""
    for folder in home.drafts().glob("*"):
        draft = find(folder.name)
        if not draft or time.monotonic() - draft.started > KEPT_SECONDS:
            _drafts.pop(folder.name, None)
            shutil.rmtree(folder, ignore_errors=True)


def _suggested_name(roster: Roster) -> str:
    """The dropped folder's name, else the list's."""
    source = next((x.table.source for x in roster.listings if x.used), "")
    path = PurePosixPath(source or next((e.picture.name for e in roster.entries if e.picture), ""))
    name = (
        PurePosixPath(path.parts[0]).stem if len(path.parts) > 1 or (source and path.suffix) else ""
    )
    return names.tidy(name.replace("_", " "))[:80] or t("My class")
