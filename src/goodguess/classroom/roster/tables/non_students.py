"""Why a row of a list is not a student."""

import re
import string

from goodguess.classroom import names
from goodguess.classroom.roster import limits
from goodguess.classroom.roster.tables import cell_types, headers, vocabulary
from goodguess.classroom.roster.types import Role
from goodguess.text import Message

NO_NAME = Message("no name")
NOT_A_PERSON = Message("a title, a total or a note")
NOT_A_STUDENT = Message("a teacher or a parent")
TEST_STUDENT = Message("a test student")
GONE = Message("dropped or withdrawn")
TOO_LONG = Message("too long for a name")
HIDDEN = Message("a hidden row")
BY_CHOICE = Message("left out by your choice")
UNUSABLE = (NO_NAME, TOO_LONG)

# What may stand before a value that is no student's name, as in "Teacher | Harriet Pemberton".
_LABELS = vocabulary.LABEL | vocabulary.NOT_A_STUDENT | vocabulary.TITLE

_FILLER = re.compile(r"[\W\d_]*")
_FORMULA = re.compile(r"[=+@-]\d+[-+*/]\d.*")
_COUNT_OR_COURSE = re.compile(rf"(^| )\d+\w?( |$)|\d[{names.CJK}]|[{names.CJK}]\d{{2}}|[:：。]| = ")
_ORDINAL = re.compile(r" (2nd|3rd|4th)$")
_ASIDE = re.compile(r"[(（\[](.+?)[)）\]]| [-–—] (.+)$")


def objection(name: str, kinds: list[str], statuses: list[str]) -> Message | None:
    """What speaks against a row, from its name, its role and its status."""
    compact = headers.compact(name)
    if not name:
        return NO_NAME
    if len(name) > limits.FIELD_LENGTH:
        return TOO_LONG
    label = compact in vocabulary.LABEL and not headers.may_be_a_name(name)
    if label or (_FILLER.fullmatch(name) and not _FORMULA.fullmatch(name)):
        return NOT_A_PERSON
    if compact in vocabulary.TEST_STUDENT or "previewuser" in compact:
        return TEST_STUDENT
    asides = [aside for pair in _ASIDE.findall(name) for aside in pair if aside != "Ta"]
    titled = name.endswith(("老师", "老師", "先生"))
    stated = any(headers.compact(status) in vocabulary.NOT_A_STUDENT for status in statuses)
    if titled or stated or any(map(is_other_role, kinds + asides)):
        return NOT_A_STUDENT
    brief = [status for status in statuses if len(names.words(status)) <= 3]
    return GONE if any(headers.mentions(status, vocabulary.GONE) for status in brief) else None


def is_other_role(cell: str) -> bool:
    """Whether a cell such as "Non-editing teacher" or "Teacher, Student" rules a student out."""
    roles = [headers.compact(role) for role in cell.split(",")]
    # "Staff child" is a child, but "Student teacher" is a teacher.
    if any(role in vocabulary.STUDENT for role in roles + names.words(cell)[-1:]):
        return False
    listed = any(role in vocabulary.NOT_A_STUDENT for role in roles)
    return listed or headers.mentions(cell, vocabulary.NOT_A_STUDENT)


def is_label(cell: str) -> bool:
    keyword = headers.compact(cell) in _LABELS and not headers.may_be_a_name(cell)
    return keyword or cell.endswith((":", "："))


def is_note(text: str, digits_are_usual: bool) -> bool:
    """Whether text with nothing beside it to vouch for it is a title or a footer, not a name."""
    if cell_types.is_wordy(text) or cell_types.is_title(text) or text.startswith(("#", "//")):
        return True
    if headers.compact(text) in vocabulary.STUDENT or headers.role(text) == Role.EMAIL:
        return True
    plain = _ORDINAL.sub("", _ASIDE.sub("", text)).strip()
    if digits_are_usual:
        plain = re.sub(r"\d", "", plain)
    return bool(_COUNT_OR_COURSE.search(plain))


def heading(row: list[str]) -> bool | None:
    """True for a row that announces students, False for one that announces teachers or parents."""
    filled = [cell for cell in row if cell]
    if len(filled) == 1 and not headers.may_be_a_name(filled[0]):
        word = headers.compact(filled[0]).rstrip(string.digits)
        if word in vocabulary.STUDENT or word in vocabulary.NOT_A_STUDENT:
            return word in vocabulary.STUDENT
    elif all(map(headers.meaning, filled)):
        keywords = [cell for cell in filled if not any(map(headers.may_be_a_name, cell.split()))]
        useful = any(headers.role(cell) != Role.IGNORE for cell in keywords)
        if any(map(is_other_role, filled if useful and len(filled) > 2 else keywords)):
            return False
    return None
