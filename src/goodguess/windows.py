"""What Windows needs, and the standard library does not offer. Elsewhere, none of it applies."""

import ctypes
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

from goodguess.text.causes import says_held

_RELEASE_SECONDS = 2
# The console's window was closed, the user is signing out, or the computer is shutting down.
_LAST_EVENTS = (2, 5, 6)
_FIXED_DRIVE = 3
_handlers: list[object] = []  # Or they would be collected while Windows still points to them.


def is_held(path: Path) -> bool:
    """Whether a file cannot be replaced or deleted, because something has it open."""
    if sys.platform == "win32":
        try:
            path.rename(path)
        except OSError as error:
            return says_held(error)
    return False


def replace(new: Path, old: Path) -> None:
    """Like `Path.replace`, but waits a moment for a reader or a virus scanner to let go."""
    deadline = time.monotonic() + _RELEASE_SECONDS
    while True:
        try:
            new.replace(old)
            return
        except PermissionError:
            if sys.platform != "win32":
                raise
            if time.monotonic() > deadline:
                if is_held(old):
                    old.rename(old)  # Its error names the cause, and the first only denies access.
                raise
        time.sleep(0.02)


def before_the_console_closes(stop: Callable[[], None]) -> None:
    """Have `stop` called, and hold the window open for the five seconds that Windows allows."""
    if sys.platform == "win32":

        def handle(event: int) -> bool:
            if event in _LAST_EVENTS:
                stop()
                threading.Event().wait()  # Windows ends the process as soon as this returns.
            return False

        _handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(handle))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)


def keep_to_this_user(folder: Path) -> None:
    """Leave a folder and its files to this user, the system and administrators, as a profile is.

    A stick or a share is left as it is, since another computer would not know this user.
    """
    if sys.platform == "win32":
        kernel, security = ctypes.windll.kernel32, ctypes.windll.advapi32
        if folder == folder.parent or kernel.GetDriveTypeW(folder.anchor) != _FIXED_DRIVE:
            return
        if not (user := _this_user()):
            return
        # In the security descriptor language: inherit nothing, and give each of them full access.
        rules = "D:P" + "".join(f"(A;OICI;FA;;;{who})" for who in (user, "SY", "BA"))
        descriptor, access, flag = ctypes.c_void_p(), ctypes.c_void_p(), ctypes.c_int()
        parse = security.ConvertStringSecurityDescriptorToSecurityDescriptorW
        if parse(rules, 1, ctypes.byref(descriptor), None):
            if security.GetSecurityDescriptorDacl(
                descriptor, *map(ctypes.byref, (flag, access, flag))
            ):
                a_file, protected_list = 1, ctypes.c_ulong(0x80000004)
                security.SetNamedSecurityInfoW(
                    str(folder), a_file, protected_list, None, None, access, None
                )
            kernel.LocalFree(descriptor)


def _this_user() -> str | None:
    """The security identifier of the user who runs this process."""
    user = None
    if sys.platform == "win32":
        kernel, security = ctypes.windll.kernel32, ctypes.windll.advapi32
        this_process, to_query, its_user = ctypes.c_void_p(-1), 8, 1
        token, size, text = ctypes.c_void_p(), ctypes.c_ulong(), ctypes.c_wchar_p()
        answer = (ctypes.c_void_p * 32)()  # It begins with a pointer to the identifier.
        if security.OpenProcessToken(this_process, to_query, ctypes.byref(token)):
            security.GetTokenInformation(
                token, its_user, answer, ctypes.sizeof(answer), ctypes.byref(size)
            )
            kernel.CloseHandle(token)
        if security.ConvertSidToStringSidW(ctypes.c_void_p(answer[0]), ctypes.byref(text)):
            user = text.value
            kernel.LocalFree(text)
    return user
