"""Finding the students of a page that has no table with headers."""

import math
import re
from collections import Counter, defaultdict
from itertools import pairwise

from goodguess.classroom.roster.formats import card_lines, cards
from goodguess.classroom.roster.formats.html import table_layout
from goodguess.classroom.roster.formats.html.dom import Node
from goodguess.classroom.roster.formats.html.visible import Content, content
from goodguess.classroom.roster.tables import cell_types, non_students
from goodguess.classroom.roster.types import NAMING, Role

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "caption", "legend", "summary")
_STATE = re.compile(r".*(odd|even|alt|first|last|active|selected|\d).*")
_LARGEST_CARD = 120  # Elements.
_SAMPLE = 200


def join_photo_rows(table: Node) -> None:
    """Where photos and names stand in alternate rows, join each photo and its name in one cell."""
    grid = [row for row in table_layout.rows_of(table) if row]
    seen = [[content(cell) for cell in row] for row in grid]
    photos = [any(c.portraits for c in row) and not _names(row) for row in seen]
    if not any(len(row) > 1 and photo for row, photo in zip(grid, photos, strict=True)):
        return
    first = photos.index(True)
    under = photos[-1] and first > 0
    for index in (index for index, photo in enumerate(photos) if photo):
        reach = range(index - 1, -1, -1) if under else range(index + 1, len(grid))
        for other in reach:
            if photos[other] or len(grid[other]) != len(grid[index]):
                break
            for cell, text in zip(grid[index], grid[other], strict=True):
                cell.children.append(Node("div", cell, children=text.children))
                text.children = []


def repeated(root: Node) -> list[Node]:
    """The set of like elements that looks most like one card for each student."""
    groups = _groups(root)
    best: list[Node] = []
    most = (0.0, 0)
    for nodes in groups:
        details = [_details(content(node, spans_apart=True)) for node in nodes[:_SAMPLE]]
        named = [count for count in details if count is not None]
        merit = (math.fsum(named), len(named))
        if (len(named) > 1 or len(nodes) == 1) and merit > most and merit[0]:
            best, most = nodes, merit
    # One person with a photo above a list of names is whoever saved the page.
    if len(best) == 1 and sum(cards.likeness(x) > 1 for x in content(root).lines[:_SAMPLE]) > 3:
        return []
    return best


def contents(root: Node, nodes: list[Node]) -> list[Content]:
    """What each card holds, and its role where a heading such as "Teachers" stands over it."""
    wanted, found, heading = set(nodes), [], ""
    inside = {inner for node in nodes for inner in node.walk()}
    for node in root.walk():
        if node in wanted:
            card = content(node, spans_apart=True)
            if card.portraits or card.emails or any(map(_may_be_a_card, card.lines)):
                card.items += [heading] if heading else []
                found.append(card)
        elif node.tag in HEADINGS and node not in inside:
            text = re.sub(r"[\d():：]", "", " ".join(content(node).lines)).strip()
            heading = text if non_students.heading([text]) is False else ""
    return found


def in_a_run(root: Node) -> list[Content]:
    """Photos and names that take turns, with no element around each student."""
    portraits = content(root).portraits
    if len(portraits) < 2:
        return []
    around = set(_ancestors(portraits[-1]))
    holder = next((node for node in _ancestors(portraits[0]) if node in around), root)
    for heading in [node for node in holder.elements() if node.tag in HEADINGS[:2]]:
        holder.children.remove(heading)
    items = content(holder).items
    at = [index for index, item in enumerate(items) if isinstance(item, Node)]
    gaps = [Content(items[a + 1 : b]) for a, b in pairwise([-1, *at, len(items)])]
    counts = [_names([gap]) for gap in gaps]
    if set(counts[1:-1]) != {1} or counts[0] + counts[-1] != 1:
        return []
    texts = gaps[1:] if counts[-1] else gaps[:-1]
    return [Content([items[i], *text.items]) for i, text in zip(at, texts, strict=True)]


def _ancestors(node: Node) -> list[Node]:
    return [node.parent, *_ancestors(node.parent)] if node.parent else []


def _groups(root: Node) -> list[list[Node]]:
    """Small elements by their path of tags, outermost first."""
    nodes = list(root.walk())
    sizes: dict[Node, int] = {}
    for node in reversed(nodes):
        sizes[node] = 1 + sum(sizes[child] for child in node.elements())
    paths: dict[tuple[int, str], int] = {}
    path_of = {root: -1}
    groups: dict[int, list[Node]] = defaultdict(list)
    for node in nodes:
        for child in node.elements():
            path_of[child] = paths.setdefault((path_of[node], child.tag), len(paths))
            if child.children and sizes[child] <= _LARGEST_CARD:
                groups[path_of[child]].append(child)
    return [_of_one_class(group) for group in groups.values()]


def _of_one_class(nodes: list[Node]) -> list[Node]:
    """The cards, less any toolbars and notes that are laid out as if they were cards."""
    for owners in (nodes, [node.parent or node for node in nodes]):
        classes = {
            node: {name for name in owner.classes if not _STATE.fullmatch(name)}
            for node, owner in zip(nodes, owners, strict=True)
        }
        times = Counter(name for found in classes.values() for name in found)
        common = {name for name, count in times.items() if count > max(1, len(nodes) / 2)}
        if common:
            return [node for node in nodes if classes[node] & common]
    return nodes


def _details(card: Content) -> float | None:
    """How many of a photo, a number and an email it gives with a name; None if it is no card."""
    if not card.lines or len(card.lines) > 30 or any(len(line) > 400 for line in card.lines):
        return None
    fields = card_lines.parse(card.lines, set(card.lines))
    if not (any(cards.likeness(line) > 0 for line in fields.plain) or NAMING & set(fields.known)):
        return None
    photos = len({node.address for node in card.portraits})
    number = bool(fields.codes) or Role.ID in fields.known
    email = bool(card.emails) or Role.EMAIL in fields.known
    # With no photo, number or email, a name among other lines is a weak sign of a card.
    lone = len(card.lines) > 1 and sum(cards.likeness(line) > 1 for line in fields.plain) == 1
    return (2 if photos == 1 else min(photos, 1)) + number + email or 0.1 * lone


def _may_be_a_card(line: str) -> bool:
    return not cell_types.is_title(line) or bool(re.search(r"[:：]|\d{5}", line))


def _names(cells: list[Content]) -> int:
    parsed = (card_lines.parse([x[:400] for x in cell.lines], set()) for cell in cells)
    return sum(
        sum(cards.likeness(line) > 1 for line in fields.plain) + (Role.NAME in fields.known)
        for fields in parsed
    )
