"""Reading files of marks. The class list's readers turn them into tables."""

import re
from pathlib import Path

from goodguess import spreadsheet
from goodguess.classroom import names
from goodguess.classroom.attendance import grids, lists, meetings, people, signs
from goodguess.classroom.attendance.people import Rows
from goodguess.classroom.attendance.types import Sheet
from goodguess.classroom.roster import limits
from goodguess.classroom.roster.files import archives
from goodguess.classroom.roster.formats import detect, text
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.tables.cell_types import share
from goodguess.classroom.roster.types import Source, Table
from goodguess.text import BadInput, cause_of

MOST_LESSONS = 1000


def read(sources: list[Source], scratch: Path, encoding: str = "") -> list[Sheet]:
    context = Context(scratch, sources, encoding)
    warnings = archives.unpack(context)
    found = [sheet for source in context.sources for sheet in _file(source, context)]
    if not found:
        raise BadInput("Drop a file, or paste who attended.")
    found[0].warnings += warnings
    return found


def holds_marks(table: Table) -> bool:
    """Whether this is a meeting's report or a grid of marks, rather than a class list."""
    for sheet in _report_or_grids(table) if not table.hidden else ():
        cells = [sign for session in sheet.sessions for sign in session.signs.values()]
        if sheet.kind != "grid" or share(cells[:500], signs.is_sign) > 0.7:
            return True
    return False


def _file(source: Source, context: Context) -> list[Sheet]:
    try:
        tables = [table for table in _tables(source, context) if not table.hidden]
    except OSError as error:
        raise BadInput(
            "{file} cannot be read: {cause}.", file=source.name, cause=cause_of(error)
        ) from None
    found = [sheet for table in tables for sheet in _report_or_grids(table)]
    for table in tables if not found else ():
        if (rows := _rows(table)) and (sheet := lists.read(source.name, table.title, rows)):
            found.append(sheet)
    if not found:
        raise BadInput(
            "No names, student numbers or emails were found in {file}.", file=source.name
        )
    if any(len(sheet.people) > limits.STUDENTS for sheet in found):
        raise limits.too_many_students(source.name)
    if sum(len(sheet.sessions) for sheet in found) > MOST_LESSONS:
        raise BadInput("{file} has more than {n} lessons.", file=source.name, n=MOST_LESSONS)
    return found


def _tables(source: Source, context: Context) -> list[Table]:
    tables = detect.read_tables(source, context)
    if not (tables and tables[0].encoding and text.recognises(source)):
        return tables
    # A typed class list is tidied in ways that would cut up a line such as "00417 9:02".
    lines = [line for line in context.text(source)[0].splitlines() if line.strip()]
    if share(lines, lambda line: not re.search("[\t,;|]", line) and re.search(r"\d", line)) <= 0.5:
        return tables
    if _report_or_grids(tables[0]) or people.header_of(_rows(tables[0])) is not None:
        return tables
    return [Table(source.name, [_spaced(line) for line in lines])]


def _spaced(line: str) -> list[str]:
    """A line's date and time apart from the rest, and without its number in the list."""
    line = re.sub(r"^\s*\d{1,3}[.)、](?!\d)\s*", "", line)
    time = r"(?:\d[\d/.-]{2,9}[ T]+)?\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?"
    found = re.search(rf"(?<!\S)(?=\d+[/.:-])(?:{time}|\d+[/.-]\d+[/.-]\d+)(?!\S)", line[:500])
    if not found or not (rest := line.replace(found[0], " ").strip()):
        return [line]
    return [rest, found[0]]


def _report_or_grids(table: Table) -> list[Sheet]:
    if not (rows := _rows(table)):
        return []
    report = meetings.read(table.source, table.title, rows)
    return [report] if report else grids.read(table.source, table.title, rows)


def _rows(table: Table) -> Rows:
    """Tidy, and all of one length."""
    rows = [[names.tidy(spreadsheet.unguarded(cell)) for cell in row] for row in table.rows]
    rows = [row for row in rows if any(row)]
    width = max(map(len, rows), default=0)
    if width * len(rows) > 2 * limits.CELLS:
        raise limits.too_many_cells(table.source)
    return [row + [""] * (width - len(row)) for row in rows]
