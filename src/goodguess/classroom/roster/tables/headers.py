"""What a column's header says that it holds."""

import re
from dataclasses import dataclass
from functools import lru_cache

from goodguess.classroom import names
from goodguess.classroom.roster.tables import vocabulary
from goodguess.classroom.roster.tables.vocabulary import LINKS, NOT_A_STUDENT, STUDENT, UNWANTED
from goodguess.classroom.roster.types import NAMING, Role

LONGEST_HEADER = 80
# A header that is only a kind of person, such as "Student", ranks after any that says "name".
_LAST_RESORT = 1000
_CJK_RUN = re.compile(f"([{names.CJK}]+)")
_LETTER = re.compile(r"[^\W\d_]")
# A form's question, or the database table that a field is from.
_PREFIX = re.compile(r"(?i)^(what is your |your |\[\d+\]|(students?|users?)\.)")
_CAMEL = re.compile("(?<=[a-z])(?=[A-Z])")


@dataclass(frozen=True)
class Meaning:
    role: Role
    rank: int = 0  # Lower is better.
    unsure: bool = False  # "No." may be the school's number or a count of the rows.
    part: bool = False  # One of several columns that make up the field.


def _index() -> dict[str, Meaning]:
    lists = {
        Role.NAME: vocabulary.NAME,
        Role.FIRST: vocabulary.FIRST,
        Role.LAST: vocabulary.LAST,
        Role.PATRONYMIC: vocabulary.PATRONYMIC,
        Role.PREFERRED: vocabulary.PREFERRED,
        Role.ID: vocabulary.NUMBER,
        Role.EMAIL: vocabulary.EMAIL,
        Role.SECTION: vocabulary.SECTION,
        Role.TEAM: vocabulary.TEAM,
        Role.PHOTO: vocabulary.PHOTO,
        Role.OTHER_ID: vocabulary.OTHER_ID,
        Role.LINE: vocabulary.LINE,
        Role.KIND: vocabulary.KIND,
        Role.STATUS: vocabulary.STATUS,
    }
    return {
        **dict.fromkeys(STUDENT, Meaning(Role.NAME, _LAST_RESORT)),
        **dict.fromkeys(vocabulary.LAST_PART, Meaning(Role.LAST, part=True)),
        **dict.fromkeys(vocabulary.NUMBER_OR_LINE, Meaning(Role.ID, _LAST_RESORT, unsure=True)),
        **{term: Meaning(kind, lists[kind][term]) for kind in lists for term in lists[kind]},
    }


_MEANINGS = _index()


@lru_cache(maxsize=4096)
def meaning(header: str) -> Meaning | None:
    """None for a header that is not known, and for a cell that is no header at all."""
    if not header or len(header) > LONGEST_HEADER or "@" in header:
        return None
    if header in ("#", "№"):
        return _MEANINGS["no"]
    if not _LETTER.search(header):
        return None
    header = _CAMEL.sub(" ", _PREFIX.sub("", header)).replace("#", " no ").replace("№", " no ")
    if found := _exactly(header):
        return found
    if mentions(header, NOT_A_STUDENT):
        return Meaning(Role.IGNORE)
    # "学号 (Student ID)", "Name/氏名" and "Name (Last, First)" say it twice, or add a hint.
    first, *others = [piece for piece in re.split(r"[/|(（\[]", header) if piece.strip()] or [""]
    pieces = _CJK_RUN.split(first) if _CJK_RUN.search(first) else [first]
    found = next(filter(None, map(_exactly, pieces)), None)
    if found and found.role in NAMING and mentions(" ".join(others), vocabulary.PHONETIC):
        return Meaning(Role.IGNORE)
    if found and found.role == Role.NAME and others and (hint := _exactly(others[0])):
        return hint if hint.role in (Role.FIRST, Role.LAST, Role.PREFERRED) else found
    return found or (Meaning(Role.IGNORE) if mentions(header, UNWANTED) else None)


def mentions(text: str, terms: dict[str, int]) -> bool:
    """Whether a word of the text is one of the terms. East Asian terms may be part of a word."""
    if not terms.keys().isdisjoint(names.words(text)):
        return True
    return any(
        run[start : start + size] in terms
        for run in _CJK_RUN.findall(text)
        for size in range(2, 5)
        for start in range(len(run) - size + 1)
    )


def compact(text: str) -> str:
    """The form in which the vocabulary keeps a term."""
    return "".join(names.words(text))


def role(header: str) -> Role | None:
    found = meaning(header)
    return found.role if found else None


def may_be_a_name(word: str) -> bool:
    """Whether a keyword is also a name, as "Ta" and "Ho" are, and "TA" and "Họ" are not."""
    return word != "TA" and word.casefold() in vocabulary.ALSO_NAMES


def strength(row: list[str]) -> int:
    """How many of a row's cells are known headers, or 0 if none of them heads names."""
    found = [known for known in map(meaning, row) if known]
    return len(found) if any(known.role in NAMING for known in found) else 0


def _exactly(header: str) -> Meaning | None:
    parts = names.words(header)
    whole = "".join(parts)
    if whole in _MEANINGS:
        return _MEANINGS[whole]
    if "".join(part for part in parts if part not in vocabulary.MIDDLE) in vocabulary.FIRST:
        return _MEANINGS["first"]
    if not any(part in STUDENT for part in parts):
        # "学生姓名" and "StudentName" have no spaces to split at.
        prefix = next((whole[:n] for n in range(len(whole), 1, -1) if whole[:n] in STUDENT), "")
        rest = whole[len(prefix) :]
        return _MEANINGS.get(rest) or _MEANINGS.get(rest.removeprefix("s")) if prefix else None
    rest = "".join(part for part in parts if part not in STUDENT and part not in LINKS)
    found = _MEANINGS.get(rest or "student")
    # "Código del estudiante" is no count of rows, though "Código" alone might be.
    return Meaning(Role.ID, vocabulary.NUMBER["studentcode"]) if found and found.unsure else found
