"""An Anki deck: the photo on the front of each card, and the name on the back."""

import hashlib
import itertools
import json
import sqlite3
from contextlib import closing
from html import escape
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from django.utils import timezone

from goodguess.text import BadInput, Message
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.exports.services import common
from goodguess.web.classroom.models import Course, Familiarity
from goodguess.web.classroom.students.services import photos

# Anki updates a note only while its type stays the same, so these must not change.
NOTE_TYPE = 1_738_204_961
FIELDS = ["Name", "Photo", "Preferred name", "Pronunciation", "Memory hook"]
BACK = (
    '{{FrontSide}}<hr id="answer"><h1>{{Name}}</h1>'
    "<p>{{Preferred name}}</p><p>{{Pronunciation}}</p><p><i>{{Memory hook}}</i></p>"
)
STYLE = ".card { font: 20px sans-serif; text-align: center } img { max-height: 50vh }"


def check(course: Course) -> list[Message]:
    members = list(course.members())
    lacking = [member for member in members if not photos.can_show(member.student)]
    if len(lacking) == len(members):
        raise BadInput("An Anki deck needs photos, and this class has none to show.")
    if not lacking:
        return []
    return [Message("No photo to show, so no card: {names}.", names=common.some_names(lacking))]


def build(course: Course) -> bytes:
    import genanki

    check(course)
    model = genanki.Model(
        NOTE_TYPE,
        "Goodguess",
        fields=[{"name": name} for name in FIELDS],
        templates=[{"name": "Face", "qfmt": "{{Photo}}", "afmt": BACK}],
        css=STYLE,
    )
    # Unlike its name, this never changes; unlike its key, no colleague's class has the same.
    origin = course.created.isoformat()
    deck = genanki.Deck(int(hashlib.sha256(origin.encode()).hexdigest()[:10], 16), course.name)
    called, media = labels.of(course), {}
    people = [member.student for member in course.members()]
    Familiarity.load(people)
    for student in filter(photos.can_show, people):
        picture = f"goodguess-{student.photo[:24]}.jpg"
        media[picture] = student.photo
        hints = map(
            escape, (student.preferred_name, student.pronunciation, student.familiarity.hook)
        )
        fields = [escape(called[student.pk]), f'<img src="{picture}">', *hints]
        deck.add_note(genanki.Note(model, fields, guid=genanki.guid_for(origin, student.pk)))
    return _pack(genanki.Package(deck), media)


def _pack(package: Any, media: dict[str, str]) -> bytes:
    """In memory: genanki's `write_to_file` leaves the students' names in a temporary file."""
    now, file = timezone.now().timestamp(), BytesIO()
    with closing(sqlite3.connect(":memory:")) as notes, ZipFile(file, "w") as archive:
        package.write_to_db(notes.cursor(), now, itertools.count(int(now * 1000)))
        notes.commit()
        archive.writestr("collection.anki2", notes.serialize())
        archive.writestr("media", json.dumps(dict(enumerate(media))))
        jpegs = photos.read_many(media.values())
        for index, digest in enumerate(media.values()):
            archive.writestr(str(index), jpegs[digest])
    return file.getvalue()
