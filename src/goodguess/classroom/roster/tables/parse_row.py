"""What one row of a list says, once its columns are known."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from goodguess.classroom import names
from goodguess.classroom.roster import limits
from goodguess.classroom.roster.tables import (
    cell_types,
    headers,
    non_students,
    platforms,
    vocabulary,
)
from goodguess.classroom.roster.tables.columns import Columns
from goodguess.classroom.roster.tables.non_students import is_label, is_note
from goodguess.classroom.roster.types import Entry, Role
from goodguess.text import Message

Fields = dict[Role, list[str]]


@dataclass
class Record:
    """A row's entry, and why it is nobody if it is."""

    entry: Entry
    reason: Message | None
    cells: list[str]
    has_both_names: bool

    @property
    def vouched(self) -> bool:
        """Whether it has a number, an email or a photo, which titles and footers lack."""
        entry = self.entry
        other = entry.email or entry.photo_name or entry.national_id
        return cell_types.is_code(entry.number) or bool(other)


def read(body: dict[int, list[str]], columns: Columns, labels: list[str]) -> dict[int, Record]:
    """The record of each filled row, by its index. `labels` name the columns."""
    roles = columns.all_roles()
    identifiers = {index: labels[index] for index in columns.having(Role.OTHER_ID)}
    for index, name in columns.platform.items():
        if roles[index] != Role.NATIONAL_ID and columns.chosen.get(index) != Role.IGNORE:
            identifiers[index] = name
    family_first = any(
        headers.mentions(labels[index], vocabulary.FAMILY_FIRST) for index in columns.naming()
    )
    records = {
        index: _record(row, roles, identifiers, family_first)
        for index, row in body.items()
        if any(row)
    }
    entries = [record.entry for record in records.values()]
    found = [entry.name for entry in entries if entry.name]
    digits_are_usual = len(found) > 1 and cell_types.share(found, _has_digit) > 0.5
    numbered = cell_types.share([entry.number for entry in entries], _has_digit) >= 0.5
    last = max((index for index in records if _has_digit(records[index].entry.number)), default=0)
    # A later table may have the same header over its names, and others beside it.
    titles = {columns.header[i] for i in columns.naming() if headers.meaning(columns.header[i])}
    in_footer = False
    for index, record in records.items():
        in_footer = in_footer or (index > last and index - 1 not in records)
        # A word in the column of numbers belongs to a footer, or is a remark such as "new".
        misfit = numbered and record.entry.number and not _has_digit(record.entry.number)
        amid_students = record.has_both_names and all(
            row in records and records[row].has_both_names for row in (index - 1, index + 1)
        )
        doubtful = not (record.reason or record.vouched or amid_students)
        if doubtful and ((misfit and in_footer) or _is_note(record, digits_are_usual)):
            record.reason = non_students.NOT_A_PERSON
        if record.entry.name in titles:
            record.reason = non_students.NOT_A_PERSON
        if misfit:
            record.entry.number = ""
    if platforms.CANVAS_ID in identifiers.values():
        _drop_canvas_preamble(list(records.values()))
    sections = (headers.compact(labels[index]) for index in columns.having(Role.SECTION))
    split_sections(entries, plural=any(label in vocabulary.SECTIONS for label in sections))
    return records


def _drop_canvas_preamble(records: list[Record]) -> None:
    """Canvas puts rows such as "Points Possible", in any language, above its first student."""
    has_id = (platforms.CANVAS_ID in record.entry.identifiers for record in records)
    first = next((index for index, found in enumerate(has_id) if found), 0)
    for record in records[: first if first <= 3 else 0]:
        record.reason = record.reason or non_students.NOT_A_PERSON


def split_sections(entries: list[Entry], plural: bool) -> None:
    """Part "Lab A, Lab B" at its comma, but not "Mon, Wed 15:00", which is one section's name.

    Each piece must stand alone in another row. Under a `plural` header such as "Groups", it is
    enough that one of them is also in another combination.
    """
    cells = {section for entry in entries for section in entry.sections}
    times = Counter(piece for cell in cells for piece in cell.split(", "))

    def pieces(cell: str) -> list[str]:
        found = cell.split(", ")
        several = cells.issuperset(found) or (plural and any(times[piece] > 1 for piece in found))
        return found if several else [cell]

    for entry in entries:
        entry.sections = list(dict.fromkeys(p for cell in entry.sections for p in pieces(cell)))


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _is_note(record: Record, digits_are_usual: bool) -> bool:
    entry = record.entry
    if entry.number.isdigit() or entry.line:
        return cell_types.is_title(entry.name)
    # The cells "Ta" and "An" make a name, but "TA" and "An Ng" are a label and its value.
    return is_label(next(filter(None, record.cells))) or is_note(entry.name, digits_are_usual)


def _record(
    row: list[str], roles: list[Role], identifiers: dict[int, str], family_first: bool
) -> Record:
    fields = _fields(row, roles)
    known = {
        name: cell_types.student_number(row[i]) if roles[i] == Role.ID else row[i].lstrip("#")
        for i, name in identifiers.items()
    }
    kept = {
        name: value[: limits.FIELD_LENGTH]
        for name, value in known.items()
        if value and not cell_types.lost_digits(value)
    }
    entry = _entry(_name(fields, family_first), fields, kept)
    reason = non_students.objection(entry.name, fields[Role.KIND], fields[Role.STATUS])
    has_both_names = bool(fields[Role.FIRST] and fields[Role.LAST])
    return Record(entry, reason, row, has_both_names)


def _fields(row: list[str], roles: list[Role]) -> Fields:
    fields: Fields = defaultdict(list)
    for cell, role in zip(row, roles, strict=True):
        if cell and role != Role.IGNORE:
            # A spreadsheet export guards text that would be taken for a formula.
            fields[role].append(re.sub("^'(?='*[=+@-])", "", cell))
    return fields


def _name(fields: Fields, family_first: bool) -> str:
    patronymic = " ".join(fields[Role.PATRONYMIC])
    if fields[Role.NAME]:
        return names.tidy(f"{names.spoken(' '.join(fields[Role.NAME]))} {patronymic}")
    if len(fields[Role.FIRST] + fields[Role.LAST]) == 1:
        return names.spoken((fields[Role.FIRST] + fields[Role.LAST])[0])
    if family_first:
        return " ".join(fields[Role.LAST] + fields[Role.FIRST])
    return names.joined(fields[Role.FIRST], fields[Role.LAST], patronymic)


def _entry(name: str, fields: Fields, identifiers: dict[str, str]) -> Entry:
    def first(role: Role) -> str:
        return fields[role][0][: limits.FIELD_LENGTH] if fields[role] else ""

    preferred = first(Role.PREFERRED)
    return Entry(
        name=name,
        number=cell_types.student_number(first(Role.ID)),
        email=cell_types.email(first(Role.EMAIL)),
        preferred_name="" if preferred in (name, first(Role.FIRST)) else preferred,
        sections=[section[: limits.FIELD_LENGTH] for section in fields[Role.SECTION]],
        team=first(Role.TEAM),
        identifiers=identifiers,
        national_id=first(Role.NATIONAL_ID),
        line=cell_types.counter(first(Role.LINE)) or 0,
        photo_name=fields[Role.PHOTO][0] if fields[Role.PHOTO] else "",
    )
