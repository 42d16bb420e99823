"""Which language is being spoken, and its gettext catalogues."""

import gettext
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import polib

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
def translations(code: str) -> gettext.NullTranslations:
    """The `.po` files are compiled here, in memory, so that there is no step to forget."""
    if code not in FOLDERS:
        return gettext.NullTranslations()
    return gettext.GNUTranslations(BytesIO(_merged(code).to_binary()))


def phrases(code: str) -> dict[str, list[str]]:
    """Each English phrase, in the singular if it is counted, with its translation's forms."""
    entries = _merged(code) if code in FOLDERS else []
    return {entry.msgid: [*entry.msgstr_plural.values()] or [entry.msgstr] for entry in entries}


def plural_rule(code: str) -> str:
    """The expression in `n` that chooses among a translation's forms."""
    header = translations(code).info().get("plural-forms", "plural=n != 1")
    return header.partition("plural=")[2].rstrip("; ")


@cache
def _merged(code: str) -> "polib.POFile":
    import polib

    merged = polib.POFile(encoding="utf-8")
    for path in sorted(FOLDERS[code].glob("*.po")):
        part = polib.pofile(str(path), encoding="utf-8")
        merged.metadata |= part.metadata
        merged.extend(part.translated_entries())
    return merged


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
