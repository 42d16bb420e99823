"""Which language is being spoken, and its gettext catalogues."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "zh-hans": "简体中文"}
FOLDERS = {"zh-hans": Path(__file__).with_name("zh_Hans")}
_WINDOWS_CHINESE = 0x04

_spoken: ContextVar[str | None] = ContextVar("language", default=None)


def language() -> str:
    """The language set by `speaking`, else the one that the environment asks for."""
    return _spoken.get() or _environment_language()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(token)


@cache
def phrases(code: str) -> dict[str, str]:
    """English phrases and their translations. The `.po` files are read as they are, uncompiled."""
    if code not in FOLDERS:
        return {}
    import polib

    return {
        entry.msgid: entry.msgstr
        for path in sorted(FOLDERS[code].glob("*.po"))
        for entry in polib.pofile(str(path), encoding="utf-8").translated_entries()
    }


def _environment_language() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        value = os.environ.get(variable, "").lower()
        # "C" and "POSIX" choose an encoding, not a language.
        if value.partition(".")[0] not in ("", "c", "posix"):
            return "zh-hans" if value.startswith("zh") else "en"
    if sys.platform == "win32":  # It sets none of those.
        import ctypes

        if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _WINDOWS_CHINESE:
            return "zh-hans"
    return "en"
