"""Who keeps being absent."""

from goodguess.classroom.sampling import Status
from goodguess.text import Message

RULE = Message(
    "Flagged: absent at each of the last two checks, or at three or more checks that make up "
    "at least a quarter of theirs. Late and excused are not absences."
)


def keeps_being_absent(history: str) -> bool:
    """`RULE`, for a history of one letter a lesson.

    >>> keeps_being_absent("PPA--A-"), keeps_being_absent("APAP")
    (True, False)
    """
    checks = history.replace(Status.NOT_CHECKED, "")
    absences = checks.count(Status.ABSENT)
    return checks.endswith(Status.ABSENT * 2) or (absences >= 3 and 4 * absences >= len(checks))
