"""The score as one column of a Canvas gradebook."""

from goodguess import spreadsheet
from goodguess.classroom import scoring
from goodguess.text import BadInput, Message
from goodguess.web.classroom.attendance.services import register
from goodguess.web.classroom.exports.services import common
from goodguess.web.classroom.models import Course, Enrolment

# Canvas wants these as they are, so none is translated. Any further column is an assignment.
HEADERS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
# Canvas finds an assignment again by its name, and then ignores the file's points. So the name
# must be nobody else's, and must change when the points do.
COLUMN = "Goodguess attendance out of {points}"


def check(course: Course) -> list[Message]:
    members = list(course.members())
    lacking = [member for member in members if not any(_identifiers(member))]
    if len(lacking) == len(members):
        raise BadInput(
            "Canvas needs each student’s Canvas ID, login or student number, and this class has "
            "none. Import Canvas’s gradebook export into the class."
        )
    unscored = [x.enrolment for x in register.lines(course, members) if x.score.out_of() is None]
    warnings = []
    if lacking:
        words = Message(
            "With no ID, login or student number, Canvas can match these only by name: {names}.",
            names=common.some_names(lacking),
        )
        warnings.append(words)
    if unscored:
        names = common.some_names(unscored)
        warnings.append(Message("Left out, with no score yet: {names}.", names=names))
    return warnings


def build(course: Course) -> bytes:
    """A student with no score has no row, since Canvas would post an empty cell over a grade."""
    check(course)
    points = course.canvas_points
    rows = [
        [*HEADERS, COLUMN.format(points=scoring.plain(points))],
        ["Points Possible", "", "", "", "", scoring.plain(points)],
    ]
    for line in register.lines(course, course.members()):
        if (grade := line.score.out_of(points, places=1 if points >= 100 else 2)) is not None:
            member = line.enrolment
            rows.append([member.student.name, *_identifiers(member), member.section, str(grade)])
    return spreadsheet.to_csv(rows)


def _identifiers(member: Enrolment) -> list[str]:
    """Canvas trusts ID above all else, so only one that came from Canvas may stand there."""
    canvas_id = common.identifier(member, "canvasid")
    return [
        canvas_id,
        common.identifier(member, "sisuserid") or ("" if canvas_id else member.student.number),
        common.identifier(member, "sisloginid", "loginid"),
    ]
