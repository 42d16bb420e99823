"""A page's content in reading order: its lines of text, portraits and email links."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from urllib.parse import unquote

from goodguess.classroom import names
from goodguess.classroom.roster.formats.html.dom import Node
from goodguess.classroom.roster.tables import cell_types

_INLINE = frozenset({"a", "span", "b", "i", "u", "em", "strong", "font", "abbr", "sup", "mark"})
_MARGINS = re.compile(r"(page|site|main)?[-_]?(header|footer|aside|masthead|topbar)")
_SIGNED_IN = re.compile(
    r"(?i)\b((signed|logged) in as|(sign|log) ?(out|off)|welcome,|angemeldet als|abmelden"
    r"|déconnexion|cerrar sesión)|欢迎您|退出登录|当前用户|ログアウト|로그아웃"
)


@dataclass
class Content:
    # Lines and portraits, in the order in which they stand.
    items: list[str | Node] = field(default_factory=list)
    emails: list[str] = field(default_factory=list)

    @property
    def lines(self) -> list[str]:
        return [item for item in self.items if isinstance(item, str)]

    @property
    def portraits(self) -> list[Node]:
        return [item for item in self.items if isinstance(item, Node)]


def content(node: Node, spans_apart: bool = False) -> Content:
    """On a card, spans that touch are usually styled as lines; in a cell, they part a word."""
    found = Content()
    pending: list[str] = []

    def end_line() -> None:
        if pending and (line := names.tidy("".join(pending))):
            found.items.append(line)
        pending.clear()

    def visit(parent: Node) -> None:
        for before, child in pairwise(["", *parent.children]):
            if isinstance(child, str):
                pending.append(child)
                continue
            if child.tag == "a" and (email := cell_types.email(unquote(child.address[7:300]))):
                found.emails.append(email.partition("?")[0])
            touching = child.tag == "span" and isinstance(before, Node) and before.tag in _INLINE
            apart = child.tag not in _INLINE or (spans_apart and (touching or bool(child.classes)))
            if apart:
                end_line()
            if child.tag == "img" and child.address:
                found.items.append(child)
            visit(child)
            if apart:
                end_line()

    visit(node)
    end_line()
    return found


def drop_margins(root: Node) -> None:
    """Take out the page's header and footer, and the corner that shows who is signed in."""
    nodes = list(root.walk())
    alike = Counter((node.tag, node.classes, node.depth) for node in nodes)
    for node in nodes:
        named = any(map(_MARGINS.fullmatch, (node.tag, *node.classes)))
        # Each card may have a header of its own, and a table's header row is no margin.
        lone = alike[node.tag, node.classes, node.depth] == 1
        if named and lone and node.tag not in ("tr", "td", "th", "thead", "table", "body"):
            tags = Counter(
                inner.tag for inner in node.walk() if inner.address or inner.tag != "img"
            )
            if not tags["table"] and tags["img"] < 3:
                node.children = []
        elif any(isinstance(text, str) and _SIGNED_IN.search(text) for text in node.children):
            corner = node.parent if node.tag in _INLINE and node.parent else node
            if len(corner.children) < 12 and len(content(corner).items) <= 4:
                corner.children = []
