"""What several formats need."""

from collections import Counter
from collections.abc import Sequence

from goodguess.text import Message
from goodguess.web.classroom.models import Enrolment, Lesson

NAMES_SHOWN = 5


def identifier(member: Enrolment, *headers: str) -> str:
    """What came in under the first of these headers, which are in lower case with no spaces."""
    known = {
        "".join(filter(str.isalnum, header.lower())): str(value)
        for header, value in member.identifiers.items()
    }
    return next((known[header] for header in headers if known.get(header)), "")


def some_names(members: Sequence[Enrolment]) -> Message | list[str]:
    names = [member.student.name for member in members]
    if len(names) <= NAMES_SHOWN:
        return names
    return Message("{names} and {n} others", names=names[:3], n=len(names) - 3)


def by_title(lessons: Sequence[Lesson]) -> dict[str, Lesson]:
    """A lesson goes by its date, with " #1" and " #2" where a day holds two."""
    that_day = Counter(lesson.date for lesson in lessons)
    so_far = dict.fromkeys(that_day, 0)
    titled = {}
    for lesson in lessons:
        so_far[lesson.date] += 1
        place = f" #{so_far[lesson.date]}" if that_day[lesson.date] > 1 else ""
        titled[f"{lesson.date}{place}"] = lesson
    return titled
