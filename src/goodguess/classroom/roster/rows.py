"""Why a row of a list is not a student."""

import re

from goodguess.classroom import names
from goodguess.classroom.roster import headers, limits, values, vocabulary
from goodguess.text import Message

NO_NAME = Message("no name")
NOT_A_PERSON = Message("a title, a total or a note")
NOT_A_STUDENT = Message("a teacher or a parent")
TEST_STUDENT = Message("a test student")
GONE = Message("dropped or withdrawn")
TOO_LONG = Message("too long for a name")

# What may stand before a value that is no student's name, as in "Teacher | Harriet Pemberton".
LABELS = vocabulary.LABEL | vocabulary.NOT_A_STUDENT | vocabulary.TITLE

_FILLER = re.compile(r"[\W\d_]*")
_FORMULA = re.compile(r"[=+@-]\d+[-+*/]\d.*")
_COUNT_OR_COURSE = re.compile(rf"(^| )\d+\w?( |$)|\d[{names.CJK}]|[{names.CJK}]\d{{2}}|[:：。]| = ")
_ASIDE = re.compile(r"[(（\[](.+?)[)）\]]| [-–—] (.+)$")


def objection(name: str, kinds: list[str], statuses: list[str]) -> Message | None:
    """What speaks against a row, from its name, its role and its status."""
    compact = headers.compact(name)
    if not name:
        return NO_NAME
    if len(name) > limits.FIELD_LENGTH:
        return TOO_LONG
    if compact in vocabulary.LABEL or (_FILLER.fullmatch(name) and not _FORMULA.fullmatch(name)):
        return NOT_A_PERSON
    if compact in vocabulary.TEST_STUDENT or "previewuser" in compact:
        return TEST_STUDENT
    asides = [aside for pair in _ASIDE.findall(name) for aside in pair]
    if any(map(is_other_role, kinds + statuses + asides)) or name.endswith(
        ("老师", "老師", "先生")
    ):
        return NOT_A_STUDENT
    if any(headers.mentions(status, vocabulary.GONE) for status in statuses):
        return GONE
    return None


def is_other_role(cell: str) -> bool:
    """Whether a cell such as "Non-editing teacher" or "Teacher, Student" rules a student out."""
    roles = [headers.compact(role) for role in cell.split(",")]
    if any(role in vocabulary.STUDENT for role in roles):
        return False
    listed = any(role in vocabulary.NOT_A_STUDENT for role in roles)
    return listed or headers.mentions(cell, vocabulary.NOT_A_STUDENT)


def is_note(text: str, digits_are_usual: bool) -> bool:
    """Whether text that stands alone on its row is a title or a footer rather than a name."""
    if (
        len(text.split()) > 7
        or values.is_title(text)
        or headers.compact(text) in vocabulary.STUDENT
    ):
        return True
    if headers.compact(text) in vocabulary.NOT_A_STUDENT or text.startswith(("#", "//")):
        return True
    plain = _ASIDE.sub("", text).strip()
    if digits_are_usual:
        plain = re.sub(r"\d", "", plain)
    return bool(_COUNT_OR_COURSE.search(plain))


def heading(row: list[str]) -> bool | None:
    """True for a row that announces students, False for one that announces teachers or parents."""
    filled = [cell for cell in row if cell]
    if len(filled) == 1:
        word = re.sub(r"\d+$", "", headers.compact(filled[0]))
        if word in vocabulary.STUDENT or word in vocabulary.NOT_A_STUDENT:
            return word in vocabulary.STUDENT
    elif all(map(headers.meaning, filled)) and any(map(is_other_role, filled)):
        return False
    return None
