"""Which column is which, from the headers where there are any and from the contents."""

import re
from collections.abc import Sequence

from goodguess.classroom.roster.tables import cell_types, headers, name_columns, vocabulary
from goodguess.classroom.roster.tables.cell_types import is_code, share, variety
from goodguess.classroom.roster.types import NAMING, Role

Cells = Sequence[str]
# Beside these, a column called "ID" is the platform's own key and not the school's number.
_PLATFORM_HEADERS = frozenset({"sisloginid", "sisuserid", "integrationid", "dcid", "externkey"})
_ONE_OF_EACH = (Role.FIRST, Role.LAST, Role.NAME, Role.PREFERRED, Role.EMAIL, Role.SECTION)


def letter(index: int) -> str:
    """A column's name in a spreadsheet: A, B, ... AA."""
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def assign(header: Cells, columns: Sequence[Cells], chosen: dict[int, Role]) -> list[Role]:
    """A role for each column of one block. `chosen` are the teacher's, and always stand."""
    block = _Block(header, columns, chosen)
    block.trust_headers()
    block.settle_names()
    block.settle_number()
    block.recognise_the_rest()
    return [block.roles.get(index, Role.IGNORE) for index in range(len(columns))]


class _Block:
    def __init__(self, header: Cells, columns: Sequence[Cells], chosen: dict[int, Role]) -> None:
        self.header, self.columns, self.chosen = header, columns, chosen
        self.meanings = [headers.meaning(cell) for cell in header]
        self.roles = dict(chosen)

    def having(self, role: Role) -> list[int]:
        return sorted(index for index in self.roles if self.roles[index] == role)

    def headed(self, role: Role) -> list[int]:
        """The undecided columns whose header says `role`, the best first."""
        found = {
            index: meaning.rank
            for index, meaning in enumerate(self.meanings)
            if meaning and meaning.role == role and index not in self.roles
        }
        return sorted(found, key=found.__getitem__)

    def unknown(self) -> list[int]:
        return [
            index
            for index, meaning in enumerate(self.meanings)
            if not meaning and index not in self.roles and any(self.columns[index])
        ]

    def trust_headers(self) -> None:
        named_by_hand = NAMING & set(self.chosen.values())
        for role in _ONE_OF_EACH:
            if self.having(role) or (role in NAMING and Role.NAME in named_by_hand):
                continue
            fitting = [index for index in self.headed(role) if self.fits(index, role)]
            parts = [i for i in fitting if (meaning := self.meanings[i]) and meaning.part]
            self.roles |= dict.fromkeys(parts + [i for i in fitting if i not in parts][:1], role)
        for role in (Role.PATRONYMIC, Role.PHOTO, Role.OTHER_ID, Role.LINE, Role.KIND, Role.STATUS):
            self.roles |= dict.fromkeys(self.headed(role), role)
        # A name's header over something else, such as "Student" over numbers, says nothing.
        for role in NAMING:
            for index in self.headed(role):
                if not self.fits(index, role):
                    self.meanings[index] = None

    def fits(self, index: int, role: Role) -> bool:
        cells = self.columns[index]
        if role in NAMING:
            other = share(cells, lambda c: is_code(c) or cell_types.email(c) or c.isdigit())
            return any(cells) and other < 0.5
        return share(cells, cell_types.email) > 0.3 if role == Role.EMAIL else any(cells)

    def settle_names(self) -> None:
        whole, first, last = (self.having(role) for role in (Role.NAME, Role.FIRST, Role.LAST))
        if not (whole or first or last):
            self.roles |= name_columns.find(
                {index: self.columns[index] for index in self.unknown()}
            )
        elif whole and whole[0] not in self.chosen:
            if first or last:
                self.settle_name_beside_parts(whole[0], first, last)
            elif self.header_spans_two_columns(whole[0]):
                self.roles |= {whole[0]: Role.FIRST, whole[0] + 1: Role.LAST}
        elif not whole and not (first and last):
            half = (first or last)[0]
            if beside := [i for i in (half - 1, half + 1) if self.holds_unheaded_names(i)]:
                self.roles[beside[0]] = Role.LAST if first else Role.FIRST

    def settle_name_beside_parts(self, whole: int, first: list[int], last: list[int]) -> None:
        parts = first + last
        if all(name_columns.contains(self.columns[whole], self.columns[part]) for part in parts):
            self.roles |= {part: Role.IGNORE for part in parts if part not in self.chosen}
        if self.having(Role.FIRST) and self.having(Role.LAST):
            self.roles[whole] = Role.IGNORE
        elif self.having(Role.FIRST) or self.having(Role.LAST):
            # "Nom" beside "Prénom" is the family name, and "Nome" beside "Cognome" the given.
            self.roles[whole] = Role.LAST if self.having(Role.FIRST) else Role.FIRST

    def header_spans_two_columns(self, index: int) -> bool:
        return (
            self.holds_unheaded_names(index + 1)
            and not self.header[index + 1]
            and all(self.columns[index + 1])
            and share(self.columns[index], cell_types.is_whole_name) < 0.5
        )

    def holds_unheaded_names(self, index: int) -> bool:
        return index in self.unknown() and name_columns.score(self.columns[index]) > 0.7

    def settle_number(self) -> None:
        sure, unsure = [], []
        for index in self.headed(Role.ID):
            meaning, cells = self.meanings[index], self.columns[index]
            if meaning and meaning.unsure:
                if cell_types.are_numbers(cells) and self.tells_people_apart(index):
                    unsure.append(index)
                elif cell_types.counts_rows(cells):
                    self.roles[index] = Role.LINE
            elif share(cells, cell_types.email) > 0.5:
                self.meanings[index] = None
            elif self.is_platform_key(index) or _usernames(cells):
                self.roles[index] = Role.OTHER_ID
            elif cell_types.counts_rows(cells) and variety(cells) < 0.8:
                self.roles[index] = Role.LINE
            else:
                sure.append(index)
        # An empty "Student ID" column says that the school gave no numbers: no other is taken.
        counted = all(cell_types.counts_rows(self.columns[index]) for index in sure)
        unheaded = [
            index
            for index in self.unknown()
            if counted
            and cell_types.are_numbers(self.columns[index])
            and self.tells_people_apart(index)
        ]
        filled = [index for index in sure + unsure + unheaded if any(self.columns[index])]
        counts = {index for index in filled if cell_types.counts_rows(self.columns[index])}
        filled.sort(key=counts.__contains__)
        if filled and not self.having(Role.ID):
            self.roles[filled.pop(0)] = Role.ID
        for index in set(filled) - set(unheaded):
            self.roles[index] = Role.LINE if index in counts else Role.OTHER_ID

    def is_platform_key(self, index: int) -> bool:
        keys = list(map(headers.compact, self.header))
        canvas = keys[:3] == ["student", "id", "section"]
        return keys[index] == "id" and (canvas or not _PLATFORM_HEADERS.isdisjoint(keys))

    def tells_people_apart(self, index: int) -> bool:
        """Whether few of its values are shared by two people, as a course's or a year's are."""
        named = [self.columns[i] for role in NAMING for i in self.having(role)]
        rows = {row for row in zip(self.columns[index], *named, strict=True) if row[0]}
        return len({row[0] for row in rows}) > 0.7 * len(rows)

    def recognise_the_rest(self) -> None:
        for index in self.unknown():
            cells = self.columns[index]
            if share(cells, cell_types.EMAIL.fullmatch) > 0.6 and not self.having(Role.EMAIL):
                self.roles[index] = Role.EMAIL
            elif share(cells, cell_types.PHOTO_FILE.search) > 0.6:
                self.roles[index] = Role.PHOTO
            elif share(cells, lambda cell: headers.compact(cell) in vocabulary.STUDENT) > 0.4:
                self.roles[index] = Role.KIND
            elif index == 0 and cell_types.counts_rows(cells):
                self.roles[index] = Role.LINE


def _usernames(cells: Cells) -> bool:
    def wordy(cell: str) -> bool:
        text = cell_types.number(cell)
        return bool(text) and (
            not any(map(str.isdigit, text)) or bool(re.match("[A-Z]?[a-z]{4}", text))
        )

    return share(cells, wordy) > 0.5
