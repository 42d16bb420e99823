"""The manual's files, and its pages as HTML."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

CONTENTS = "docs/README.md"
# A wheel or a portable folder has a copy of these files. A checkout has the originals.
_PACKED = Path(__file__).with_name("files")
ROOT = _PACKED if _PACKED.is_dir() else Path(__file__).parents[4]


class Page(NamedTuple):
    title: str
    html: str
    language: str


@cache
def files() -> dict[str, Path]:
    """By their paths in the repository, so that the links between them work as they are."""
    found = [ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md", *ROOT.glob("docs/**/*.*")]
    return {file.relative_to(ROOT).as_posix(): file for file in found}


@cache
def page(path: str) -> Page:
    # Slow to import, so it waits until someone opens the manual.
    from markdown_it import MarkdownIt

    markdown = MarkdownIt().enable("table")
    tokens = markdown.parse(files()[path].read_text("utf-8"))
    headings = [
        (x, tokens[n + 1].content) for n, x in enumerate(tokens) if x.type == "heading_open"
    ]
    for heading, words in headings:
        heading.attrSet("id", anchor(words))
    html = markdown.renderer.render(tokens, markdown.options, {})
    return Page(headings[0][1], html, "zh-hans" if path.endswith(".zh.md") else "en")


def anchor(heading: str) -> str:
    """As GitHub names a section.

    >>> anchor("Add, move or remove a student")
    'add-move-or-remove-a-student'
    """
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
