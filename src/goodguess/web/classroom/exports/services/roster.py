"""A zip of the photos and roster.csv, which imports back to the same class."""

import re
from io import BytesIO
from zipfile import ZipFile

from goodguess.classroom.roster.formats import own_export
from goodguess.classroom.roster.types import Entry
from goodguess.web.classroom.models import Course, Familiarity
from goodguess.web.classroom.students.services import photos, students


def build(course: Course) -> bytes:
    file, entries = BytesIO(), []
    members = list(course.members())
    jpegs = photos.read_many(member.student.shown_photo for member in members)
    Familiarity.load(member.student for member in members)
    with ZipFile(file, "w") as archive:
        for line, member in enumerate(members, 1):
            student, place = member.student, ""
            if jpeg := jpegs.get(student.shown_photo):
                # Only what every system allows in a file's name.
                words = re.findall(r"\w+", student.name[:50])
                place = f"photos/{'_'.join([f'{line:03}', *words])}.jpg"
                archive.writestr(place, jpeg)
            entries.append(
                Entry(
                    name=student.name,
                    number=student.number,
                    email=student.email,
                    preferred_name=student.preferred_name,
                    sections=[member.section],
                    team=member.team,
                    identifiers=member.identifiers,
                    line=line,
                    answers=(student.familiarity.right, student.familiarity.wrong),
                    notes=students.notes_of(student),
                    photo_name=place,
                )
            )
        archive.writestr("roster.csv", own_export.write(entries))
    return file.getvalue()
