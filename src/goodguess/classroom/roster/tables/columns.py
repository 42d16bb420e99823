"""Which column is which, from the headers where there are any and from the contents."""

import re
from collections.abc import Sequence

from goodguess.classroom import names
from goodguess.classroom.roster.tables import (
    cell_types,
    headers,
    name_columns,
    national_ids,
    platforms,
    vocabulary,
)
from goodguess.classroom.roster.tables.cell_types import is_code, share, variety
from goodguess.classroom.roster.types import NAMING, Role

Cells = Sequence[str]
# Beside these, a column called "ID" is the platform's own key and not the school's number.
_PLATFORM_HEADERS = frozenset({"dcid", "externkey"})
_ONE_OF_EACH = (Role.FIRST, Role.LAST, Role.NAME, Role.PREFERRED, Role.EMAIL, Role.SECTION)


def letter(index: int) -> str:
    """A column's name in a spreadsheet: A, B, ... AA."""
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


class Columns:
    """The role of each column of one list, and which of those roles are only guesses.

    The teacher's `chosen` roles always stand. `declared` are those that the file's format gives.
    """

    def __init__(
        self,
        header: Cells,
        columns: Sequence[Cells],
        chosen: dict[int, Role],
        declared: dict[int, Role],
    ) -> None:
        self.header, self.columns, self.chosen = header, columns, chosen
        self.meanings = [headers.meaning(cell) for cell in header]
        self.roles = declared | chosen
        self.platform = platforms.identifier_columns(header)
        self.national: list[int] = []  # They pass a national check, which no header led to expect.
        self.guessed_numbers: list[int] = []  # Any of these may be the student number.
        self.rival_numbers: list[int] = []  # The one under a vague header, and others like it.
        self.guessed_names: list[int] = []  # Taken for a part of the name, with no header for it.
        self.instead_of_empty: dict[int, Role] = {}  # Name-like, beside an empty column of names.
        self.set_aside_national_ids()
        self.trust_headers()
        self.settle_names()
        self.settle_number()
        self.recognise_the_rest()

    def all_roles(self) -> list[Role]:
        return [self.roles.get(index, Role.IGNORE) for index in range(len(self.columns))]

    def naming(self) -> list[int]:
        return sorted(index for index in self.roles if self.roles[index] in NAMING)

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

    def set_aside_national_ids(self) -> None:
        for index, (cells, meaning) in enumerate(zip(self.columns, self.meanings, strict=True)):
            if index in self.chosen or not national_ids.are_national(cells):
                continue
            role = self.roles.get(index) or (meaning.role if meaning else None)
            if role != Role.IGNORE:
                self.national.append(index)
            # One school's numbers begin alike, and a country's do not.
            alike = len({cell[:3] for cell in cells if cell}) <= max(1, len(cells) / 4)
            if not (role == Role.ID and alike and national_ids.could_be_a_schools(cells)):
                self.roles[index] = Role.NATIONAL_ID

    def trust_headers(self) -> None:
        named_by_hand = NAMING & set(self.roles.values())
        for role in _ONE_OF_EACH:
            if self.having(role) or (role in NAMING and Role.NAME in named_by_hand):
                continue
            fitting = [index for index in self.headed(role) if self.fits(index, role)]
            parts = [i for i in fitting if (meaning := self.meanings[i]) and meaning.part]
            best = [index for index in fitting if index not in parts][:1]
            if role == Role.SECTION:
                best = [i for i in fitting if self.header[i] == self.header[fitting[0]]]
            self.roles |= dict.fromkeys(parts + best, role)
        # Beside a column of classes, one of groups holds the teams within them.
        groups = [
            index
            for index in self.headed(Role.SECTION)
            if headers.compact(self.header[index]) in vocabulary.GROUP
        ]
        teams = [i for i in self.headed(Role.TEAM) + groups if self.fits(i, Role.TEAM)]
        if teams and not self.having(Role.TEAM):
            self.roles[teams[0]] = Role.TEAM
        for role in (Role.PATRONYMIC, Role.PHOTO, Role.OTHER_ID, Role.LINE, Role.KIND, Role.STATUS):
            self.roles |= dict.fromkeys(self.headed(role), role)
        # A name's header over something else, such as "Student" over numbers, says nothing.
        for role in NAMING:
            for index in self.headed(role):
                if any(self.columns[index]) and not self.fits(index, role):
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
            self.find_names()
        elif whole and whole[0] not in self.chosen:
            if first or last:
                self.settle_name_beside_parts(whole[0], first, last)
            else:
                self.follow_merged_header(whole[0])
        elif not whole and not (first and last):
            self.find_other_half(first or last, Role.LAST if first else Role.FIRST)

    def find_names(self) -> None:
        found = name_columns.find({index: self.columns[index] for index in self.unknown()})
        empty = [index for role in NAMING for index in self.headed(role)]
        # A header that is merged over two columns may stand one column off its names.
        shifted = all(not self.header[i] and {i - 1, i + 1} & {*empty, *found} for i in found)
        if empty and not shifted:
            self.instead_of_empty = found
            return
        self.roles |= found
        if len(found) == 2 and share(self.columns[min(found)], names.is_cjk) < 0.5:
            others = [cells for index, cells in enumerate(self.columns) if index not in found]
            left, right = sorted(found)
            family_first, sure = name_columns.order(self.columns[left], self.columns[right], others)
            if family_first:
                self.roles |= {left: Role.LAST, right: Role.FIRST}
            self.guessed_names = [] if sure else [left, right]

    def find_other_half(self, half: list[int], missing: Role) -> None:
        words = vocabulary.FIRST if missing == Role.FIRST else vocabulary.LAST
        for index, header in enumerate(self.header):
            ours = not headers.mentions(header, vocabulary.NOT_A_STUDENT)
            if ours and headers.mentions(header, words) and self.holds_names(index):
                self.roles[index] = missing
                return
        for index in (half[0] - 1, half[-1] + 1):
            if self.holds_names(index) and not self.meanings[index]:
                self.roles[index] = missing
                self.guessed_names = [index]
                return

    def settle_name_beside_parts(self, whole: int, first: list[int], last: list[int]) -> None:
        parts = first + last
        if all(name_columns.contains(self.columns[whole], self.columns[part]) for part in parts):
            self.roles |= {part: Role.IGNORE for part in parts if part not in self.chosen}
        if self.having(Role.FIRST) and self.having(Role.LAST):
            self.roles[whole] = Role.IGNORE
        elif self.having(Role.FIRST) or self.having(Role.LAST):
            # "Nom" beside "Prénom" is the family name, and "Nome" beside "Cognome" the given.
            self.roles[whole] = Role.LAST if self.having(Role.FIRST) else Role.FIRST

    def follow_merged_header(self, start: int) -> None:
        """One header may stand over two or three columns, each with a part of the name."""
        parts = [start]
        while len(parts) < 3 and self.holds_names(more := parts[-1] + 1) and not self.header[more]:
            parts.append(more)
        cells = self.columns[start]
        if len(parts) == 1 or not all(self.columns[start + 1]):
            return
        east_asian = share(cells, names.is_cjk) > 0.5
        whole = share(cells, lambda cell: len(cell) > 2 if east_asian else " " in cell) >= 0.5
        if whole:
            # Then it takes a sign of merging: a gap among the headers, or one that names two parts.
            merged = any(self.header[parts[-1] :]) or len(self.header[start].split()) > 2
            if not merged or share(self.columns[start + 1], cell_types.is_whole_name) >= 0.85:
                return
            self.guessed_names = [start + 1]
        if east_asian:
            self.roles |= {start: Role.LAST, start + 1: Role.FIRST}
        else:
            self.roles |= dict.fromkeys(parts, Role.NAME)

    def holds_names(self, index: int) -> bool:
        """Whether there is such a column, with no role yet and contents like names."""
        undecided = 0 <= index < len(self.columns) and index not in self.roles
        return undecided and name_columns.score(self.columns[index]) > 0.7

    def settle_number(self) -> None:
        sure, unsure = [], []
        for index in self.headed(Role.ID):
            meaning, cells = self.meanings[index], self.columns[index]
            if meaning and meaning.unsure:
                if self.could_be_numbers(index):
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
        unheaded = list(filter(self.could_be_numbers, self.unknown())) if counted else []
        filled = [index for index in sure + unsure + unheaded if any(self.columns[index])]
        counts = {index for index in filled if cell_types.counts_rows(self.columns[index])}
        filled.sort(key=counts.__contains__)
        if filled and not self.having(Role.ID):
            self.note_guessed_numbers(filled[0], unsure, unheaded)
            self.roles[filled.pop(0)] = Role.ID
        for index in set(filled) - set(unheaded):
            self.roles[index] = Role.LINE if index in counts else Role.OTHER_ID

    def note_guessed_numbers(self, taken: int, unsure: list[int], unheaded: list[int]) -> None:
        """A header such as "Code" will do for the only column of numbers, but not among several."""
        if taken in unheaded or (taken in unsure and len(unsure + unheaded) > 1):
            self.guessed_numbers = sorted(unsure + unheaded)
        elif headers.compact(self.header[taken]) in vocabulary.VAGUE_NUMBER:
            self.rival_numbers = [taken, *filter(self.could_be_numbers, self.unknown())]

    def could_be_numbers(self, index: int) -> bool:
        return cell_types.are_numbers(self.columns[index]) and self.tells_people_apart(index)

    def is_platform_key(self, index: int) -> bool:
        keys = list(map(headers.compact, self.header))
        generic = keys[index] == "id" and not _PLATFORM_HEADERS.isdisjoint(keys)
        return generic or self.platform.get(index) == platforms.CANVAS_ID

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
