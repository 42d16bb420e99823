"""Reading the teacher's files. It happens in a worker, since the readers include native code."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import IO, TypeVar

from django.utils import timezone

from goodguess import home, workers
from goodguess.classroom.roster import jobs, limits
from goodguess.classroom.roster.types import Choices, Entry, Roster, Source
from goodguess.text import BadInput, Message
from goodguess.web.classroom.models import Course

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
    return _run(partial(workers.giving_way, job), [source.name for source in sources[:3]], progress)


def shrink(
    sources: list[Source], scratch: Path, progress: workers.Progress
) -> tuple[list[Source], list[Message]]:
    job = partial(jobs.shrink, sources, scratch, workers.report)
    return _run(partial(workers.giving_way, job), [source.name for source in sources[:3]], progress)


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


def _run(job: Callable[[], T], files: list[str], progress: workers.Progress | None = None) -> T:
    try:
        return _pool.run(job, limits.SECONDS_A_STEP, progress)
    except workers.WorkerLost:
        raise BadInput(
            "Reading {files} took too long or too much memory. A file is damaged, or far larger "
            "than a class needs.",
            files=files,
        ) from None
