"""A page as a tree of what a person sees of its content: no menus, scripts or hidden text."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from lxml import etree

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.types import Source
from goodguess.text import BadInput

CELLS = ("td", "th")
_UNSEEN = re.compile(
    "title|script|style|noscript|template|svg|nav|select|textarea|dialog|xml|rt|rp|object"
)
_UNSEEN_CLASS = re.compile(
    r"sr-only|visually-?hidden|screen-?reader(-only|-text)?|accesshide|hidden|d-none|offscreen"
    r"|ui-helper-hidden-accessible|(user|avatar-?)?initials|material-(icons|symbols).*|navbar"
    r"|user-?menu|breadcrumbs?|dropdown-menu|pagination|initialbar|sidebar"
)
_SHOWN_IF_WIDE = re.compile(r"d-(sm|md|lg|xl)-(?!none).*|(sm|md|lg|xl):(block|flex|table.*|grid)")
_UNSEEN_ROLES = ("navigation", "banner", "contentinfo", "menu", "menubar", "tooltip", "dialog")
_UNSEEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_BACKGROUND = re.compile(r"""background[^;(]{0,60}url\(\s*(?:"([^"]*)|'([^']*)|([^)]*))""", re.I)
# These are often left open, and say nothing of a page's layout.
_FORMATTING = frozenset({"font", "b", "i", "u", "em", "strong", "nobr", "wbr", "html", "head"})
_OWNERS = {"td": ("tr", "table"), "th": ("tr", "table"), "tr": ("table",), "li": ("ul", "ol")}
_KEPT = ("colspan", "rowspan", "width", "height", "x:num", "x:str", "type")
_NO_ATTRIBUTES: dict[str, str] = {}


@dataclass(eq=False, slots=True)
class Node:
    tag: str
    parent: "Node | None" = None
    classes: tuple[str, ...] = ()
    attributes: dict[str, str] = field(default_factory=dict)
    children: "list[Node | str]" = field(default_factory=list)
    depth: int = 0
    address: str = ""  # Of its picture, its frame or its email link.
    picture: Source | None = None

    def elements(self) -> "list[Node]":
        return [child for child in self.children if isinstance(child, Node)]

    def walk(self) -> "Iterator[Node]":
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += [child for child in reversed(node.children) if isinstance(child, Node)]


@dataclass
class Document:
    root: Node
    # Everything that the page loads, seen or not.
    addresses: list[str] = field(default_factory=list)
    size: int = 0


def parse(markup: str, name: str, depth: int = 0) -> Document:
    """`depth` is that of the frame which holds this page."""
    elements = markup.count("<") - markup.count("</")
    if elements > limits.PAGE_ELEMENTS or markup.count("&") > limits.CELLS:
        raise too_complex(name)
    builder = _Builder(name, depth)
    parser = etree.HTMLParser(target=builder, encoding="utf-8", no_network=True, huge_tree=True)  # type: ignore[arg-type]
    data = markup.replace("\0", "").encode(errors="replace")
    # Some exports go on after their closing tags, and a browser shows that too.
    data = re.sub(rb"(?i)</(html|body)\s*>", b"", data)
    try:
        # In pieces, because the parser finishes a piece before it hands on a refusal.
        for start in range(0, len(data) + 1, 65536):
            parser.feed(data[start : start + 65536])
        parser.close()
    except (etree.LxmlError, UnicodeError):
        raise BadInput("{file} is a damaged web page. Save it again.", file=name) from None
    return builder.document


def too_complex(name: str) -> BadInput:
    return BadInput(
        "{file} is too complex a page: the limits are {elements} elements, nested {depth} deep.",
        file=name,
        elements=limits.PAGE_ELEMENTS,
        depth=limits.PAGE_DEPTH,
    )


class _Builder:
    """Takes the parser's events."""

    def __init__(self, name: str, depth: int) -> None:
        self.name = name
        self.document = Document(Node("root", depth=depth))
        self.open = [self.document.root]

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if len(self.open) > limits.ROWS:
            raise too_complex(self.name)
        if tag in _FORMATTING and not attributes.get("class"):
            self.open.append(self.open[-1])
            return
        parent = self._parent(tag)
        if parent.depth >= limits.PAGE_DEPTH:
            raise too_complex(self.name)
        node = Node(tag, parent, attributes=_NO_ATTRIBUTES, depth=parent.depth + 1)
        self.document.size += 1
        self.open.append(node)
        if attributes:
            self._describe(node, attributes)
        if tag == "body" or not _is_unseen(node, attributes):
            parent.children.append(node)

    def end(self, tag: str) -> None:
        if len(self.open) > 1:
            self.open.pop()

    def data(self, text: str) -> None:
        self.open[-1].children.append(text)

    def close(self) -> None:
        """lxml calls this at the end of the page, and requires it to exist."""

    def _parent(self, tag: str) -> Node:
        """A cell, row or item ends whatever was left open in the one before, as in a browser."""
        node: Node | None = self.open[-1]
        while tag in _OWNERS and node:
            if node.tag == "table" and tag in CELLS:
                if not node.elements() or node.elements()[-1].tag != "tr":
                    node.children.append(Node("tr", node, depth=node.depth + 1))
                return node.elements()[-1]
            if node.tag in _OWNERS[tag]:
                return node
            node = None if tag == "li" and node.tag in CELLS else node.parent
        return self.open[-1]

    def _describe(self, node: Node, attributes: Mapping[str, str]) -> None:
        node.classes = tuple(attributes.get("class", "").lower().split()[:20])
        node.attributes = {key: attributes[key] for key in _KEPT if key in attributes}
        href, address = attributes.get("href", ""), attributes.get("src", "")
        background = _BACKGROUND.search(attributes.get("style", ""))
        if node.tag == "link":
            address = href
            # Excel lists the sheets of a workbook that it saved as a page.
            node.tag = "frame" if attributes.get("id") == "shLink" else "link"
        elif node.tag == "img":
            lazy = attributes.get("data-src", "")
            address = lazy if lazy and len(address) < 200 and address[:5] in "data:" else address
        elif background:
            address = "".join(background.groups(""))
            node.children.append(Node("img", node, node.classes, address=address.strip()))
        if node.tag in ("img", "frame", "iframe"):
            node.address = address.strip()
        elif href.lower().startswith("mailto:"):
            node.address = href
        if address:
            self.document.addresses.append(address.strip())


def _is_unseen(node: Node, attributes: Mapping[str, str]) -> bool:
    if _UNSEEN.fullmatch(node.tag):
        return True
    if not attributes:
        return False
    by_class = any(map(_UNSEEN_CLASS.fullmatch, node.classes)) and not any(
        map(_SHOWN_IF_WIDE.fullmatch, node.classes)
    )
    hidden = by_class or "hidden" in attributes or _UNSEEN_STYLE.search(attributes.get("style", ""))
    # A hidden cell still has its column, which often holds the student number.
    return bool(hidden and node.tag not in CELLS) or attributes.get("role") in _UNSEEN_ROLES
