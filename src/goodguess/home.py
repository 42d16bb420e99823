"""The one folder that holds everything a user has stored."""

import os
import tempfile
from pathlib import Path

import platformdirs

from goodguess.text import BadInput

DATABASE = "goodguess.sqlite3"


def folder() -> Path:
    """Where the data is, or will be: `$GOODGUESS_HOME`, else the platform's user data folder."""
    chosen = os.environ.get("GOODGUESS_HOME")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("goodguess", appauthor=False)


def create() -> Path:
    """Make the folder if it is new, private to its owner, and check that it can be written to."""
    path = folder()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        raise BadInput(
            "The data folder {path} cannot be used: {cause}.", path=path, cause=error.strerror
        ) from error
    return path


def write(path: Path, content: bytes) -> None:
    """Write a private file so that it is there whole or not at all."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}.part")
    try:
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def drafts() -> Path:
    """Where uploads wait for the user's yes. It is emptied when the server starts and stops."""
    return folder() / "imports"
