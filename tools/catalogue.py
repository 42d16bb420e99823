"""Lists the phrases that lack a translation, as entries to paste: `python -m tools.catalogue`."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

import polib
from babel.messages.extract import extract_from_file

from goodguess.text.catalogue import FOLDERS

SOURCE = Path(__file__).resolve().parent.parent / "src" / "goodguess"
# The arguments that hold the phrase, and its plural.
KEYWORDS = {"t": (1,), "tn": (1, 2), "Message": (1,), "counted": (1, 2), "BadInput": (1,)}
STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
ERROR_CLASS = re.compile(r"^class (\w+)\((\w+)[,)]", re.MULTILINE)
TAG = re.compile(rf"{{%\s*(?:t\s+({STRING})|tn\s+({STRING})\s+({STRING}))")


def used(pattern: str = "*") -> dict[tuple[str, ...], Path]:
    """Every (phrase,) or (singular, plural) in the source, with a file that says it."""
    keywords = KEYWORDS | dict.fromkeys(_kinds_of_bad_input(), (1,))
    paths = sorted(SOURCE.rglob(pattern))
    return {phrase: path for path in paths for phrase in _said(path, keywords)}


def entries() -> list[polib.POEntry]:
    files = sorted(FOLDERS["zh-hans"].glob("*.po"))
    return [entry for file in files for entry in polib.pofile(str(file)).translated_entries()]


def english(entry: polib.POEntry) -> tuple[str, ...]:
    return (entry.msgid, entry.msgid_plural) if entry.msgid_plural else (entry.msgid,)


def _kinds_of_bad_input() -> set[str]:
    sources = (path.read_text("utf-8") for path in SOURCE.rglob("*.py"))
    parents = dict(pair for source in sources for pair in ERROR_CLASS.findall(source))
    kinds = {"BadInput"}
    while more := {kind for kind, parent in parents.items() if parent in kinds} - kinds:
        kinds |= more
    return kinds


def _said(path: Path, keywords: dict[str, tuple[int, ...]]) -> Iterator[tuple[str, ...]]:
    if path.suffix == ".html":
        for literals in TAG.findall(path.read_text("utf-8")):
            yield tuple(map(ast.literal_eval, filter(None, literals)))
    elif language := {".py": "python", ".js": "javascript"}.get(path.suffix):
        options = {"parse_template_string": True}
        for _, phrase, *_ in extract_from_file(language, path, keywords, options=options):
            yield phrase if isinstance(phrase, tuple) else (phrase,)


if __name__ == "__main__":
    said, known = used(), set(map(english, entries()))
    for (phrase, *plural), path in said.items():
        if (phrase, *plural) not in known:
            forms = {"msgid_plural": plural[0], "msgstr_plural": {0: ""}} if plural else {}
            entry = polib.POEntry(msgid=phrase, **forms)
            print(f"# {path.relative_to(SOURCE)}\n{entry.__unicode__(0)}")
    for phrase, *_ in sorted(known - said.keys()):
        print(f"# No longer used: {phrase}")
