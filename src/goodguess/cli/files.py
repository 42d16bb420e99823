"""Writing the file that a command was asked for."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from goodguess.text import BadInput


def write_whole(out: Path, content: bytes) -> None:
    """All of it or nothing: if the disk fills up, what was at `out` is still there."""
    try:
        if out.exists() and not out.is_file():
            out.write_bytes(content)  # A pipe or a device must not be replaced by a file.
            return
        target = out.resolve()
        with TemporaryDirectory(dir=target.parent, prefix=".goodguess-") as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(content)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise BadInput(
            "{file} cannot be written: {cause}.", file=out, cause=error.strerror
        ) from None
