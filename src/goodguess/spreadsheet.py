"""CSV that Excel opens as UTF-8, and in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_FORMULA = re.compile(r"'*[=+@\t\r-]")


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(
        [guarded(c) if isinstance(c, str) else c for c in row] for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def guarded(text: str) -> str:
    """With an apostrophe in front, if a spreadsheet would otherwise run it as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
