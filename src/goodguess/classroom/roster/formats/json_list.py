"""JSON, as a school system's API gives it: a list with an object for each student."""

import json
import re
from collections.abc import Iterator
from typing import Any

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.formats.office.package import damaged
from goodguess.classroom.roster.formats.office.sheets import Book
from goodguess.classroom.roster.tables import headers, vocabulary
from goodguess.classroom.roster.types import Source, Table

_OPENING = re.compile(r'\s*(\[\s*[\[{"\]]|\{\s*["}])')
# The fields of these are the student's own. Those of "school" or "guardian" are not.
_OWN = {"name", "profile", "user", "person", "attributes", "fields", "data", *vocabulary.STUDENT}


def recognises(source: Source) -> bool:
    return bool(_OPENING.match(source.ascii_head()))


def read(source: Source, context: Context) -> list[Table]:
    text, encoding = context.text(source)
    if text.count(",") > 2 * limits.CELLS:
        raise limits.too_many_cells(source.name)
    book = Book(source)
    try:
        for title, items in _lists(_parsed(text), ""):
            sheet = book.add(title)
            sheet.table.encoding = encoding
            for row, cells in enumerate(_rows(items)):
                for column, cell in cells:
                    sheet.put(row, column, cell)
    except (json.JSONDecodeError, RecursionError):
        raise damaged(source) from None
    return book.tables() or [book.add("").table]


def _parsed(text: str) -> Any:
    """Numbers stay text, with every digit. A file may also have one object on each line."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str)
    by_line = re.search(r"\}[ \t\r]*\n\{", text) and text.lstrip().startswith("{")
    return (
        [decoder.decode(x) for x in text.split("\n") if x.strip()]
        if by_line
        else decoder.decode(text)
    )


def _lists(value: Any, title: str) -> Iterator[tuple[str, list[Any]]]:
    """Each list in the file, with the key or the class that it stands under."""
    if isinstance(value, dict):
        for key, inner in value.items():
            own = key.casefold() in vocabulary.STUDENT
            named = value.get("name") or value.get("title") or title
            yield from _lists(inner, named if own and isinstance(named, str) else key)
    elif isinstance(value, list) and value:
        if any(map(_is_a_class, value)):
            for item in value:
                yield from _lists(item, title)
        else:
            yield title, value


def _is_a_class(item: Any) -> bool:
    return isinstance(item, dict) and any(
        isinstance(value, list) and key.casefold() in vocabulary.STUDENT
        for key, value in item.items()
    )


def _rows(items: list[Any]) -> Iterator[list[tuple[int, str]]]:
    """Each row's cells, with their columns. Objects get a header of all their keys."""
    records = [dict(_fields(item, "")) for item in items if isinstance(item, dict)]
    if records:
        columns = {key: n for n, key in enumerate(dict.fromkeys(k for r in records for k in r))}
        yield list(enumerate(columns))
        yield from ([(columns[key], cell) for key, cell in record.items()] for record in records)
    else:
        for item in items:
            cells = item if isinstance(item, list) else [item]
            yield [(column, cell) for column, cell in enumerate(cells) if isinstance(cell, str)]


def _fields(record: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        if isinstance(value, dict):
            own = headers.compact(key) in _OWN
            yield from _fields(value, prefix if own else f"{prefix}{key} ")
        elif isinstance(value, str):
            yield prefix + key, value
