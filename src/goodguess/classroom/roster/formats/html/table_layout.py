"""A page's tables, laid out as sheets."""

import operator
import re

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.formats import cards, placeholders
from goodguess.classroom.roster.formats.html.dom import CELLS, Node
from goodguess.classroom.roster.formats.html.visible import Content, content
from goodguess.classroom.roster.tables import headers, vocabulary
from goodguess.classroom.roster.tables.cell_types import email, is_code
from goodguess.classroom.roster.types import Role, Source, Table

Grid = list[list[Content]]
_EMPTY = Content()
_HEADER_WITHIN = 50


def rows_of(table: Node) -> list[list[Node]]:
    rows = (row for row in table.elements() if row.tag == "tr")
    return [[cell for cell in row.elements() if cell.tag in CELLS] for row in rows]


def is_layout(table: Node) -> bool:
    """Whether it only frames a larger table."""
    inner = (node for node in table.walk() if node.tag == "table" and node is not table)
    return any(len(rows_of(node)) > 1 for node in inner)


def grid(table: Node, source: Source) -> Grid:
    """A cell that spans rows counts for each of them, and one that spans columns for the first."""
    rows: Grid = []
    hanging: dict[int, tuple[int, Content]] = {}
    size = 0
    for index, cells in enumerate(rows_of(table)):
        placed = {column: cell for column, (last, cell) in hanging.items() if last >= index}
        column = 0
        for node in cells:
            while column in placed:
                column += 1
            across, down = _span(node, "colspan"), _span(node, "rowspan")
            placed[column] = _cell(node)
            if down > 1:
                for offset in range(across):
                    hanging[column + offset] = index + down - 1, placed.get(column + offset, _EMPTY)
            column += across
            if column > 2 * limits.COLUMNS:
                raise limits.too_many_cells(source.name)
        width = max(placed, default=-1) + 1
        size += width
        if size > limits.CELLS or index >= limits.ROWS:
            raise limits.too_many_cells(source.name)
        rows.append([placed.get(column, _EMPTY) for column in range(width)])
    return _without_continuations(rows)


def header_row(rows: Grid) -> int | None:
    """Where the headers are. "Name | Ada Okafor" is a label with its value, and heads nothing."""
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        texts = [" ".join(cell.lines) for cell in row if cell.lines]
        if any(re.search("[:：]", t) or is_code(t) or email(t) for t in texts):
            continue
        strength = headers.strength(texts)
        below = [x for later in rows[index + 1 : index + 3] for cell in later for x in cell.lines]
        labels = len(texts) == 2 and not _is_field(texts[1]) and any(map(_is_field, below))
        if not labels and (strength > 1 or (strength and below)):
            return index
    return None


def table(rows: Grid, source: Source) -> Table:
    header = header_row(rows)
    found = Table(source.name, [[" ".join(cell.lines) for cell in row] for row in rows])
    if header is not None:
        _read_by_header(found, rows, header, source)
    owned = {
        (index, column): [node.picture for node in cell.portraits if node.picture]
        for index, row in enumerate(rows)
        for column, cell in enumerate(row)
        if cell.portraits and (header is None or index > header)
    }
    # The same student may stand on two rows, once for each section.
    who = {row: next(filter(is_code, found.rows[row]), str(row)) for row, _ in owned}
    unreal = placeholders.among([(who[at[0]], p) for at in owned for p in owned[at]])
    for at, pictures in owned.items():
        real = [picture for picture in dict.fromkeys(pictures) if picture not in unreal]
        if len(real) == 1 and any(found.rows[at[0]]):
            found.pictures[at] = real[0]
        else:
            found.loose += real
    return found


def _read_by_header(found: Table, rows: Grid, header: int, source: Source) -> None:
    """A cell of names may hold a number or an email too, and one of roles may hold several."""
    roles = [m.role if (m := headers.meaning(text)) else None for text in found.rows[header]]
    body = range(header + 1, len(rows))
    extra: dict[str, dict[int, str]] = {"ID": {}, "Email": {}}
    for column, role in enumerate(roles):
        cells = {index: rows[index][column] for index in body if column < len(rows[index])}
        if role in (Role.KIND, Role.SECTION):
            for index, cell in cells.items():
                found.rows[index][column] = ", ".join(cell.lines)
        elif role == Role.NAME and any(len(cell.lines) > 1 for cell in cells.values()):
            read = cards.table(source, [cards.Card(cell.lines) for cell in cells.values()])
            for index, (name, number, address, *_) in zip(cells, read.rows, strict=True):
                if len(cells[index].lines) > 1:
                    found.rows[index][column] = name
                    extra["ID"][index], extra["Email"][index] = number, address
        for index, cell in cells.items():
            if cell.emails and role == Role.EMAIL:
                found.rows[index][column] = cell.emails[0]
            elif cell.emails and role != Role.IGNORE:
                extra["Email"][index] = cell.emails[0]
    for (title, more), role in zip(extra.items(), (Role.ID, Role.EMAIL), strict=True):
        if any(more.values()) and role not in roles and roles.count(Role.NAME) < 2:
            _add_column(found, {header: title, **more})


def _add_column(found: Table, cells: dict[int, str]) -> None:
    width = max(map(len, found.rows))
    for index, text in cells.items():
        found.rows[index] += [""] * (width - len(found.rows[index])) + [text]


def _is_field(text: str) -> bool:
    meaning = headers.meaning(text)
    known = meaning is not None and meaning.role in (Role.ID, Role.EMAIL, Role.SECTION)
    return known or headers.compact(text) in vocabulary.UNWANTED


def _without_continuations(rows: Grid) -> Grid:
    """A student whose cells hang over a second row is still one student."""
    for index in range(len(rows) - 1, 0, -1):
        row, above = rows[index], rows[index - 1]
        own = [
            _EMPTY if column < len(above) and cell is above[column] else cell
            for column, cell in enumerate(row)
        ]
        if any(map(operator.is_not, own, row)) and not any(
            cards.likeness(x) > 1 for cell in own for x in cell.lines
        ):
            hung = [cell for cell, kept in zip(row, own, strict=True) if cell is not kept]
            if any(cards.likeness(line) > 1 for cell in hung for line in cell.lines):
                rows[index] = own
    return rows


def _span(node: Node, attribute: str) -> int:
    found = re.match(r"\s*(\d{1,9})", node.attributes.get(attribute, "1"))
    return min(max(1, int(found[1])), limits.COLUMNS) if found else 1


def _cell(node: Node) -> Content:
    """Excel keeps the true value in an attribute, where the cell shows a rounded one or none."""
    found = content(node)
    exact = node.attributes.get("x:num") or node.attributes.get("x:str", "").lstrip("'")
    if exact and re.fullmatch(r"#*|\d[.,]?\d*E\+\d+", "".join(found.lines)):
        found.items = [exact, *found.portraits]
    return found
