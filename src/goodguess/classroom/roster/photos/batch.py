"""Getting all of an import's photos ready to store."""

import hashlib
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath

from goodguess.classroom.roster.files import scratch
from goodguess.classroom.roster.photos import normalize
from goodguess.classroom.roster.photos.matching import Doubts
from goodguess.classroom.roster.types import Roster, Source, Stray
from goodguess.cores import cores
from goodguess.text import BadInput, Message, counted

_NAMED_IN_A_WARNING = 8
_writing = threading.Lock()


def prepare(
    roster: Roster, doubts: Doubts, folder: Path, progress: Callable[[int, int], None]
) -> None:
    """Set each entry's `photo`, and make strays of the doubtful ones."""
    wanted = list(dict.fromkeys([*(e.picture for e in roster.entries if e.picture), *doubts]))
    folder.mkdir(exist_ok=True)
    ready: dict[Source, Path] = {}
    # Pillow lets go of the interpreter while it decodes, so threads use every core.
    with ThreadPoolExecutor(min(4, cores())) as pool:
        results = pool.map(lambda source: _prepared(source, folder), wanted)
        for done, (source, result) in enumerate(zip(wanted, results, strict=True), 1):
            if isinstance(result, Message):
                roster.warnings.append(result)
            else:
                ready[source] = result
            progress(done, len(wanted))
    ready = _without_placeholders(roster, ready)
    for entry in roster.entries:
        entry.photo = ready.get(entry.picture) if entry.picture else None
    roster.strays = [Stray(s.name, ready[s], reason) for s, reason in doubts.items() if s in ready]
    roster.warnings += _about(roster.strays)


def _without_placeholders(roster: Roster, ready: dict[Source, Path]) -> dict[Source, Path]:
    """The same picture for several students stands in for photos that the school lacks."""
    if {listing.exact for listing in roster.listings if listing.used} == {True}:
        return ready
    given = [(e.name, ready[e.picture]) for e in roster.entries if e.picture and e.picture in ready]
    times = Counter(photo for _, photo in given)
    roster.placeholders = [photo.stem for photo, count in times.items() if count > 1]
    if students := [name for name, photo in given if times[photo] > 1]:
        roster.warnings.append(
            Message(
                "{n} students have the same picture as another, so it was not used: {names}",
                n=len(students),
                names=_first_few(students),
            )
        )
    return {source: photo for source, photo in ready.items() if times[photo] <= 1}


def _first_few(items: list[str]) -> list[str]:
    return items[:_NAMED_IN_A_WARNING] + ["…"] * (len(items) > _NAMED_IN_A_WARNING)


def _about(strays: list[Stray]) -> list[Message]:
    warnings = []
    for reason in dict.fromkeys(stray.reason for stray in strays):
        files = [PurePosixPath(stray.name).name for stray in strays if stray.reason == reason]
        warnings.append(
            counted(
                "{n} photo was given to nobody ({reason}): {files}",
                "{n} photos were given to nobody ({reason}): {files}",
                len(files),
                reason=reason,
                files=_first_few(files),
            )
        )
    return warnings


def _prepared(source: Source, folder: Path) -> Path | Message:
    """The stored form of a picture. It is remembered, for when the teacher changes a choice."""
    note = folder / hashlib.sha256(repr(source).encode()).hexdigest()
    if not note.exists():
        try:
            jpeg = normalize.prepare(source)
        except BadInput as error:
            return error.message
        name = f"{hashlib.sha256(jpeg).hexdigest()}.jpg"
        with _writing:  # Another thread may be making the same photo.
            scratch.write(folder / name, jpeg)
            scratch.write(note, name.encode())
    return folder / note.read_text()
