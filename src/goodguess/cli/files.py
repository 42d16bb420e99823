"""The files that a command was asked to read or write."""

import shutil
from contextlib import suppress
from pathlib import Path

from goodguess import home
from goodguess.text import BadInput, cause_of


def read_start(file: Path, most: int) -> bytes:
    """Up to `most` bytes of a file, or for `-` of standard input."""
    piped = str(file) == "-"
    try:
        # Standard input stays open. On Windows, NumPy's libraries crash as they load without it.
        with open(0 if piped else file, "rb", closefd=not piped) as stream:
            return stream.read(most)
    except FileNotFoundError:
        raise BadInput("There is no file or folder called {file}.", file=file) from None
    except OSError as error:
        raise BadInput(
            "{file} cannot be read: {cause}.", file=file, cause=cause_of(error)
        ) from None


def write_whole(out: Path, content: bytes) -> None:
    """All of it or nothing: if the disk fills up, what was at `out` is still there."""
    try:
        if out.exists() and not out.is_file():
            out.write_bytes(content)  # A pipe or a device must not be replaced by a file.
            return
        target = out.resolve()
        with home.drafting(target, 0o666) as draft:
            with suppress(OSError):  # The file may be new, or on a stick that has no permissions.
                shutil.copymode(target, draft)
            draft.write_bytes(content)
    except OSError as error:
        raise BadInput(
            "{file} cannot be written: {cause}.", file=out, cause=cause_of(error)
        ) from None
