"""CSV with any common separator, a table pasted from a spreadsheet, and typed lists."""

import csv
import re
from collections import Counter

from goodguess.classroom import names
from goodguess.classroom.roster import limits
from goodguess.classroom.roster.formats import typed
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.tables import cell_types, headers
from goodguess.classroom.roster.tables.cell_types import share
from goodguess.classroom.roster.types import Role, Source, Table
from goodguess.encoding import decode

Rows = list[list[str]]

WIDE_SPACES, SPACES = r"[ \u3000\xa0]{2,}|\t", r"\s+"
SEPARATORS = ("\t", ";", ",", "|", "，", "；", WIDE_SPACES, SPACES)
_SAMPLE_LINES = 200
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_PADDING = re.compile(r'\t*("?[,;]"?)\t*')
_RULE = re.compile(r"[\s|:+]*[-=_─—]{3,}[-=_─—\s|:+]*")


def recognises(source: Source) -> bool:
    head = decode(source.head()).text
    return len(_CONTROL.findall(head)) <= 1 + len(head) // 200


def read(source: Source, context: Context) -> list[Table]:
    text, encoding = context.text(source)
    text = re.sub("\r{1,3}\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text).rstrip("\x1a \t\n,;")
    if text.count("\n") >= 2 * limits.ROWS:
        raise limits.too_many_cells(source.name)
    lines = ["" if _RULE.fullmatch(line[:300]) else line for line in text.split("\n")]
    if len(text) > limits.CELLS and max(map(text.count, "\t;,| ")) > 2 * limits.CELLS:
        raise limits.too_many_cells(source.name)
    if declared := re.fullmatch(r'"?sep=(.)"?[,;\t]*', lines[0], re.IGNORECASE):
        rows = _split(["", *lines[1:]], declared[1])
    else:
        lines = typed.without_bullets(lines)
        separator = _separator([line[:5000] for line in lines if line.strip()][:_SAMPLE_LINES])
        rows = _split(lines, separator) if separator else typed.rows(lines)
    return [Table(source.name, rows, encoding=encoding)]


def _separator(lines: list[str]) -> str | None:
    """The one that shows the most known headers, else the one that splits the lines most evenly."""
    if not lines:
        return None
    # Some systems pad a CSV's cells with a tab, so that Excel keeps long numbers as text.
    unpadded = [_PADDING.sub(r"\1", line) for line in lines]
    if unpadded != lines and not any("\t" in line.strip('\t"') for line in unpadded):
        lines = [line.replace("\t", "") for line in lines]
    tables = {separator: _split(lines, separator) for separator in SEPARATORS}
    evenness = {separator: _evenness(rows) for separator, rows in tables.items()}
    known = {
        separator: max(map(headers.strength, rows[:50])) * (evenness[separator] > 0.2)
        for separator, rows in tables.items()
    }
    # "First name" splits at its space into two headers, and a title into some more.
    known[SPACES] = max(_spaced_header(line) for line in lines[:10]) * (
        max(known[s] for s in SEPARATORS[:-1]) < 2
    )
    best = max(SEPARATORS, key=known.__getitem__)
    if known[best] >= 2:
        return best
    if typed.is_typed(lines):
        return None
    even = [s for s in SEPARATORS[:-2] if evenness[s] >= 0.6]
    if even:
        return max(even, key=lambda separator: round(evenness[separator], 1))
    spaced = (s for s in SEPARATORS[-2:] if evenness[s] >= 0.8 and _has_columns(tables[s], s))
    return next(spaced, None)


def _spaced_header(line: str) -> int:
    cells = line.split()
    whole = headers.meaning(line)
    if whole and whole.role != Role.IGNORE and not names.is_cjk(cells[0]):
        return 0
    unknown = sum(not headers.meaning(cell) or headers.may_be_a_name(cell) for cell in cells)
    return headers.strength(cells) if unknown <= len(cells) / 3 else 0


def _has_columns(rows: Rows, separator: str) -> bool:
    """Whether spaces part columns here, and not the words of a name."""
    if separator == SPACES:
        cells = [cell for row in rows for cell in row]
        genders = share(cells, lambda cell: cell in ("男", "女", "남", "여"))
        wide = min(map(len, rows[1:] or rows)) > 2 and share(cells, str.isascii) < 0.7
        return genders > 0.1 or (wide and share(cells, lambda cell: len(cell) == 1) < 0.05)
    return share([cell for row in rows for cell in row], lambda c: len(c) == 1) < 0.2


def _evenness(rows: Rows) -> float:
    """The share of the rows that are split, less a little if not into the same number of cells."""
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return (3 * widths.total() + max(widths.values(), default=0)) / (4 * max(1, len(rows)))


def _split(lines: list[str], separator: str) -> Rows:
    if len(separator) > 1:
        rows = [re.split(separator, line.strip()) for line in lines]
    else:
        rows = _quoted(lines, separator)
        # A sheet with everything in its first column is saved with each line in quotes.
        if all(len(row) <= 1 for row in rows):
            inner = _quoted([row[0] if row else "" for row in rows], separator)
            # Without a header of several columns, a comma in quotes is that of "Okafor, Ada".
            parted = separator != "," or any(headers.strength(row) > 1 for row in inner[:10])
            rows = inner if parted and len(inner) == len(rows) else rows
    return _rejoin_names(rows, separator)


def _quoted(lines: list[str], separator: str) -> Rows:
    # `skipinitialspace` would drop the space that tells "Okafor, Ada" from two cells.
    mark = re.escape(separator)
    lines = [re.sub(f'(^|{mark}) +"', r'\1"', re.sub(f'" +({mark}|$)', r'"\1', x)) for x in lines]
    try:
        rows = list(csv.reader((line + "\n" for line in lines), delimiter=separator, strict=True))
    except (csv.Error, ValueError):
        # A stray quote must not swallow the lines after it.
        rows = [_one_line(line, separator) for line in lines]
    return _without_single_quotes(rows)


def _one_line(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, strict=True))
    except (csv.Error, ValueError):
        return [cell.strip('"') if cell.count('"') % 2 else cell for cell in line.split(separator)]


def _without_single_quotes(rows: Rows) -> Rows:
    quoted = re.compile("'(.*)'")
    if share([cell for row in rows[:20] for cell in row], quoted.fullmatch) < 0.4:
        return rows
    return [
        [m[1].replace("''", "'") if (m := quoted.fullmatch(c)) else c for c in row] for row in rows
    ]


def _rejoin_names(rows: Rows, separator: str) -> Rows:
    """Where a row is longer than the header, the separator has cut a name: put it together."""
    header = next((row for row in rows[:50] if headers.strength(row)), None)
    if not header or separator not in (",", WIDE_SPACES, SPACES):
        return rows
    at = next(index for index, cell in enumerate(header) if headers.strength([cell]))
    for row in rows:
        extra = len(row) - len(header)
        if extra > 0 and separator != ",":
            row[at : at + extra + 1] = [" ".join(row[at : at + extra + 1])]
        elif extra > 0 and row[at + 1].startswith(" ") and cell_types.is_name(row[at + 1].strip()):
            row[at : at + 2] = [",".join(row[at : at + 2])]
    return rows
