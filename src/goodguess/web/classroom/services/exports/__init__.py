"""The files that a class can be written to. Each module builds one format."""

from collections.abc import Callable
from dataclasses import dataclass

from goodguess.text import BadInput, Message
from goodguess.web.classroom.models import Course
from goodguess.web.classroom.services.exports import anki, canvas, moodle, roster, table, workbook


@dataclass(frozen=True)
class Format:
    suffix: str
    build: Callable[[Course], bytes]
    # Warns of students who lack what the format needs, and raises BadInput if all of them do.
    check: Callable[[Course], list[Message]] = lambda course: []


FORMATS = {
    "roster": Format(".zip", roster.build),
    "csv": Format(".csv", table.build),
    "xlsx": Format(".xlsx", workbook.build),
    "moodle": Format(".csv", moodle.build, moodle.check),
    "canvas": Format(".csv", canvas.build, canvas.check),
    "anki": Format(".apkg", anki.build, anki.check),
}


def find(kind: str) -> Format:
    if kind not in FORMATS:
        raise BadInput(
            "There is no format called {name}. There are: {known}.", name=kind, known=list(FORMATS)
        )
    return FORMATS[kind]


def build(course: Course, kind: str, lesson: str = "") -> bytes:
    if kind == "moodle":
        return moodle.build(course, lesson)
    if lesson:
        raise BadInput("Only the moodle format holds a single lesson.")
    return find(kind).build(course)
