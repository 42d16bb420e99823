"""Students by dates: a teacher's own sheet, our register's export, and Moodle Attendance's."""

import re
from dataclasses import replace

from goodguess.classroom.attendance import dates, people, signs
from goodguess.classroom.attendance.people import Rows
from goodguess.classroom.attendance.types import Session, Sheet, Spelled
from goodguess.classroom.roster.tables.cell_types import share
from goodguess.text import Message, speaking, t
from goodguess.text.catalogue import LANGUAGES

Days = dict[int, Spelled]  # By column.

_DAY_NUMBER = re.compile(r"(0?[1-9]|[12]\d|3[01])(?:st|nd|rd|th|日|号)?")
_WEEKS = re.compile(r"(?i)\bweeks?\b|周次|週次|第.{1,3}[周週]")
_REMARKS = re.compile(r"(?i)remarks?\b|notes?\b|comments?\b|备注")
_UNTICKED = {"false", "☐"}


def read(file: str, title: str, rows: Rows) -> list[Sheet]:
    """Empty if this is no grid. There are several where months are one under another."""
    head = people.header_of(rows)
    starts = [0]
    if head is not None:
        heading = next(cell for cell in rows[head] if people.is_header([cell]) or people.role(cell))
        again = [n for n in range(head + 2, len(rows)) if heading in rows[n]]
        starts += [_top_of_block(rows, n) for n in again if people.is_header(rows[n])]
    blocks = (rows[a:b] for a, b in zip(starts, [*starts[1:], len(rows)], strict=True))
    found = [sheet for block in blocks if (sheet := _block(file, title, block))]
    if not found and head is None and len(rows) <= 400:
        turned = _block(file, title, [list(column) for column in zip(*rows, strict=True)])
        return [turned] if turned and len(turned.sessions) > 1 and turned.people[1:] else []
    return found


def _top_of_block(rows: Rows, head: int) -> int:
    """A month's title above a repeated header goes with it."""
    above = [cell for cell in rows[head - 1] if cell]
    titled = above and dates.month_in(above[0]) and not any(map(signs.is_sign, above))
    return head - 1 if titled else head


def _block(file: str, title: str, rows: Rows) -> Sheet | None:
    head = people.header_of(rows)
    near = range(min(10, len(rows))) if head is None else range(max(0, head - 2), head + 3)
    tried = {n: _days(rows, n, head, f"{title} {file}") for n in near if n < len(rows)}
    line = max(tried, key=lambda n: (len(tried[n]), n == head), default=0)
    if not (days := tried.get(line)):
        return None
    top = max(line, head or 0) + 1
    header, body = [""] * len(rows[0]) if head is None else rows[head], rows[top:]
    if not body:
        return None
    ours = _is_ours(header)
    # Who a row is about is said before its marks, unless a header says otherwise.
    later = {n for n in range(min(days), len(header)) if n in days or not people.role(header[n])}
    columns = people.columns(header, body, later)
    if any(signs.is_moodles(row[n]) for row in body[:20] for n in days) and columns.given:
        # Moodle's "Student ID" is its own key for the user, and not the school's number.
        columns.hints += [n for n in columns.accounts if header[n].lower() == "student id"]
        columns.accounts = [n for n in columns.accounts if n not in columns.hints]
    persons = [(columns.person(row), row) for row in body]
    listed = [(who, row) for who, row in persons if who.label and not people.is_label(who.name)]
    body = [row for _, row in listed]
    sheet = Sheet(file, [who for who, _ in listed], [], "export" if ours else "grid", title)
    under = rows[line + 1] if line + 1 < top or not persons[0][0].label else None
    for n in range(min(days), len(header)):
        cells = {person: row[n] for person, row in enumerate(body) if row[n]}
        if n in days:
            sheet.sessions.append(Session(days[n], cells))
        elif ours or n in columns.all or not cells:
            continue
        elif n - 1 in days and _holds_remarks(rows[line][n], list(cells.values())):
            sheet.sessions[-1].notes = cells
        elif share(list(cells.values()), lambda x: signs.is_sign(x) and not x.isdigit()) > 0.8:
            if under and under[n] and not rows[line][n]:  # A date over morning and afternoon.
                sheet.sessions.append(Session(sheet.sessions[-1].when, cells))
            else:
                sheet.warnings.append(_undated(file, rows[line][n] or str(n + 1)))
    if ours:
        _add_from_export(sheet, header, body, [header[n] for n in days])
        return sheet
    sheet.sessions = _joined([each for each in sheet.sessions if _was_taken(each)])
    aside = [*rows[:line], *(row for who, row in persons if not any(row[n] for n in days))]
    aside += [row for who, row in persons if not who.label or people.is_label(who.name)]
    sheet.legend = signs.legend(" ".join(filter(None, row)) for row in aside)
    sheet.years = dates.years_in(" ".join([title, *(cell for row in rows[:line] for cell in row)]))
    return sheet if sheet.sessions else None


def _days(rows: Rows, line: int, head: int | None, names: str) -> Days:
    """The dates in this row, if it is a row of headings."""
    row = rows[line]
    own = {n for n, cell in enumerate(rows[head]) if people.role(cell)} if head is not None else {0}
    if head is not None and line > head and any(row[n] not in ("", rows[head][n]) for n in own):
        return {}
    if head == line:
        own = {n for n in own if people.is_header([row[n]]) or not dates.spelled(row[n])}
    cells = {n: cell for n, cell in enumerate(row) if cell and n not in own}
    days = {
        n: day
        for n, cell in cells.items()
        if not (signs.is_moodles(cell) or _REMARKS.match(cell))
        if (day := dates.spelled(cell, head is not None or not row[0]))
    }
    if head is not None and line < head and len(days) < 2:
        return {}
    days = days or _days_of_months(rows, line, cells, names)
    # In a log, the other rows have dates in this column too.
    others = rows[max(line, head or 0) + 1 :][:20] + rows[: line if head is None else 0]
    below = [row[n] for row in others for n in days if row[n]]
    dated = share(below, lambda cell: len(cell) > 3 and cell[0].isdigit() and dates.spelled(cell))
    return {} if dated > 0.5 else _with_lost_zeros(days)


def _days_of_months(rows: Rows, line: int, cells: dict[int, str], names: str) -> Days:
    """Columns headed 1, 2, 3, with their month above them, in a title or in the sheet's name."""
    numbers = {n: int(found[1]) for n, x in cells.items() if (found := _DAY_NUMBER.fullmatch(x))}
    above = [(n, cell) for row in rows[:line] for n, cell in enumerate(row) if cell]
    if len(set(numbers.values())) < max(2, len(numbers) / 4):
        return {}
    if any(_WEEKS.search(cell) for _, cell in above):
        return {}
    months = {n: month for n, cell in above if (month := dates.month_in(cell))}
    months = dict(sorted(months.items())) or {0: dates.month_in(names) or 0}
    days, previous = {}, (0, 0)
    for n, day in numbers.items():
        month = [0, *(month for at, month in months.items() if at <= n)][-1] or months[min(months)]
        if not month:
            return {}
        while len(months) == 1 and (month, day) < previous:
            month += 1
        previous = month, day
        days[n] = Spelled(cells[n], (month - 1) % 12 + 1, day)
    return days


def _with_lost_zeros(days: Days) -> Days:
    """A spreadsheet takes 9.10, the tenth of September, for a number, and shows it as 9.1."""
    before = None
    for n, day in days.items():
        if before and re.fullmatch(r"\d\d?\.[123]", day.text):
            month, number = map(int, day.text.split("."))
            earlier = re.fullmatch(rf"{month}\.(\d\d?)", before)
            if month <= 12 and earlier and number < int(earlier[1]) < 10 * number:
                days[n] = day = replace(day, text=f"{day.text}0", first=month, second=10 * number)
                days[n] = replace(day, sure=number > 1)
        before = day.text
    return days


def _holds_remarks(header: str, cells: list[str]) -> bool:
    return bool(_REMARKS.match(header)) or (not header and share(cells, signs.is_sign) < 0.5)


def _undated(file: str, column: str) -> Message:
    return Message(
        "Column {column} of {file} has marks but no date that can be read, so it was left out.",
        column=column,
        file=file,
    )


def _was_taken(session: Session) -> bool:
    """A column of tick boxes for a later week is all false."""
    used = {signs.key(sign) for sign in session.signs.values()}
    return bool(used - _UNTICKED)


def _joined(sessions: list[Session]) -> list[Session]:
    """Moodle gives each group its own column, though each student had only one lesson that day."""
    found: list[Session] = []
    for session in sessions:
        marked = {n: sign for n, sign in session.signs.items() if signs.is_moodles(sign)}
        last = found[-1] if found else None
        if marked and last and last.when and session.when:
            same_day = replace(last.when, text="") == replace(session.when, text="")
            if same_day and not any(signs.is_moodles(last.signs.get(n, "")) for n in marked):
                last.signs |= marked
                last.notes |= session.notes
                continue
        found.append(session)
    return found


def _is_ours(header: list[str]) -> bool:
    for language in LANGUAGES:
        with speaking(language):
            if {t("Lessons checked"), t("Left the class")} <= set(header):
                return True
    return False


def _add_from_export(sheet: Sheet, header: list[str], body: Rows, titles: list[str]) -> None:
    """The days of leaving, and the notes, which are in one cell as "date: note; date: note"."""
    by_title = dict(zip(titles, sheet.sessions, strict=True))
    heading = re.compile(f"(?:^|; )({'|'.join(map(re.escape, titles))}): ")
    for language in LANGUAGES:
        with speaking(language):
            left, notes = t("Left the class"), t("Notes")
        for person, row in enumerate(body):
            cells = dict(zip(header, row, strict=True))
            if cells.get(left):
                sheet.left[person] = cells[left]
            pieces = heading.split(cells.get(notes, ""))[1:]
            for title, note in zip(pieces[::2], pieces[1::2], strict=True):
                by_title[title].notes[person] = note
