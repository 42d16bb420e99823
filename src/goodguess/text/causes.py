"""The system's commonest errors, which it words only in English."""

import errno

from goodguess.text.message import Message

_CAUSES = {
    errno.ENOENT: Message("No such file or directory"),
    errno.EACCES: Message("Permission denied"),
    errno.EISDIR: Message("Is a directory"),
    errno.ENOTDIR: Message("Not a directory"),
    errno.EEXIST: Message("File exists"),
    errno.ENOSPC: Message("No space left on device"),
    errno.EROFS: Message("Read-only file system"),
    errno.EADDRINUSE: Message("Address already in use"),
}


def says_held(error: OSError) -> bool:
    """Whether Windows is saying that another program has the file open, or has locked it."""
    return getattr(error, "winerror", None) in (32, 33)


def cause_of(error: OSError) -> Message | str:
    if says_held(error):
        return Message("Another program has it open")
    return _CAUSES.get(error.errno or 0) or error.strerror or str(error)
