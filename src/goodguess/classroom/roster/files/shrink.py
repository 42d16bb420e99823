"""Making uploads small enough to wait in the database: zips unpacked, and photos as stored."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from goodguess.classroom.roster.files import archives, scratch
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.photos import normalize
from goodguess.classroom.roster.types import Source
from goodguess.cores import cores
from goodguess.text import BadInput, Message


def shrink(
    sources: list[Source], folder: Path, progress: Callable[[int, int], None]
) -> tuple[list[Source], list[Message]]:
    """Reading the result gives the same roster as reading `sources`, but for these warnings."""
    context = Context(folder, sources, tick=lambda: progress(0, 0))
    warnings = archives.unpack(context)
    places = [folder / f"small-{number}" for number in range(len(context.sources))]
    # The page counts the files that it sends, so only those from zips need a count.
    total = len(places) if len(places) > len(sources) else 0
    small = []
    with ThreadPoolExecutor(min(4, cores())) as pool:
        for source in pool.map(_small, context.sources, places):
            small.append(source)
            progress(len(small), total)
    return small, warnings


def _small(source: Source, place: Path) -> Source:
    if not normalize.is_picture(source):
        return source
    try:
        scratch.write(place, normalize.prepare(source))
    except BadInput:
        return source  # Reading it will say what is wrong.
    return Source(source.name, place)
