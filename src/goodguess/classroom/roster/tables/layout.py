"""The shape of a table: where its headers are, and whether lists stand side by side."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, pairwise

from goodguess.classroom.roster.tables import cell_types, headers, vocabulary
from goodguess.classroom.roster.tables.cell_types import are_numbers, is_code, share
from goodguess.classroom.roster.types import NAMING, Role

Rows = list[list[str]]
_SAMPLE_ROWS = 400
_TITLE_ROWS = 100
_MARK = re.compile(r"[A-Za-zМЖмж]|\d\d?\W?\w")


@dataclass(frozen=True)
class Part:
    """The rows under one header. `header` has a cell for each column, blank where there is none."""

    header: list[str]
    header_rows: range
    rows: range


def parts(rows: Rows) -> list[Part]:
    """A table cut at each header. The rows above the first part are titles."""
    strengths = [
        _header_strength(row) if index < _TITLE_ROWS or _begins_like_a_header(row) else 0
        for index, row in enumerate(rows)
    ]
    best = max(strengths, default=0)
    starts = [index for index, found in enumerate(strengths) if found >= max(1, min(2, best))]
    # A lone "Name" far down is somebody's cell, or a label in a footer.
    if best == 1:
        starts = [index for index in starts if rows[index] == rows[starts[0]]]
        if not _heads_names(rows, starts[0]):
            starts = []
    if not starts:
        return [_without_known_header(rows)]
    found: list[Part] = []
    for start, end in pairwise([*starts, len(rows)]):
        if found and start < found[-1].header_rows.stop:
            found[-1] = Part(found[-1].header, found[-1].header_rows, range(start + 1, end))
            continue
        header, depth = _whole_header(rows, start)
        found.append(Part(header, range(start, start + depth), range(start + depth, end)))
    # Above the real header, "Name | Physics 101 | Term | Autumn" only looks like one.
    while len(found) > 1 and strengths[found[0].header_rows.start] < best and _thin(rows, found[0]):
        del found[0]
    return found


def blocks(header: list[str], cells: Rows) -> list[range]:
    """The columns of each list that stands side by side with others. `cells` is by column."""
    width = len(header)
    keys = [headers.compact(cell) for cell in header] if any(header) else _kinds(cells)
    naming = [
        index for index, key in enumerate(keys) if headers.role(header[index] or key) in NAMING
    ]
    repeats = [index for index in naming if keys[index] == keys[naming[0]]]
    if len(repeats) < 2:
        return [range(width)]
    # A later list starts at its names, or earlier if the first list's leading columns repeat.
    starts = [0]
    for before, index in pairwise(repeats):
        start = index
        while start - 1 > before and keys[start - 1] in keys[: repeats[0]]:
            if keys[start - 1] in keys[start:index]:
                break
            start -= 1
        starts.append(start)
    found = [range(start, end) for start, end in pairwise([*starts, width])]
    first = {keys[index] for index in found[0]} - {""}
    alike = all(len(first & {keys[i] for i in block}) > len(first) / 2 for block in found[1:])
    return found if alike else [range(width)]


def by_column(rows: Rows, span: Iterable[int]) -> Rows:
    """A sample of the filled rows, by column."""
    sample = [rows[index] for index in span if any(rows[index])][:_SAMPLE_ROWS]
    # Titles, totals and footers fill fewer cells than the list itself.
    usual = usual_fill(sample)
    body = [row for row in sample if fill(row) > usual / 2 and not _is_lone_note(row)]
    # Prose is kept where there is nothing else, so that its columns can be shown.
    return [list(column) for column in zip(*(body or sample), strict=True)] or [[] for _ in rows[0]]


def fill(row: list[str]) -> int:
    return sum(map(bool, row))


def usual_fill(rows: Rows) -> int:
    fills = sorted(filter(None, map(fill, rows)))
    return fills[len(fills) // 2] if fills else 0


def _is_lone_note(row: list[str]) -> bool:
    text = "".join(row)
    return fill(row) == 1 and (cell_types.is_title(text) or ":" in text or "：" in text)


def _begins_like_a_header(row: list[str]) -> bool:
    """A quick look, which spares looking up every cell of a long, wide table."""
    return any(map(headers.meaning, islice(filter(None, row), 4)))


def _header_strength(row: list[str]) -> int:
    roles = [headers.role(cell) for cell in row]
    naming = [cell for cell, role in zip(row, roles, strict=True) if role in NAMING]
    # "Ho | Mark" is a student, though both words are in the vocabulary.
    if all(map(headers.may_be_a_name, naming)):
        naming = naming if sum(map(bool, roles)) > max(2, fill(row) / 2) else []
    if not naming:
        return 0
    useful = sum(role not in (None, Role.IGNORE) for role in roles)
    # A role of "Student" in a row of data reads like a header.
    only_a_role = all(headers.compact(cell) in vocabulary.STUDENT for cell in naming)
    data = any(cell_types.email(cell) or (cell.isdigit() and is_code(cell)) for cell in row)
    if data and (only_a_role or useful < 2):
        return 0
    return min(sum(map(bool, roles)), useful + (not only_a_role or useful > 1))


def _heads_names(rows: Rows, start: int) -> bool:
    """Whether a row with a single known header stands above the list, and not within it."""
    above = [row for row in rows[:start] if any(row)]
    below = [row for row in rows[start + 1 :] if any(row)]
    column = next(i for i, cell in enumerate(rows[start]) if headers.strength([cell]))
    repeated = sum(row[column] == rows[start][column] for row in below) > len(below) / 2
    named = sum(any(map(cell_types.is_name, row)) for row in above)
    return not repeated and named <= max(3, len(below) / 2) and bool(below or not named)


def _thin(rows: Rows, part: Part) -> bool:
    unknown = sum(not headers.meaning(cell) for cell in part.header if cell)
    return unknown >= fill(part.header) / 2 or sum(any(rows[index]) for index in part.rows) <= 1


def _whole_header(rows: Rows, start: int) -> tuple[list[str], int]:
    """The header with what stands over and under it, and how many rows it takes from `start`."""
    header, depth = list(rows[start]), 1
    above = rows[start - 1] if start else []
    below = rows[start + 1] if start + 1 < len(rows) else []
    if _header_strength(below) >= 2 and below != header:
        above, header, depth = header, list(below), 2
    if fill(above) < 2:
        return header, depth
    # A row of groups, such as "Student" and "Guardian", shows in headers that stand twice under it.
    twice = len(set(filter(None, header))) < fill(header)
    grouped = depth == 2 or (twice and all(map(headers.meaning, filter(None, above))))
    group = ""
    for index, (upper, lower) in enumerate(zip(above, header, strict=True)):
        group = upper or group
        if not lower:
            header[index] = upper if depth == 2 or headers.meaning(upper) else ""
        elif grouped and _names_others(group):
            header[index] = f"{group} {lower}"
    return header, depth


def _names_others(label: str) -> bool:
    return headers.mentions(label, vocabulary.NOT_A_STUDENT) and not set(label) & set(":：")


def _without_known_header(rows: Rows) -> Part:
    """A header in a language that is not known shows as words over a column of something else."""
    usual, blank = usual_fill(rows), [""] * len(rows[0])
    start = next((i for i, row in enumerate(rows) if fill(row) >= max(2, usual * 0.6)), len(rows))
    if usual > 1 and start + 1 < len(rows) and not any(map(_is_data, rows[start])):
        first, body = rows[start], range(start + 1, len(rows))
        # "Boys | Girls" stands over lists side by side, and says nothing of their columns.
        if share(first, cell_types.is_title) == 1 and not any(map(headers.meaning, first)):
            return Part(blank, range(start, start + 1), body)
        known = share(first, headers.meaning) == 1
        if known or any(map(_is_unlike, first, by_column(rows, body))):
            return Part(first, range(start, start + 1), body)
    return Part(blank, range(0), range(len(rows)))


def _is_unlike(top: str, cells: list[str]) -> bool:
    """Whether this is a word over numbers, emails or marks such as "F" and "7b"."""
    marks = len(top) > 3 and share(cells, _MARK.fullmatch) == 1
    return bool(top) and (marks or share(cells, _is_data) > 0.7)


def _is_data(cell: str) -> bool:
    digits = sum(map(str.isdigit, cell))
    return digits > len(cell) / 2 or "@" in cell or bool(cell_types.PHOTO_FILE.search(cell))


def _kinds(cells: Rows) -> list[str]:
    """Stand-ins for the missing headers, by which a pattern of columns can be seen to repeat."""

    def kind(index: int, column: list[str]) -> str:
        if share(column, cell_types.is_whole_name) >= 0.85 and cell_types.variety(column) > 0.7:
            return "name"
        if cell_types.counts_rows(column):
            return "count"
        return "code" if are_numbers(column) else f"column {index}" if any(column) else ""

    kinds = [kind(index, column) for index, column in enumerate(cells)]
    named = [cell for k, column in zip(kinds, cells, strict=True) if k == "name" for cell in column]
    # Two columns of two-character words are Japanese family and given names, not two lists.
    halves = kinds.count("name") == 2 and share(named, lambda cell: len(cell) <= 2) > 0.8
    return [f"column {index}" for index in range(len(cells))] if halves else kinds
