"""The one folder that holds everything a user has stored."""

import os
import re
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import platformdirs

from goodguess import windows
from goodguess.text import BadInput, cause_of

DATABASE = "goodguess.sqlite3"
# A file whose presence says that the folder is a school's. It names the kind of database.
SCHOOL_MARK = "school"
PORTABLE = "data"
SCRATCH = "goodguess-unfinished"
RESERVE = "reserved-space"
RESERVE_BYTES = 2**20
# With fewer bytes free than this, a disk is taken to be full.
NEARLY_FULL = 2**18
# On Windows a private mode names one account, which another computer would not know.
FOLDER_MODE = 0o700 if os.name == "posix" else 0o777

_keep_to_this_user_once = cache(windows.keep_to_this_user)


def folder() -> Path:
    """Where the data is, or will be: `$GOODGUESS_HOME`, else a `data` folder beside the bundled
    program, else the platform's user data folder."""
    chosen = os.environ.get("GOODGUESS_HOME")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return _beside_the_program() or platformdirs.user_data_path("goodguess", appauthor=False)


def database_url() -> str:
    """A school's PostgreSQL database, if it has one."""
    return os.environ.get("GOODGUESS_DATABASE_URL", "").strip()


def is_school() -> bool:
    return bool(database_url()) or os.access(folder() / SCHOOL_MARK, os.F_OK)


def create() -> Path:
    """Make the folder if it is new, check that it can be written to, and keep it private."""
    path = folder()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        free_reserve_if_full()
        check_writable(path)
    except OSError as error:
        raise BadInput(
            "The data folder {path} cannot be used: {cause}.", path=path, cause=cause_of(error)
        ) from error
    make_private()
    return path


def check_writable(directory: Path) -> None:
    """An empty file needs no room, so a full disk passes."""
    probe = directory / f"probe-{os.urandom(4).hex()}"
    probe.touch()
    probe.unlink()


def room(directory: Path) -> float:
    """The free bytes on a folder's disk. One that cannot say is taken to have enough."""
    with suppress(OSError):
        return shutil.disk_usage(directory).free
    return float("inf")


def keep_reserve() -> None:
    """Set some of the disk aside. Even to be opened, the database needs a little room."""
    file = folder() / RESERVE
    if not file.exists() and room(folder()) > 4 * RESERVE_BYTES:
        with suppress(OSError):
            write(file, os.urandom(RESERVE_BYTES))  # A file system may store zeros in no room.


def free_reserve_if_full() -> None:
    if room(folder()) < NEARLY_FULL:
        (folder() / RESERVE).unlink(missing_ok=True)


def make_private() -> None:
    """Shut others out of the folder and the database, where the file system has permissions."""
    if os.name != "posix":
        # The portable folder must open for whoever has it, on whichever computer.
        if folder() != _beside_the_program():
            _keep_to_this_user_once(folder())
        return
    for path in (folder(), *folder().glob(f"{DATABASE}*")):
        with suppress(OSError):
            mode = stat.S_IMODE(path.stat().st_mode)
            # A sticky folder, such as /tmp, is everyone's, and closing it would break the system.
            if mode & 0o077 and not mode & stat.S_ISVTX:
                path.chmod(mode & ~0o077)


@contextmanager
def scratch(parent: Path | None = None) -> Iterator[Path]:
    """A private folder for a while, by default in the data folder.

    Its name says which process it belongs to, so that if that is killed, the next one clears it.
    """
    parent = parent or create()
    clear_scratch(parent)
    # On Windows, `tempfile` would try name after name in a parent that refuses them all.
    path = parent / f"{SCRATCH}-{os.getpid()}-{_started(os.getpid())}-{os.urandom(4).hex()}"
    path.mkdir(mode=FOLDER_MODE)
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)


def clear_scratch(parent: Path) -> None:
    """Delete the scratch folders whose process has ended, and any of 0.1.0's."""
    with suppress(OSError):  # The folder may be on a disk that is unplugged.
        for path in parent.glob("*goodguess-*"):
            if owner := re.fullmatch(rf"{SCRATCH}-(\d+)-(\d+)-\w+", path.name):
                # A process's number is used again, and its start moves when the clock is corrected.
                ended = abs(_started(int(owner[1])) - int(owner[2])) > 5
            else:
                ended = bool(re.fullmatch(r"\.goodguess-[0-9a-f]{12}", path.name))
            if ended:
                shutil.rmtree(path, ignore_errors=True)


@contextmanager
def drafting(out: Path, mode: int = 0o600) -> Iterator[Path]:
    """A file to write, which becomes `out` only once it is whole and on the disk."""
    with scratch(out.parent) as place:
        draft = place / "draft.part"
        draft.touch(mode)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        windows.replace(draft, out)
    _sync_names(out.parent)


def write(path: Path, content: bytes) -> None:
    """Write a private file so that it is there whole or not at all."""
    path.parent.mkdir(mode=FOLDER_MODE, parents=True, exist_ok=True)
    with drafting(path) as draft:
        draft.write_bytes(content)


def _sync_names(directory: Path) -> None:
    """Put a rename on the disk. Windows and some file systems cannot be asked to."""
    with suppress(OSError):
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _beside_the_program() -> Path | None:
    path = Path(sys.executable).parent / PORTABLE
    return path if getattr(sys, "frozen", False) and path.is_dir() else None


def _started(pid: int) -> int:
    """When a process began, in seconds since 1970, or 0 if it has ended."""
    import psutil

    with suppress(psutil.Error):
        process = psutil.Process(pid)
        if process.status() != psutil.STATUS_ZOMBIE:
            return int(process.create_time())
    return 0
