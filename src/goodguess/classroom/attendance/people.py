"""Which cells of a table say who a row is about."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from goodguess.classroom import names
from goodguess.classroom.attendance import dates, signs
from goodguess.classroom.attendance.types import Person
from goodguess.classroom.roster.tables import headers, vocabulary
from goodguess.classroom.roster.tables.cell_types import share
from goodguess.classroom.roster.types import NAMING, Role

Rows = list[list[str]]

HEADER_WITHIN = 50
_IDENTIFYING = {*NAMING, Role.ID, Role.EMAIL, Role.OTHER_ID}
_NUMBER = re.compile(r"[A-Za-z]{0,4}[-_]?\d[\dA-Za-z/_-]*")
_CARD = re.compile(r"card(no|number|id)?|badge(no|number|id)?|barcode|卡号|一卡通号")


def role(header: str) -> Role | None:
    plain = headers.compact(header)
    if re.search("originalname|原名|原始名称|入会昵称", plain):
        return Role.NAME
    if plain in ("useremail", "用户电子邮件"):
        return Role.EMAIL
    return Role.OTHER_ID if _CARD.fullmatch(plain) else headers.role(header)


def is_header(row: Sequence[str]) -> bool:
    found = [cell for cell in row if role(cell) in _IDENTIFYING]
    return len(found) > 1 or any(not headers.may_be_a_name(cell) for cell in found)


def header_of(rows: Rows) -> int | None:
    """The row that has the most known headers. A title such as "Students" may come before it."""
    found = [n for n, row in enumerate(rows[:HEADER_WITHIN]) if is_header(row)]
    return max(found, key=lambda n: sum(map(bool, map(role, rows[n]))), default=None)


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_label(name: str) -> bool:
    """Whether this heads a row of totals, or a key to the signs."""
    words = names.words(name)
    total = words[:1] == ["total"] or name.endswith("人数")
    return total or "".join(words) in vocabulary.LABEL or signs.is_word(name) or "=" in name


def column(rows: Rows, index: int) -> list[str]:
    return [row[index] for row in rows if row[index]]


@dataclass
class Columns:
    given: list[int] = field(default_factory=list)  # Or the whole name.
    family: list[int] = field(default_factory=list)
    accounts: list[int] = field(default_factory=list)  # Numbers, emails and logins.
    hints: list[int] = field(default_factory=list)

    @property
    def all(self) -> set[int]:
        return {*self.given, *self.family, *self.accounts, *self.hints}

    def person(self, row: Sequence[str]) -> Person:
        given, family, accounts, hints = (
            [row[n] for n in some if row[n]]
            for some in (self.given, self.family, self.accounts, self.hints)
        )
        name = names.joined(given, family) if family else " ".join(given)
        if ("@" in name and " " not in name) or is_number(name):
            name, accounts = "", [*accounts, name]
        emails = tuple(dict.fromkeys(cell for cell in accounts if "@" in cell))
        numbers = tuple(cell for cell in accounts if "@" not in cell)
        return Person(name, emails, numbers, tuple(hints))


def columns(header: Sequence[str], body: Rows, taken: Collection[int] = ()) -> Columns:
    """By their headers where those are known, else by what they hold. `taken` hold other things."""
    roles = {n: role(cell) for n, cell in enumerate(header) if n not in taken}

    def having(*wanted: Role) -> list[int]:
        return [n for n, found in roles.items() if found in wanted and column(body, n)]

    def rank(n: int) -> tuple[int, int]:
        meaning = headers.meaning(header[n])
        return meaning.rank if meaning and meaning.role == roles[n] else 0, -n

    whole = sorted(having(Role.NAME), key=rank)[:1]
    first, last = having(Role.FIRST)[:1], having(Role.LAST)
    found = Columns(first or whole, last or (whole if first else []))
    found.given += having(Role.PATRONYMIC)
    # A meeting's report may have its host's email in a column before the participant's.
    found.accounts = sorted(having(Role.ID), key=rank) + having(Role.OTHER_ID)
    found.accounts += having(Role.EMAIL)[::-1]
    unknown = [n for n, known in roles.items() if not known and column(body, n)]
    named = bool(found.given or found.family)
    for n in unknown:
        cells = column(body[:200], n)
        if share(cells, lambda cell: "@" in cell and " " not in cell) > 0.5:
            found.accounts.append(n)
        elif named or share(cells, dates.clock) > 0.5:
            continue
        elif share(cells, is_number) > 0.5:
            found.accounts.append(n)
        elif share(cells, _may_be_a_name) > 0.5 and _varies(cells) and len(found.given) < 2:
            found.given.append(n)
    if found.given or found.family:
        for n in list(found.accounts):
            cells = column(body, n)
            if _counts_rows(header[n], cells) or (len(cells) > 2 and len(set(cells)) == 1):
                found.accounts.remove(n)
                found.hints.append(n)
    return found


def _may_be_a_name(cell: str) -> bool:
    return len(cell) > 1 and not signs.is_sign(cell) and not dates.spelled(cell)


def _varies(cells: list[str]) -> bool:
    return len(cells) < 3 or len(set(cells)) > 1


def _counts_rows(header: str, cells: list[str]) -> bool:
    meaning = headers.meaning(header)
    counting = cells[:5] == [str(n + 1) for n in range(len(cells[:5]))]
    return counting and (not meaning or meaning.unsure)
