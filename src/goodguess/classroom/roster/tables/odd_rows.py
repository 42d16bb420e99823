"""Rows that passed for students, but are unlike the others: a total, a row of dates, a heading.

No single sign is proof, since a student may have one name, no number or no marks.
"""

import re
from collections import Counter
from dataclasses import dataclass

from goodguess.classroom import names
from goodguess.classroom.roster.tables import cell_types, headers, vocabulary
from goodguess.classroom.roster.tables.parse_row import Record
from goodguess.classroom.roster.types import Role

_FEWEST = 4  # With fewer rows, none is the odd one out.
_EDGE = 3  # Totals and labels stand within so many rows of the top or the bottom.
_USUAL = 0.75
_AMOUNT = re.compile(r"-?\d{1,18}([.,]\d{1,18})?")
# A mark book's dates often have no year: 12/2, 12.02., 12 Feb, Feb 12 or 2月12日.
_DAY = r"\d\d?/\d\d?|\d\d?\.\d\d?\.|\d\d?[ -][^\W\d]{3}|[^\W\d]{3} \d\d?|.*\d[月월] ?\d\d?[日일]"
_KINDS = {"date": _DAY, "whole": r"-?\d+", "fraction": r"-?\d+[.,]\d+", "percentage": r"[\d.,]+ ?%"}


@dataclass(frozen=True)
class Verdict:
    is_student: bool
    sure: bool


def judge(students: dict[int, Record], roles: list[Role]) -> dict[int, Verdict]:
    """The verdict on each odd row, by its index."""
    if len(students) < _FEWEST:
        return {}
    usual = _Usual(list(students.values()), roles)
    verdicts = {}
    for place, (index, record) in enumerate(students.items()):
        odd_name, unnumbered = usual.has_odd_name(record), usual.lacks_identity(record)
        at_edge = place < _EDGE or place >= len(students) - _EDGE
        if not (at_edge or odd_name):
            continue
        strong = usual.has_other_cells(record) + (odd_name and _is_a_label(record.entry.name))
        strong += usual.sums(place) if place >= len(students) - _EDGE else 0
        signs = strong + odd_name + unnumbered
        if strong and signs >= 2:
            verdicts[index] = Verdict(False, sure=strong >= 2 and signs >= 3)
        elif signs >= 2 or (odd_name and _reads_as_a_phrase(record.entry.name)):
            verdicts[index] = Verdict(True, sure=False)
    return verdicts if len(verdicts) <= max(_EDGE, len(students) / 5) else {}


class _Usual:
    """What most rows of a list are like."""

    def __init__(self, records: list[Record], roles: list[Role]) -> None:
        self.records, self.roles = records, roles
        sample = records[:: max(1, len(records) // 30)]

        def mostly(found: list[bool]) -> bool:
            return sum(found) >= _USUAL * len(found)

        self.whole = mostly([_is_whole(record.entry.name) for record in sample])
        self.capitals = mostly([not _reads_as_a_phrase(record.entry.name) for record in sample])
        self.identified = mostly([bool(r.entry.number or r.entry.email) for r in sample])
        self.kinds: dict[int, str] = {}
        for column in (index for index, role in enumerate(roles) if role == Role.IGNORE):
            kinds = Counter(_kind(record.cells[column]) for record in sample)
            kind, times = kinds.most_common(1)[0]
            if times >= 3 and times >= _USUAL * (len(sample) - kinds[""]):
                self.kinds[column] = kind

    def has_odd_name(self, record: Record) -> bool:
        name = record.entry.name
        return (self.whole and not _is_whole(name)) or (self.capitals and _reads_as_a_phrase(name))

    def lacks_identity(self, record: Record) -> bool:
        return self.identified and not (record.entry.number or record.entry.email)

    def has_other_cells(self, record: Record) -> int:
        """2 for a row of dates under marks, and 1 for other figures of an unusual kind."""
        pairs = [(_kind(record.cells[c]), kind) for c, kind in self.kinds.items() if kind]
        pairs = [(mine, usual) for mine, usual in pairs if mine]
        # Words such as "absent", and a mark that happens to be whole, are common among students.
        if not pairs or any(mine in (usual, "text", "whole") for mine, usual in pairs):
            return 0
        return 2 if len(pairs) > 1 and all(mine == "date" for mine, _ in pairs) else 1

    def sums(self, place: int) -> int:
        """2 if its student number is the sum of those above, and 1 if another figure is."""
        found = 0
        for column, cell in enumerate(self.records[place].cells):
            total, role = _amount(cell), self.roles[column]
            if total and role in (Role.ID, Role.IGNORE):
                above = [_amount(record.cells[column]) for record in self.records[:place]]
                if sum(map(bool, above)) >= 3 and abs(sum(above) - total) < 0.01:
                    found = max(found, 2 if role == Role.ID and total > 100 else 1)
        return found


def _is_whole(name: str) -> bool:
    return cell_types.is_whole_name(name) if names.is_cjk(name) else " " in name


def _reads_as_a_phrase(name: str) -> bool:
    """Only its first word has a capital, as in "Date checked"."""
    _, *rest = name.split()
    return name[0].isupper() and " ".join(rest).islower()


def _is_a_label(name: str) -> bool:
    about_marks = _reads_as_a_phrase(name) and headers.mentions(name, vocabulary.UNWANTED)
    return about_marks or headers.mentions(name, vocabulary.LABEL)


def _kind(cell: str) -> str:
    if cell_types.is_date(cell):
        return "date"
    return next((k for k in _KINDS if re.fullmatch(_KINDS[k], cell)), "text") if cell else ""


def _amount(cell: str) -> float:
    return float(cell.replace(",", ".")) if _AMOUNT.fullmatch(cell) else 0
