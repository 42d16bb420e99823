"""The files of an import, out of the folders that they came in."""

import os
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.types import Source
from goodguess.encoding import decode
from goodguess.text import BadInput

_LITTER = frozenset({"__macosx", "thumbs.db", "desktop.ini", "ehthumbs.db", "$recycle.bin"})


def sources(paths: Iterable[Path]) -> list[Source]:
    """The named files, and all in the named folders."""
    found: list[Source] = []
    for source in (source for path in paths for source in _under(path)):
        found.append(source)
        if len(found) > limits.FILES:
            raise too_many_files()
    return found


def too_many_files() -> BadInput:
    return BadInput("There are more than {limit} files, which is the limit.", limit=limits.FILES)


def is_litter(name: str) -> bool:
    """Whether this is something that macOS, Windows or Office leaves beside a person's files."""
    parts = PurePosixPath(name).parts
    hidden = any(part.startswith((".", "~$")) and part != ".." for part in parts)
    return hidden or any(part.casefold() in _LITTER for part in parts)


def shown(name: str) -> str:
    """A file's name as text, also where an unzip program has left it in a foreign encoding."""
    if any("\udc80" <= char <= "\udcff" for char in name):
        name = decode(os.fsencode(name)).text
    return unicodedata.normalize("NFC", name)


def _under(path: Path) -> Iterator[Source]:
    if path.is_file():
        yield Source(shown(path.name), path)
    elif path.is_dir():
        for folder, folders, files in os.walk(path):
            folders[:] = sorted(name for name in folders if not is_litter(name))
            for file in sorted(Path(folder, name) for name in files if not is_litter(name)):
                if file.is_file():
                    name = PurePosixPath(path.resolve().name, *file.relative_to(path).parts)
                    yield Source(shown(str(name)), file)
    else:
        raise BadInput("There is no file or folder called {file}.", file=shown(str(path)))
