"""One module a format. Each has `recognises(source)`, which looks only at the bytes, and
`read(source, context)`, which gives tables or raises `BadInput`. The first to recognise a file
reads it, so plain text comes last.
"""

from goodguess.classroom.roster.formats import (
    docx,
    html,
    json_list,
    ods,
    pdf,
    spreadsheetml,
    text,
    xls,
    xlsx,
)
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.types import Source, Table
from goodguess.text import BadInput

READERS = (xlsx, xls, ods, docx, spreadsheetml, pdf, html, json_list, text)


class UnknownKind(BadInput):
    """No reader recognises the file."""


def read_tables(source: Source, context: Context) -> list[Table]:
    for reader in READERS:
        if reader.recognises(source):
            tables: list[Table] = reader.read(source, context)
            return tables
    raise UnknownKind("{file} is not a kind of list or photo that can be read.", file=source.name)
