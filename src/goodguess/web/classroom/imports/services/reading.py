"""Reading the teacher's files. It happens in a worker, since the readers include native code."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import IO, TypeVar

from django.utils import timezone

from goodguess import home, workers
from goodguess.classroom.attendance.types import Sheet
from goodguess.classroom.roster import jobs, limits
from goodguess.classroom.roster.students import file_names
from goodguess.classroom.roster.types import Choices, Entry, Roster, Source
from goodguess.text import BadInput, Message
from goodguess.web.classroom.imports.services import import_targets
from goodguess.web.classroom.models import Course, Enrolment
from goodguess.web.classroom.students.services import photos

T = TypeVar("T")

_pool = workers.Pool(size=2, memory=limits.WORKER_BYTES)


def read(
    sources: list[Source],
    scratch: Path,
    choices: Choices,
    course: Course | None,
    progress: workers.Progress | None = None,
) -> Roster:
    today = timezone.localdate()
    job = partial(jobs.read, sources, scratch, choices, members(course), workers.report, today)
    roster = _run_gently(job, sources, progress)
    if course and (work := _comparing_photos(roster, course, scratch)):
        roster.copies = _run_gently(work, sources, None)
    return roster


def shrink(
    sources: list[Source], scratch: Path, progress: workers.Progress
) -> tuple[list[Source], list[Message]]:
    job = partial(jobs.shrink, sources, scratch, workers.report)
    return _run_gently(job, sources, progress)


def marks(sources: list[Source], scratch: Path, encoding: str = "") -> list[Sheet]:
    return _run_gently(partial(jobs.marks, sources, scratch, encoding), sources, None)


def members(course: Course | None) -> list[Entry]:
    """The class as a list, for photos that come without one."""
    return [
        Entry(
            m.student.name,
            m.student.number,
            m.student.email,
            identifiers=m.identifiers,
            aliases=tuple(filter(None, map(m.student.edited.get, ("name", "number", "email")))),
            line=m.position,
        )
        for m in (course.members() if course else ())
    ]


def photo(file: IO[bytes], name: str) -> bytes:
    """One uploaded picture, as it is stored."""
    with home.scratch() as scratch:
        source = Source(name, scratch / "upload")
        source.path.write_bytes(file.read(limits.PHOTO_BYTES + 1))
        return _run(partial(jobs.photo, source), [name])


def _comparing_photos(
    roster: Roster, course: Course, scratch: Path
) -> Callable[[], dict[str, str]] | None:
    """A job that finds the class's own faces among numbered photos, if there may be any."""
    enrolments = Enrolment.objects.filter(course__in=import_targets.with_siblings(course))
    faces = set(enrolments.values_list("student__photo", flat=True)) - {""}
    new = [
        entry.photo
        for entry in roster.entries
        if entry.photo and entry.photo.stem not in faces
        if entry.picture and file_names.stem(entry.picture.name).isdecimal()
    ]
    if not (new and faces):
        return None
    stored = [scratch / f"{digest}.jpg" for digest in photos.stored(faces) if digest.isalnum()]
    for file in stored:
        file.write_bytes(photos.read(file.stem) or b"")
    return partial(jobs.copies, new, stored, workers.report)


def _run_gently(
    job: Callable[[], T], sources: list[Source], progress: workers.Progress | None
) -> T:
    """A long job runs at a lower priority, so that marks come first."""
    return _run(partial(workers.giving_way, job), [source.name for source in sources[:3]], progress)


def _run(job: Callable[[], T], files: list[str], progress: workers.Progress | None = None) -> T:
    try:
        return _pool.run(job, limits.SECONDS_A_STEP, progress)
    except workers.WorkerLost:
        raise BadInput(
            "Reading {files} took too long or too much memory. A file is damaged, or far larger "
            "than a class needs.",
            files=files,
        ) from None
