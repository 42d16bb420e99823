"""The files that a class can be written to. Each module builds one format."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from goodguess.text import BadInput, Message
from goodguess.web.accounts import log
from goodguess.web.classroom.attendance.services import corrections, register
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.exports.services import anki, canvas, moodle, roster, table, workbook
from goodguess.web.classroom.in_class.services import points as cold_call_points
from goodguess.web.classroom.models import CheckedIn, Course
from goodguess.web.shared.faults import CannotStore
from goodguess.web.shared.snapshot import snapshot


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
    "points": Format(".csv", cold_call_points.to_csv),
}


def find(kind: str) -> Format:
    if kind not in FORMATS:
        raise BadInput(
            "There is no format called {name}. There are: {known}.", name=kind, known=list(FORMATS)
        )
    return FORMATS[kind]


def build(course: Course, kind: str, lesson: str = "", points: str = "") -> bytes:
    content = _build(course, kind, lesson, points)
    with suppress(CannotStore):  # A full disk must not keep a teacher from her own data.
        log.record(log.Kind.EXPORTED, f"{course.name} ({kind})")
    return content


@snapshot()
def _build(course: Course, kind: str, lesson: str, points: str) -> bytes:
    """The file as the class stood at one moment. `points` stands in for the class's own choice."""
    chosen = find(kind)
    if lesson and kind != "moodle":
        raise BadInput("Only the moodle format holds a single lesson.")
    if points and kind != "canvas":
        raise BadInput("Only the canvas format has points to choose.")
    if not (now := Course.objects.filter(pk=course.pk).first()):
        raise BadInput("{name} was deleted.", name=course.name)
    if points:
        now.canvas_points = corrections.canvas_points(points)
    return moodle.build(now, lesson) if lesson else chosen.build(now)


@snapshot()
def register_document(course: Course) -> dict[str, list[dict[str, object]]]:
    """The register for programs, with the students of the `csv` format."""
    sheet, called = register.sheet(course), labels.of(course)
    return {
        "lessons": [{"date": lesson.date.isoformat()} for lesson in sheet.lessons],
        "students": [
            {
                "id": line.enrolment.student.number or None,
                "name": table.name_of(line.enrolment.student, called),
                "marks": line.marks(sheet.lessons, "."),
                "score": None if (score := line.score.out_of(100)) is None else float(score),
                **_by_phone(line, sheet),
            }
            for line in sheet.lines
        ],
    }


def _by_phone(line: register.Line, sheet: register.Sheet) -> dict[str, object]:
    """The places in `marks` of the check-ins that nobody checked, if there are any."""
    lessons = line.lessons_with(CheckedIn.UNCHECKED)
    places = [place for place, lesson in enumerate(sheet.lessons) if lesson.pk in lessons]
    return {"by_phone": places} if places else {}
