"""The one folder that holds everything a user has stored."""

import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from goodguess.text import BadInput, cause_of

DATABASE = "goodguess.sqlite3"
PORTABLE = "data"
SCRATCH = ".goodguess-"
# On Windows a private mode names one account, which another computer would not know.
FOLDER_MODE = 0o700 if os.name == "posix" else 0o777


def folder() -> Path:
    """Where the data is, or will be: `$GOODGUESS_HOME`, else a `data` folder beside the bundled
    program, else the platform's user data folder."""
    chosen = os.environ.get("GOODGUESS_HOME")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return _beside_the_program() or platformdirs.user_data_path("goodguess", appauthor=False)


def create() -> Path:
    """Make the folder if it is new, check that it can be written to, and keep it private."""
    path = folder()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        check_writable(path)
    except OSError as error:
        raise BadInput(
            "The data folder {path} cannot be used: {cause}.", path=path, cause=cause_of(error)
        ) from error
    make_private()
    return path


def check_writable(directory: Path) -> None:
    probe = _draft_of(directory / "probe")
    probe.touch()
    probe.unlink()


@contextmanager
def scratch(parent: Path) -> Iterator[Path]:
    """A private folder for a while. On Windows, `tempfile` would try name after name in a parent
    that refuses them all."""
    path = parent / f"{SCRATCH}{os.urandom(6).hex()}"
    path.mkdir(mode=FOLDER_MODE)
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)


def make_private() -> None:
    """Shut others out of the folder and the database, where the file system has permissions."""
    if os.name != "posix":
        return
    for path in (folder(), *folder().glob(f"{DATABASE}*")):
        with suppress(OSError):
            mode = stat.S_IMODE(path.stat().st_mode)
            # A sticky folder, such as /tmp, is everyone's, and closing it would break the system.
            if mode & 0o077 and not mode & stat.S_ISVTX:
                path.chmod(mode & ~0o077)


def write(path: Path, content: bytes) -> None:
    """Write a private file so that it is there whole or not at all."""
    path.parent.mkdir(mode=FOLDER_MODE, parents=True, exist_ok=True)
    draft = _draft_of(path)
    try:
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync_names(path.parent)


def sync_names(directory: Path) -> None:
    """Put a rename on the disk. Windows and some file systems cannot be asked to."""
    with suppress(OSError):
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def drafts() -> Path:
    """Where uploads wait for the user's yes. It is emptied when the server starts and stops."""
    return folder() / "imports"


def _beside_the_program() -> Path | None:
    path = Path(sys.executable).parent / PORTABLE
    return path if getattr(sys, "frozen", False) and path.is_dir() else None


def _draft_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.{os.urandom(4).hex()}.part")
