"""The score as one column of a Canvas gradebook."""

from goodguess import spreadsheet
from goodguess.text import BadInput, Message
from goodguess.web.classroom.models import Course, Enrolment
from goodguess.web.classroom.services import register
from goodguess.web.classroom.services.exports import common, table

# Canvas wants the first five as they are, and finds the assignment again by the sixth, so none is
# translated. Any further column would become another assignment.
HEADERS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Attendance"]


def check(course: Course) -> list[Message]:
    members = list(course.members())
    lacking = [member for member in members if not any(_identifiers(member))]
    if len(lacking) == len(members):
        raise BadInput(
            "Canvas needs each student’s Canvas ID, login or student number, and this class has "
            "none. Import Canvas’s gradebook export into the class."
        )
    if not lacking:
        return []
    return [
        Message(
            "With no ID, login or student number, Canvas can match these only by name: {names}.",
            names=common.some_names(lacking),
        )
    ]


def build(course: Course) -> bytes:
    check(course)
    rows: list[list[table.Cell]] = [[*HEADERS], ["Points Possible", "", "", "", "", 100]]
    for line in register.sheet(course).lines:
        member = line.enrolment
        if member.left is None:
            name = member.student.name
            rows.append([name, *_identifiers(member), member.section, table.percent(line)])
    return spreadsheet.to_csv(rows)


def _identifiers(member: Enrolment) -> list[str]:
    # Canvas trusts ID above all else, so another system's "ID" could grade the wrong student.
    from_canvas = common.identifier(member, "sisloginid", "integrationid")
    return [
        common.identifier(member, "canvasid", *(["id"] if from_canvas else [])),
        member.student.number,
        common.identifier(member, "sisloginid", "loginid"),
    ]
