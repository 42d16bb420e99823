"""Web pages: a table that is only named .xls, a page saved by a browser, and MHTML."""

from collections import Counter

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.formats import cards, placeholders, typed
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.formats.html import card_layout, saved_page, table_layout, visible
from goodguess.classroom.roster.formats.html.dom import Node
from goodguess.classroom.roster.formats.html.page_files import Page
from goodguess.classroom.roster.formats.html.visible import Content, content
from goodguess.classroom.roster.tables import non_students
from goodguess.classroom.roster.tables.cell_types import share
from goodguess.classroom.roster.types import Source, Table
from goodguess.text import BadInput, Message

_TALLEST_FORM = 10  # Rows.


def recognises(source: Source) -> bool:
    return saved_page.is_page(source)


def read(source: Source, context: Context) -> list[Table]:
    page = Page(source, context)
    visible.drop_margins(page.root)
    tables, portraits = _students(page.root, source)
    missing = [node for node in portraits if node in page.missing]
    for table in tables:
        table.encoding = page.encoding
    if missing and tables:
        max(tables, key=lambda table: len(table.rows)).warnings.append(
            Message(
                "Photos of {file} were not saved with it. In the browser, save the page as “Webpage, Complete”, then import the file together with its folder.",  # noqa: E501
                file=source.name,
            )
        )
    return tables


def _students(root: Node, source: Source) -> tuple[list[Table], list[Node]]:
    """The tables, and the portraits that stand among the students."""
    nodes = [n for n in root.walk() if n.tag == "table" and not table_layout.is_layout(n)]
    grids = {node: table_layout.grid(node, source) for node in nodes}
    headed = [node for node in nodes if table_layout.header_row(grids[node]) is not None]
    sheets = _with_bodies(headed, grids)
    if sheets and not _are_beside_cards(root, sheets):
        return _sheets(root, sheets, source)
    for node in nodes:
        if any(cell.portraits for row in grids[node] for cell in row):
            card_layout.join_photo_rows(node)
    found = card_layout.repeated(root)
    if found and found[0].tag == "tr":
        mine = {owner: grids[owner] for row in found if (owner := row.parent) and owner in grids}
        cells = [cell for grid in mine.values() for row in grid for cell in row]
        if mine and all(len(cell.lines) < 2 and ":" not in "".join(cell.lines) for cell in cells):
            return _sheets(root, mine, source)
    people = card_layout.contents(root, found)
    if any(len(card.portraits) > 1 for card in people[:1]) and len(people) == 1:
        people = []
    portraits = content(root).portraits
    pictured = any(card.portraits for card in people)
    if people := people if pictured else card_layout.in_a_run(root) or people:
        table = _cards(people, source)
        owned = [node for card in people for node in card.portraits]
        if not owned and len(portraits) > 1:
            table.loose, owned = _real(portraits), portraits
        return [table], owned
    if any(node.attributes.get("type") == "password" for node in root.walk()):
        raise BadInput(
            "{file} is a sign-in page. Sign in, open the class list, and save that page.",
            file=source.name,
        )
    largest = max(grids, key=lambda node: len(grids[node]), default=None)
    if largest and len(grids[largest]) > 1 and len(portraits) < 2:
        return _sheets(root, {largest: grids[largest]}, source)
    portraits = portraits if len(portraits) > 1 else []
    return [Table(source.name, _plain_list(root, source), loose=_real(portraits))], portraits


def _are_beside_cards(root: Node, sheets: dict[Node, table_layout.Grid]) -> bool:
    """Whether these are only a search form or the course's details, on a page of cards."""
    height = sum(len(grid) - 1 for grid in sheets.values())
    if height > _TALLEST_FORM:
        return False
    inside = {inner for node in sheets for inner in node.walk()}
    found = [node for node in card_layout.repeated(root) if inside.isdisjoint(node.walk())]
    return sum(bool(content(node).portraits) for node in found) > max(1, height)


def _with_bodies(
    headed: list[Node], grids: dict[Node, table_layout.Grid]
) -> dict[Node, table_layout.Grid]:
    """A table as wide as the one before it, with no header, goes on from it."""
    found: dict[Node, table_layout.Grid] = {}
    starts, last = set(headed), None
    for node, grid in grids.items():
        if node in starts:
            last = found[node] = grid
        elif last and grid and len(grid[0]) == len(last[-1]) > 1:
            last += grid
        else:
            last = None
    return found


def _sheets(
    root: Node, grids: dict[Node, table_layout.Grid], source: Source
) -> tuple[list[Table], list[Node]]:
    titles, title = {}, ""
    for node in root.walk() if len(grids) > 1 else ():
        if node.tag in card_layout.HEADINGS:
            title = " ".join(content(node).lines)[: limits.FIELD_LENGTH]
            if node.tag == "caption" and node.parent:
                titles[node.parent] = title
        elif node in grids:
            titles[node] = title
    times = Counter(titles.values())
    tables = []
    for place, (node, grid) in enumerate(grids.items(), 1):
        tables.append(table_layout.table(grid, source))
        if titles:
            title = titles[node]
            tables[-1].title = title if title and times[title] == 1 else f"{title} {place}".strip()
    cells = (cell for grid in grids.values() for row in grid for cell in row)
    return tables, [node for cell in cells for node in cell.portraits]


def _cards(people: list[Content], source: Source) -> Table:
    real = set(
        _real([node for card in people if len(card.portraits) > 1 for node in card.portraits])
    )
    found, loose = [], []
    for card in people:
        pictures = list(dict.fromkeys(node.picture for node in card.portraits if node.picture))
        if len(pictures) > 1:
            pictures = [picture for picture in pictures if picture in real]
        picture = pictures[0] if len(pictures) == 1 else None
        found.append(cards.Card(card.lines + card.emails[:1], picture))
        loose += [] if picture else pictures
    table = cards.table(source, found)
    table.loose += loose
    return table


def _real(portraits: list[Node]) -> list[Source]:
    owned = [(str(index), node.picture) for index, node in enumerate(portraits) if node.picture]
    unreal = placeholders.among(owned)
    return [picture for _, picture in owned if picture not in unreal]


def _plain_list(root: Node, source: Source) -> list[list[str]]:
    """The items of the page's lists of names, or else all its lines."""
    items = [
        item
        for node in root.walk()
        if node.tag in ("ul", "ol")
        for own in [[x for x in node.elements() if not _has_a_list(x)]]
        if share([_first_line(x) for x in own[:50]], lambda x: cards.likeness(x) > 1) > 0.5
        for item in own
    ]
    if items:
        people = card_layout.contents(root, items)
        lines = [card.lines[0] for card in people if card.lines and not _teaches(card)]
    else:
        for node in root.walk():
            node.children = [] if node.tag in card_layout.HEADINGS[:1] else node.children
        lines = content(root).lines
    if len(lines) > limits.ROWS:
        raise limits.too_many_cells(source.name)
    return typed.rows(typed.without_bullets([line[:1000] for line in lines]))


def _has_a_list(item: Node) -> bool:
    return any(child.tag in ("ul", "ol") for child in item.elements())


def _first_line(item: Node) -> str:
    return "".join(content(item).lines[:1])


def _teaches(card: Content) -> bool:
    return any(non_students.heading([line]) is False for line in card.lines[1:])
