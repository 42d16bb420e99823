"""Lists the phrases that lack a translation, as entries to paste: `python -m tools.catalogue`."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

import polib
from babel.messages.extract import extract_from_file

from goodguess.text.catalogue import phrases

SOURCE = Path(__file__).resolve().parent.parent / "src" / "goodguess"
# The argument that holds the phrase; for a counted one, the plural form.
KEYWORDS = {"t": (1,), "tn": (2,), "Message": (1,), "counted": (2,), "BadInput": (1,)}
STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
TAG = re.compile(rf"{{%\s*(?:t|tn\s+(?:{STRING}))\s+({STRING})")
ERROR_CLASS = re.compile(r"^class (\w+)\((\w+)[,)]", re.MULTILINE)


def used() -> dict[str, Path]:
    """Every phrase in the source, with a file that says it."""
    keywords = KEYWORDS | dict.fromkeys(_kinds_of_bad_input(), (1,))
    return {phrase: path for path in sorted(SOURCE.rglob("*")) for phrase in _said(path, keywords)}


def _kinds_of_bad_input() -> set[str]:
    sources = (path.read_text("utf-8") for path in SOURCE.rglob("*.py"))
    parents = dict(pair for source in sources for pair in ERROR_CLASS.findall(source))
    kinds = {"BadInput"}
    while more := {kind for kind, parent in parents.items() if parent in kinds} - kinds:
        kinds |= more
    return kinds


def _said(path: Path, keywords: dict[str, tuple[int]]) -> Iterator[str]:
    if path.suffix == ".html":
        yield from map(ast.literal_eval, TAG.findall(path.read_text("utf-8")))
    elif language := {".py": "python", ".js": "javascript"}.get(path.suffix):
        options = {"parse_template_string": True}
        for _, phrase, *_ in extract_from_file(language, path, keywords, options=options):
            yield phrase


if __name__ == "__main__":
    said, known = used(), phrases("zh-hans")
    for phrase, path in said.items():
        if phrase not in known:
            print(f"# {path.relative_to(SOURCE)}\n{polib.POEntry(msgid=phrase).__unicode__(0)}")
    for phrase in sorted(known.keys() - said.keys()):
        print(f"# No longer used: {phrase}")
