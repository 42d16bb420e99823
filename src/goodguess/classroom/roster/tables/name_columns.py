"""Which columns hold names, where no header says so."""

import re
from collections.abc import Sequence
from itertools import product

from goodguess.classroom import names
from goodguess.classroom.roster.tables import cell_types, headers, vocabulary
from goodguess.classroom.roster.tables.cell_types import share, variety
from goodguess.classroom.roster.tables.surnames import begins_with_surname
from goodguess.classroom.roster.types import Role

Cells = Sequence[str]
_PATRONYMIC = re.compile("(вич|вна|чна|ич)$")
# A list of "Student 1", "Student 2" is a list of names too.
_FINAL_COUNT = re.compile(r"(?<=\w\w) \d{1,4}$")


def find(columns: dict[int, Cells]) -> dict[int, Role]:
    """The roles of those that hold a name or its parts."""
    scores = {index: score(cells) for index, cells in columns.items()}
    likely = [index for index in scores if scores[index] >= 0.5]
    # Usernames read like names in lower case.
    likely = [index for index in likely if share(columns[index], str.islower) < 0.8] or likely
    if not likely:
        return {}
    best = max(scores[index] for index in likely)
    start = next(index for index in likely if scores[index] > best - 0.3)
    if share(columns[start], names.is_cjk) > 0.5:
        # Surnames repeat, so a column of them alone may not be among the likely ones.
        return _east_asian({i: columns[i] for i in scores if scores[i] > 0.25}, likely)
    whole = [index for index in likely if share(columns[index], cell_types.is_whole_name) >= 0.85]
    if start in whole or start + 1 not in likely:
        return {(whole or [start])[0]: Role.NAME}
    if start + 2 in likely and share(columns[start + 2], _PATRONYMIC.search) > 0.6:
        return {start: Role.LAST, start + 1: Role.FIRST, start + 2: Role.PATRONYMIC}
    if start + 1 in whole and contains(columns[start + 1], columns[start]):
        return {start + 1: Role.NAME}
    return {start: Role.FIRST, start + 1: Role.LAST}


def order(left: Cells, right: Cells, others: Sequence[Cells]) -> tuple[bool, bool]:
    """Whether the left of two halves is the family name, and whether that is sure."""
    pairs = list(zip(map(headers.compact, left), map(headers.compact, right), strict=True))
    capitals = [share(half, str.isupper) > 0.8 for half in (left, right)]
    if capitals[0] != capitals[1]:
        return capitals[0], True
    # Logins and addresses are mostly "aokafor", and less surely "ada.okafor".
    logins = [[headers.compact(cell.partition("@")[0]) for cell in cells] for cells in others]
    for letters, sure in ((1, True), (None, False)):
        for cells, family_first in product(logins, (True, False)):
            expected = [b[:letters] + a if family_first else a[:letters] + b for a, b in pairs]
            if sum(map(_begins_alike, cells, expected)) > 0.6 * len(pairs):
                return family_first, sure
    # Schools sort their lists by family name.
    in_order = [list(half) == sorted(half) for half in zip(*pairs, strict=True)]
    return len(pairs) > 4 and in_order == [True, False], False


def _begins_alike(login: str, expected: str) -> bool:
    """A login may be cut short, or end in digits."""
    return len(expected) > 2 and login.startswith(expected[:5])


def score(cells: Cells) -> float:
    """Near 1 for a column of people's names or of parts of them."""
    if share(cells, lambda cell: headers.compact(cell) in vocabulary.NOT_NAMES) > 0.4:
        return 0.0
    named = share(cells, lambda cell: cell_types.is_name(_FINAL_COUNT.sub("", cell)))
    filled = sum(map(bool, cells)) / max(1, len(cells))
    return named * min(1.0, variety(cells) + 0.25) * min(1.0, filled + 0.4)


def contains(wholes: Cells, parts: Cells) -> bool:
    """Whether one column's names mostly hold the other's."""

    def within(whole: str, part: str) -> bool:
        if names.is_cjk(whole):
            return part in whole and part != whole
        return set(names.words(part)) < set(names.words(whole))

    pairs = [pair for pair in zip(wholes, parts, strict=True) if all(pair)]
    return sum(within(*pair) for pair in pairs) > 0.6 * len(pairs)


def _east_asian(columns: dict[int, Cells], likely: list[int]) -> dict[int, Role]:
    start = max(columns, key=lambda index: round(share(columns[index], begins_with_surname), 1))
    short = share(columns[start], lambda cell: len(cell) <= 2) >= 0.8
    varied = start + 1 in likely and variety(columns[start + 1]) > 0.5
    if short and varied and share(columns[start + 1], names.is_cjk) > 0.8:
        return {start: Role.LAST, start + 1: Role.FIRST}
    return {start if start in likely else likely[0]: Role.NAME}
