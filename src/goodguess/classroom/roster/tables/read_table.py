"""The students in one table."""

import re
from collections import defaultdict
from dataclasses import dataclass

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.tables import (
    cell_types,
    headers,
    layout,
    national_ids,
    non_students,
    parse_row,
    row_questions,
)
from goodguess.classroom.roster.tables.column_questions import ColumnQuestions
from goodguess.classroom.roster.tables.columns import Columns, letter
from goodguess.classroom.roster.types import (
    NAMING,
    Choices,
    Column,
    Entry,
    LeftOut,
    Listing,
    Role,
    Table,
)
from goodguess.text import Message, counted

_NUMBERED_HEADING = re.compile(r"(\d{1,2}|[IVX]{1,4}|[一二三四五六七八九十])[.)、] ?\D")


@dataclass(frozen=True)
class _Block:
    """One list's columns within a part of the table."""

    span: range
    columns: Columns


def find_students(table: Table, choices: Choices) -> Listing:
    listing = Listing(table, warnings=list(table.warnings))
    _square(table)
    if not any(map(any, table.rows)):
        return listing
    blank = [""] * len(table.rows[0])
    whole = layout.Part(blank, range(0), range(len(table.rows)))
    parts = [whole] if table.roles else layout.parts(table.rows)
    for index in range(parts[0].header_rows.start):
        _leave_out(listing, index, table.rows[index], non_students.NOT_A_PERSON)
    nobody = dict.fromkeys(_rows_of_other_people(table.rows, parts), non_students.NOT_A_STUDENT)
    nobody |= dict.fromkeys(_headings(table.rows, parts), non_students.NOT_A_PERSON)
    # A header that is repeated on each page means the same each time.
    bodies: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for part in parts:
        bodies[tuple(part.header)] += part.rows
    blocks: dict[tuple[str, ...], list[_Block]] = {}
    for part in parts:
        header = tuple(part.header)
        if header not in blocks:
            blocks[header] = _blocks(listing, part, bodies[header], choices.roles(table))
        for block in blocks[header]:
            _read_block(listing, part, block, nobody, choices)
    _number_lines(listing.entries)
    _forget_rounded_numbers(listing)
    return listing


def _forget_rounded_numbers(listing: Listing) -> None:
    if rounded := [entry for entry in listing.entries if cell_types.lost_digits(entry.number)]:
        listing.warnings.append(
            counted(
                "{file}: a spreadsheet rounded {n} student number (such as {example}), so it was left out. Export the list again, without saving it in between.",  # noqa: E501
                "{file}: a spreadsheet rounded {n} student numbers (such as {example}), so they were left out. Export the list again, without saving it in between.",  # noqa: E501
                len(rounded),
                file=listing.table.label,
                example=rounded[0].number,
            )
        )
        for entry in rounded:
            entry.number = ""


def _square(table: Table) -> None:
    """Tidy every cell, and make all rows as wide as the widest that has anything in it."""
    for row in table.rows:
        row[:] = [cell_types.cleaned(cell) if cell else "" for cell in row]
        while row and not row[-1]:
            row.pop()
    width = max([len(table.roles or ()), *map(len, table.rows)])
    while table.rows and not table.rows[-1]:
        table.rows.pop()
    height = len(table.rows)
    if height > limits.ROWS or width > limits.COLUMNS or height * width > limits.CELLS:
        raise limits.too_many_cells(table.source)
    for row in table.rows:
        row.extend([""] * (width - len(row)))


def _blocks(
    listing: Listing, part: layout.Part, body: list[int], chosen: dict[str, Role]
) -> list[_Block]:
    table = listing.table
    cells = layout.by_column(table.rows, body)
    by_hand = {
        index: role
        for index, header in enumerate(part.header)
        for name, role in chosen.items()
        if name.casefold() in (letter(index).casefold(), header.casefold())
    }
    blocks = []
    for span in [range(len(cells))] if table.roles else layout.blocks(part.header, cells):
        mine = {index - span.start: role for index, role in by_hand.items() if index in span}
        declared = dict(enumerate(table.roles or ()))
        header = part.header[span.start : span.stop]
        columns = Columns(header, cells[span.start : span.stop], mine, declared)
        blocks.append(_Block(span, columns))
        questions = ColumnQuestions(table, columns, span.start)
        listing.questions += questions
        listing.warnings += [
            Message(
                "Column {column} of {file} holds national identity numbers, which are never kept.",
                column=questions.name(index),
                file=table.source,
            )
            for index in columns.national
            if not national_ids.could_be_a_schools(columns.columns[index])
        ]
    if not listing.entries:
        roles = [role for block in blocks for role in block.columns.all_roles()]
        listing.columns = [
            Column(letter(index), header, role, _samples(cells[index], role))
            for index, (header, role) in enumerate(zip(part.header, roles, strict=True))
            if header or any(cells[index])
        ]
        listing.certain = any(
            role in NAMING and (index in by_hand or table.roles or headers.meaning(header))
            for index, (header, role) in enumerate(zip(part.header, roles, strict=True))
        )
    return blocks


def _samples(cells: list[str], role: Role) -> tuple[str, ...]:
    return () if role == Role.NATIONAL_ID else tuple(filter(None, cells))[:3]


def _headings(table: layout.Rows, parts: list[layout.Part]) -> set[int]:
    """Lone cells in a wider table that are numbered, or stand between a gap and the next header."""
    found: set[int] = set()
    for part in parts:
        filled = [index for index in part.rows if any(table[index])]
        lone = [index for index in filled if layout.fill(table[index]) == 1]
        if len(lone) < len(filled) / 2:
            found.update(i for i in lone if _NUMBERED_HEADING.match("".join(table[i])))
            if part is not parts[-1] and filled[-1] in lone and not any(table[filled[-1] - 1]):
                found.add(filled[-1])
    return found


def _rows_of_other_people(table: layout.Rows, parts: list[layout.Part]) -> set[int]:
    """The rows under a heading such as "Teachers", as far as the next heading or header."""
    found: set[int] = set()
    for part in parts:
        headings = {
            index: non_students.heading(table[index]) for index in part.rows if any(table[index])
        }
        # Under "Teacher" at the top, only one row is skipped unless "Students" follows.
        announced, skipping = True in headings.values(), False
        for place, (index, students) in enumerate(headings.items()):
            if students is not None:
                skipping = not students and (announced or place > 2)
            elif skipping or headings.get(index - 1) is False:
                found.add(index)
    return found


def _read_block(
    listing: Listing, part: layout.Part, block: _Block, nobody: dict[int, Message], choices: Choices
) -> None:
    table, span, roles = listing.table, block.span, block.columns.all_roles()
    if not NAMING & set(roles):
        return
    body = {index: table.rows[index][span.start : span.stop] for index in part.rows}
    labels = [part.header[index] or letter(index) for index in span]
    # A picture may stand to the right of the last column that has text.
    end = limits.COLUMNS if span.stop == len(part.header) else span.stop
    reach = range(span.start, end) if table.pictures else ()
    records = parse_row.read(body, block.columns, labels)
    for index in records.keys() & nobody.keys():
        records[index].reason = nobody[index]
    listing.questions += row_questions.settle(table, records, roles, labels, choices)
    for index, record in records.items():
        entry = record.entry
        if reason := record.reason:
            cells = [cell for cell in record.cells if cell != entry.national_id]
            _leave_out(listing, index, cells or ["…"], reason)
            if reason is non_students.NO_NAME and record.vouched:
                listing.warnings.append(
                    Message(
                        "{where} has no name, so it was left out: {text}",
                        where=listing.left_out[-1].where,
                        text=entry.number or entry.email or entry.photo_name or "…",
                    )
                )
            continue
        entry.picture = next(filter(None, (table.pictures.get((index, c)) for c in reach)), None)
        listing.entries.append(entry)
        if len(listing.entries) > limits.STUDENTS:
            raise limits.too_many_students(table.source)


def _number_lines(entries: list[Entry]) -> None:
    """Keep the list's own numbering if it is sound; else count the students."""
    lines = {entry.line for entry in entries}
    if 0 in lines or len(lines) < len(entries):
        for line, entry in enumerate(entries, 1):
            entry.line = line


def _leave_out(listing: Listing, index: int, row: list[str], reason: Message) -> None:
    if cells := list(filter(None, row)):
        where = Message("{file}, row {row}", file=listing.table.label, row=index + 1)
        listing.left_out.append(LeftOut(where, " · ".join(cells[:4])[:120], reason))
