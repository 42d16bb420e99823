"""Which column is which, from the headers where there are any and from the contents."""

import re
from collections.abc import Sequence

from goodguess.classroom import names
from goodguess.classroom.roster import headers, values, vocabulary
from goodguess.classroom.roster.model import NAMING, Role
from goodguess.classroom.roster.surnames import begins_with_surname
from goodguess.classroom.roster.values import share, variety

Cells = Sequence[str]
# Beside these, a column called "ID" is the platform's own key and not the school's number.
_PLATFORM_HEADERS = frozenset({"sisloginid", "sisuserid", "integrationid", "dcid", "externkey"})
_ONE_OF_EACH = (Role.FIRST, Role.LAST, Role.NAME, Role.PREFERRED, Role.EMAIL, Role.SECTION)
_PATRONYMIC = re.compile("(вич|вна|чна|ич)$")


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


def is_whole_name(cell: str) -> bool:
    if names.is_cjk(cell):
        return begins_with_surname(cell) and len(cell) > 1
    return len(cell.split()) > 1 and values.is_name(cell)


def name_score(cells: Cells) -> float:
    """Near 1 for a column of people's names or of parts of them."""
    if share(cells, lambda cell: cell in "男女" or cell.casefold() in ("yes", "no")) > 0.8:
        return 0.0
    # A list of "Student 1", "Student 2" is a list of names too.
    named = share(cells, lambda cell: values.is_name(re.sub(r"(?<=\w\w) \d{1,4}$", "", cell)))
    filled = sum(map(bool, cells)) / max(1, len(cells))
    return named * min(1.0, variety(cells) + 0.25) * min(1.0, filled + 0.4)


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
            other = share(cells, lambda c: values.is_code(c) or values.email(c) or c.isdigit())
            return any(cells) and other < 0.5
        return share(cells, values.email) > 0.3 if role == Role.EMAIL else any(cells)

    def settle_names(self) -> None:
        whole, first, last = (self.having(role) for role in (Role.NAME, Role.FIRST, Role.LAST))
        if not (whole or first or last):
            self.find_names()
        elif whole and whole[0] not in self.chosen and (first or last):
            if all(self.contains(whole[0], part) for part in first + last):
                self.roles |= {i: Role.IGNORE for i in first + last if i not in self.chosen}
            if first and last and not self.contains(whole[0], first[0]):
                self.roles[whole[0]] = Role.IGNORE
            elif self.having(Role.FIRST) or self.having(Role.LAST):
                # "Nom" beside "Prénom" is the family name, and "Nome" beside "Cognome" the given.
                both = Role.IGNORE if last else Role.LAST
                self.roles[whole[0]] = both if first else Role.FIRST
        elif not whole and not (first and last):
            half = (first or last)[0]
            for index in self.unknown():
                if abs(index - half) == 1 and name_score(self.columns[index]) > 0.7:
                    self.roles[index] = Role.LAST if first else Role.FIRST
                    break

    def contains(self, whole: int, part: int) -> bool:
        def within(full: str, piece: str) -> bool:
            if names.is_cjk(full):
                return piece in full and piece != full
            return set(names.words(piece)) < set(names.words(full))

        pairs = [p for p in zip(self.columns[whole], self.columns[part], strict=True) if all(p)]
        return sum(within(*pair) for pair in pairs) > 0.6 * len(pairs)

    def find_names(self) -> None:
        scores = {index: name_score(self.columns[index]) for index in self.unknown()}
        likely = [index for index, score in scores.items() if score >= 0.5]
        if len(likely) > 1:
            # Usernames read like names in lower case.
            likely = [i for i in likely if share(self.columns[i], str.islower) < 0.8] or likely
        if not likely:
            return
        best = max(scores[index] for index in likely)
        start = next(index for index in likely if scores[index] > best - 0.3)
        cells = self.columns[start]
        east_asian = share(cells, names.is_cjk) > 0.5
        if east_asian:
            self.find_east_asian_names(likely, scores)
        elif start + 1 in likely and share(cells, is_whole_name) < 0.85:
            self.find_name_parts(start, likely)
        else:
            whole = [index for index in likely if share(self.columns[index], is_whole_name) >= 0.85]
            self.roles[(whole or [start])[0]] = Role.NAME

    def find_name_parts(self, start: int, likely: list[int]) -> None:
        if start + 2 in likely and share(self.columns[start + 2], _PATRONYMIC.search) > 0.6:
            self.roles |= {start: Role.LAST, start + 1: Role.FIRST, start + 2: Role.PATRONYMIC}
        elif share(self.columns[start + 1], is_whole_name) >= 0.85 and self.contains(
            start + 1, start
        ):
            self.roles[start + 1] = Role.NAME
        else:
            self.roles |= {start: Role.FIRST, start + 1: Role.LAST}

    def find_east_asian_names(self, likely: list[int], scores: dict[int, float]) -> None:
        def surnames(index: int) -> float:
            return share(self.columns[index], begins_with_surname)

        # Surnames repeat, so a column of them alone may not be among the likely ones.
        start = max((i for i in scores if scores[i] > 0.25), key=lambda i: round(surnames(i), 1))
        cells = self.columns[start]
        short = share(cells, lambda cell: len(cell) <= 2) >= 0.8
        if short and start + 1 in likely and share(self.columns[start + 1], names.is_cjk) > 0.8:
            self.roles |= {start: Role.LAST, start + 1: Role.FIRST}
        else:
            self.roles[start if start in likely else likely[0]] = Role.NAME

    def settle_number(self) -> None:
        platform = _PLATFORM_HEADERS & set(map(headers.compact, self.header))
        sure, unsure = [], []
        for index in self.headed(Role.ID):
            meaning, cells = self.meanings[index], self.columns[index]
            if meaning and meaning.unsure:
                if values.are_numbers(cells):
                    unsure.append(index)
                elif values.counts_rows(cells):
                    self.roles[index] = Role.LINE
            elif share(cells, values.email) > 0.5:
                self.meanings[index] = None
            elif (platform and headers.compact(self.header[index]) == "id") or _usernames(cells):
                self.roles[index] = Role.OTHER_ID
            elif values.counts_rows(cells) and variety(cells) < 0.8:
                self.roles[index] = Role.LINE
            else:
                sure.append(index)
        # An empty "Student ID" column says that the school gave no numbers: no other is taken.
        counted = all(values.counts_rows(self.columns[index]) for index in sure)
        unnamed = [i for i in self.unknown() if counted and values.are_numbers(self.columns[i])]
        filled = [index for index in sure + unsure + unnamed if any(self.columns[index])]
        filled.sort(key=lambda index: values.counts_rows(self.columns[index]))
        if filled and not self.having(Role.ID):
            self.roles[filled.pop(0)] = Role.ID
        for index in set(filled) - set(unnamed):
            self.roles[index] = (
                Role.LINE if values.counts_rows(self.columns[index]) else Role.OTHER_ID
            )

    def recognise_the_rest(self) -> None:
        for index in self.unknown():
            cells = self.columns[index]
            if share(cells, values.EMAIL.fullmatch) > 0.6 and not self.having(Role.EMAIL):
                self.roles[index] = Role.EMAIL
            elif share(cells, values.PHOTO_FILE.search) > 0.6:
                self.roles[index] = Role.PHOTO
            elif share(cells, lambda cell: headers.compact(cell) in vocabulary.STUDENT) > 0.4:
                self.roles[index] = Role.KIND
            elif index == 0 and values.counts_rows(cells):
                self.roles[index] = Role.LINE


def _usernames(cells: Cells) -> bool:
    def wordy(cell: str) -> bool:
        text = values.number(cell)
        return bool(text) and (
            not any(map(str.isdigit, text)) or bool(re.match("[A-Z]?[a-z]{4}", text))
        )

    return share(cells, wordy) > 0.5
