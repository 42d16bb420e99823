"""Writing the files that an import makes as it reads."""

from pathlib import Path


class Unwritten(OSError):
    """The disk is at fault, not the file that is being read, so the whole import stops."""


def write(path: Path, content: bytes) -> None:
    """Whole or not at all, since a second reading trusts what the first one left."""
    part = path.with_name(f"{path.name}.part")
    try:
        part.write_bytes(content)
        part.replace(path)
    except OSError as error:
        raise Unwritten(error.errno, error.strerror, str(path)) from error
