"""Goodguess's own roster.csv. It is read back exactly as it was written, with nothing guessed."""

import json
from contextlib import suppress

from goodguess import spreadsheet
from goodguess.classroom import names
from goodguess.classroom.roster import limits
from goodguess.classroom.roster.tables import parse_row, platforms
from goodguess.classroom.roster.types import Column, Entry, Listing, Notes, Role, Table

# A program that leaves the byte-order mark on the first header spoils only "line".
COLUMNS = {
    "line": Role.LINE,
    "id": Role.ID,
    "name": Role.NAME,
    "photo": Role.PHOTO,
    "email": Role.EMAIL,
    "preferred_name": Role.PREFERRED,
    "section": Role.SECTION,
    "identifiers": Role.OTHER_ID,
    "right": Role.IGNORE,
    "wrong": Role.IGNORE,
    "pronunciation": Role.IGNORE,
    "hook": Role.IGNORE,
    "label": Role.IGNORE,
    "photo_hidden": Role.IGNORE,
    "no_cold_calls": Role.IGNORE,
}
WITH_TEAMS = COLUMNS | {"team": Role.TEAM}


def write(entries: list[Entry]) -> bytes:
    headers = list(WITH_TEAMS if any(entry.team for entry in entries) else COLUMNS)
    rows = (
        [
            entry.line,
            entry.number,
            entry.name,
            entry.photo_name,
            entry.email,
            entry.preferred_name,
            entry.section,
            json.dumps(entry.identifiers, ensure_ascii=False) if entry.identifiers else "",
            *entry.answers,
            entry.notes.pronunciation,
            entry.notes.hook,
            entry.notes.label,
            "yes" if entry.notes.photo_hidden else "",
            "yes" if entry.notes.no_cold_calls else "",
            entry.team,
        ][: len(headers)]
        for entry in entries
    )
    return spreadsheet.to_csv([headers, *rows])


def read(table: Table) -> Listing | None:
    """None for any other table."""
    if not table.rows or table.rows[0][: len(COLUMNS)] != list(COLUMNS):
        return None
    roles = WITH_TEAMS if table.rows[0][: len(WITH_TEAMS)] == list(WITH_TEAMS) else COLUMNS
    blank = dict.fromkeys(WITH_TEAMS, "")
    records = [blank | dict(zip(roles, row, strict=False)) for row in table.rows[1:]]
    records = [record for record in records if names.tidy(record["name"])]
    columns = [
        Column(
            chr(ord("A") + index), header, role, tuple(r[header] for r in records[:3] if r[header])
        )
        for index, (header, role) in enumerate(roles.items())
    ]
    entries = [_entry(record, line) for line, record in enumerate(records, 1)]
    parse_row.split_sections(entries, plural=False)
    return Listing(table, columns, entries, certain=True, exact=True)


def _entry(record: dict[str, str], line: int) -> Entry:
    def text(column: str) -> str:
        return names.tidy(spreadsheet.unguarded(record[column]))[: limits.FIELD_LENGTH]

    right, wrong = (
        int(n) if n.isdecimal() and len(n) < 9 else 0 for n in map(text, ("right", "wrong"))
    )
    identifiers = {}
    with suppress(ValueError, AttributeError, RecursionError):
        identifiers = {
            names.tidy(k): names.tidy(str(v)) for k, v in json.loads(record["identifiers"]).items()
        }
    return Entry(
        name=text("name"),
        number=text("id"),
        email=text("email"),
        preferred_name=text("preferred_name"),
        sections=[text("section")] if text("section") else [],
        identifiers=platforms.renamed(identifiers, text("id")),
        team=text("team"),
        line=line,
        photo_name=record["photo"],
        answers=(right, wrong),
        notes=Notes(
            text("pronunciation"),
            text("hook"),
            text("label"),
            photo_hidden=text("photo_hidden").lower() == "yes",
            no_cold_calls=text("no_cold_calls").lower() == "yes",
        ),
    )
