"""A class's own statuses, such as sick leave. Each is a kind of one of the usual four.

Pages and services pass a status as one code: "E", or "E:Sick leave". A mark keeps the name itself,
so it reads the same after the class has dropped that status, or the student has moved.
"""

from goodguess.classroom import names
from goodguess.classroom.sampling import Status
from goodguess.text import Message

LONGEST_NAME = 24
KINDS = (Status.PRESENT, Status.LATE, Status.EXCUSED, Status.ABSENT)
WORDS = {
    Status.PRESENT: Message("Present"),
    Status.LATE: Message("Late"),
    Status.EXCUSED: Message("Excused"),
    Status.ABSENT: Message("Absent"),
    Status.NOT_CHECKED: Message("Not checked"),
}


def code(kind: str, name: str) -> str:
    return f"{kind}:{name}" if name else kind


def split(status: str) -> tuple[Status, str]:
    """
    >>> split("E:Sick leave")
    (<Status.EXCUSED: 'E'>, 'Sick leave')
    """
    return Status(status[0]), status[2:]


def is_code(text: str) -> bool:
    kind, colon, name = text.partition(":")
    if not colon:
        return kind in WORDS
    return kind in KINDS and 0 < len(name) <= LONGEST_NAME and name == names.tidy(name)


def in_words(status: str) -> str:
    kind, name = split(status)
    return name or str(WORDS[kind])
