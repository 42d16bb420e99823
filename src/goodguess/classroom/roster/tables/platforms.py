"""Identifiers that belong to Canvas or Moodle, kept under names that say whose they are.

Exports send them back to that system, so another list's "ID" must never take their place.
"""

import re
from collections.abc import Sequence

from goodguess.classroom.roster.tables import headers, vocabulary
from goodguess.classroom.roster.types import Role

CANVAS_ID, SIS_USER_ID, SIS_LOGIN_ID = "Canvas ID", "SIS User ID", "SIS Login ID"
MOODLE_ID_NUMBER = "Moodle ID number"

_GRADEBOOK = {"id": CANVAS_ID, "sisuserid": SIS_USER_ID, "sisloginid": SIS_LOGIN_ID}
_ONLY_IN_A_GRADEBOOK = frozenset({"sisuserid", "sisloginid", "integrationid"})
# Canvas's analytics, its list of groups and its People page.
_OTHER_CANVAS_LISTS = (
    {"studentid": CANVAS_ID, "studentsisid": SIS_USER_ID},
    {"canvasuserid": CANVAS_ID, "userid": SIS_USER_ID, "loginid": SIS_LOGIN_ID},
    {"loginid": SIS_LOGIN_ID, "sisid": SIS_USER_ID},
)
_GRADE_COLUMN = re.compile(r".* \(\d+\)|(Current|Final) Score")


def identifier_columns(header: Sequence[str]) -> dict[int, str]:
    """The name to keep each such column under, if this is recognisably a platform's list."""
    keys = list(map(headers.compact, header))
    known = next((kind for kind in _OTHER_CANVAS_LISTS if kind.keys() <= set(keys)), {})
    graded = keys[:3] == ["student", "id", "section"] and any(map(_GRADE_COLUMN.fullmatch, header))
    if graded or _ONLY_IN_A_GRADEBOOK & set(keys):
        known = _GRADEBOOK
    elif vocabulary.MOODLE_EMAIL.keys() & keys and Role.LAST in map(headers.role, header[:2]):
        known = dict.fromkeys(vocabulary.MOODLE_NUMBER, MOODLE_ID_NUMBER)
    return {index: known[key] for index, key in enumerate(keys) if key in known}


def renamed(identifiers: dict[str, str], number: str) -> dict[str, str]:
    """Version 0.1.0 exported Canvas's identifiers under the list's headers, less the number."""
    if CANVAS_ID in identifiers:
        return identifiers
    known = identifier_columns(list(identifiers))
    found = {known.get(i, key): value for i, (key, value) in enumerate(identifiers.items())}
    return {SIS_USER_ID: number} | found if number and CANVAS_ID in found else found
