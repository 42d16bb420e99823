"""A list of who came: pasted names or numbers, a card reader's log, or a form's answers."""

import re
from dataclasses import replace

from goodguess.classroom.attendance import dates, people, signs
from goodguess.classroom.attendance.people import Rows
from goodguess.classroom.attendance.types import Person, Session, Sheet, Spelled
from goodguess.classroom.roster.tables import headers
from goodguess.classroom.roster.tables.cell_types import share
from goodguess.classroom.roster.types import Role
from goodguess.text import BadInput

CAME = "present"
_STATUS = re.compile(
    "status|attend|^mark$|^present$|presen[cç]|asistencia|出勤|考勤|出欠|状态|anwesen"
)
_NOTE = re.compile("^(notes?|remarks?|comments?|reason|备注)$")
_NOT_THE_DAY = re.compile("birth|dob|born|出生|生日|enrol|admi|入学")


def read(file: str, title: str, rows: Rows) -> Sheet | None:
    head = people.header_of(rows)
    if head is not None and sum(map(bool, rows[head])) == 1 and head > 2:
        head = None
    above, body = ([], rows) if head is None else (rows[:head], rows[head + 1 :])
    header = [""] * len(rows[0]) if head is None else rows[head]
    stated = next((day for row in above for cell in row if (day := dates.spelled(cell))), None)
    plain = [headers.compact(cell) for cell in header]
    filled = [row for row in body[:200] if sum(map(bool, row)) > 1]
    held = {n: cells for n in range(len(header)) if (cells := people.column(filled, n))}
    dated = [n for n in held if share(held[n], _day) > 0.8 and not _NOT_THE_DAY.search(plain[n])]
    marked = [n for n in held if n not in dated and _holds_marks(header[n], held[n])]
    if len(marked) > 1 or _is_a_grid(body[:200], held):
        raise BadInput(
            "{file} has columns of marks, but no dates over them. Head each column with its date.",
            file=file,
        )
    noted = [n for n in held if _NOTE.search(plain[n])]
    columns = people.columns(header, body, [*dated, *marked, *noted])
    known: dict[tuple[Person, str], int] = {}  # One who has two different marks is here twice.
    sessions: dict[Spelled | None, Session] = {}
    heading = CAME
    for row in filter(any, body):
        cells = [cell for cell in row if cell]
        if len(cells) == 1 and (day := _day(cells[0])):
            stated, heading = day, CAME
            continue
        if len(cells) == 1 and signs.is_word(word := cells[0].rstrip(":：")):
            heading = word
            continue
        when = (_day(row[dated[0]]) if dated else None) or stated
        session = sessions.setdefault(when and replace(when, text=""), Session(when))
        loose = head is None and not (dated or marked)
        for who in _typed(cells) if loose else [columns.person(row)]:
            name, _, last = who.name.rpartition(" ")
            sign = row[marked[0]] if marked else heading
            if name and not marked and signs.is_word(last.strip("()（）")):
                who, sign = replace(who, name=name.rstrip(" -–:：,")), last.strip("()（）")
            if sign and who.label and not people.is_label(who.name):
                person = known.setdefault((who, sign), len(known))
                session.signs[person] = sign
                session.notes.update((person, row[n]) for n in noted if row[n])
    listed = [who for who, _ in known]
    return Sheet(file, listed, list(sessions.values()), "list", title) if listed else None


def _day(cell: str) -> Spelled | None:
    """Stricter than for a heading, since "3 May Chen" and "20-41" are a name and a number."""
    found = dates.spelled(cell)
    if not found or "@" in cell or re.fullmatch(r"\d+-\d+", cell):
        return None
    return found if found.year or found.weekday is not None or len(cell.split()) <= 2 else None


def _is_a_grid(body: Rows, held: dict[int, list[str]]) -> bool:
    """Whether it has several marks to a row, in cells or with spaces between them."""
    ends = [" ".join(row).split()[-2:] for row in body if sum(map(bool, row)) == 1]
    spaced = sum(len(end) == 2 and all(map(signs.is_sign, end)) for end in ends)
    in_cells = sum(share(cells, signs.is_sign) > 0.8 for cells in held.values())
    return in_cells > 2 or 2 * spaced > len(body) > 1


def _holds_marks(header: str, cells: list[str]) -> bool:
    if _STATUS.search(headers.compact(header)) and not people.is_header([header]):
        return share(cells, lambda cell: not cell.rstrip("%").isdigit() or cell in "01") > 0.8
    if headers.role(header) not in (None, Role.STATUS):
        return False
    letters = ("p", "l", "e", "a", "√", "✓", "✔", "×", "✗")
    return share(cells, lambda cell: signs.is_word(cell) or signs.key(cell) in letters) > 0.7


def _typed(cells: list[str]) -> list[Person]:
    """A line with no header over it. Numbers alone may come several to a line."""
    cells = [cell for cell in cells if dates.clock(cell) is None]
    pieces = [piece for cell in cells for piece in re.split(r"[\s,;，；、]+", cell) if piece]
    emails = tuple(cell for cell in cells if "@" in cell and " " not in cell)
    if all(map(people.is_number, pieces)):
        counted = len(pieces) == 2 and len(pieces[0]) + 1 < len(pieces[1])
        return [Person(numbers=(number,)) for number in pieces[counted:]]
    if all("@" in piece for piece in pieces):
        return [Person(emails=(email,)) for email in pieces]
    # With its numbers in it, "Ada's iPhone 13" is not taken for student 13.
    return [Person(" ".join(cell for cell in cells if cell not in emails), emails)]
