"""The queries behind each mark, and behind the question that every open roll asks each second."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from django.db import connection

from goodguess.classroom.attendance.statuses import code
from goodguess.text import Message
from goodguess.web.shared.models import NotFound, account_id
from goodguess.web.shared.plain_sql import rows, write_each

LESSON = """
    SELECT l.started, l."full", l.roll_version, staff.section
    FROM classroom_lesson l
    JOIN classroom_course course ON course.id = l.course_id
    JOIN classroom_staff staff ON staff.course_id = l.course_id
    WHERE l.id = %s AND staff.account_id = %s AND l.deleted IS NULL AND course.deletion_id IS NULL
"""
PLACES = """
    SELECT place.id, place.status, place.own_status, place.checked_in,
        enrolment.section, enrolment.deletion_id
    FROM classroom_attendance place
    JOIN classroom_enrolment enrolment ON enrolment.id = place.enrolment_id
    WHERE place.lesson_id = %s AND place.id IN ({keys})
"""
# The plus sign hides the index of marks' keys. PostgreSQL would consider reading all the school's
# newer marks through it, and so plan the query afresh each time.
MARKS = """
    SELECT mark.id, place.id, mark.status, mark.own_status, mark."key", enrolment.section
    FROM classroom_attendance place
    JOIN classroom_mark mark ON mark.attendance_id = place.id
    JOIN classroom_enrolment enrolment ON enrolment.id = place.enrolment_id
    WHERE place.lesson_id = %s AND +mark.id > %s ORDER BY mark.id
"""
ADD_MARK = """
    INSERT INTO classroom_mark
        (attendance_id, status, own_status, "time", "key", how, step, undo, given_by_id)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)
"""
MARK_NAMED = 'SELECT id FROM classroom_mark WHERE "key" = %s'
SET_STATUS = "UPDATE classroom_attendance SET status = %s, own_status = %s WHERE id = %s"


class NewMark(NamedTuple):
    place: int
    status: str  # As `statuses.code` gives it.
    time: datetime
    key: str
    how: str
    step: str
    undo: bool


class Given(NamedTuple):
    pk: int
    place: int
    status: str
    key: str


class Place(NamedTuple):
    status: str
    checked_in: str


class Roll(NamedTuple):
    """A lesson's roll, as much of it as the account in scope may see."""

    lesson: int
    started: datetime
    full: bool
    version: int
    only_section: str

    def places(self, places: Iterable[int]) -> dict[int, Place]:
        """Those of these that are on it."""
        if not (keys := list(places)):
            return {}
        found = rows(PLACES.format(keys=", ".join(["%s"] * len(keys))), self.lesson, *keys)
        return {
            pk: Place(code(kind, name), checked_in)
            for pk, kind, name, checked_in, section, gone in found
            if self._sees(section) and not gone
        }

    def marks_after(self, since: int) -> list[Given]:
        found = rows(MARKS, self.lesson, since)
        return [
            Given(pk, place, code(kind, name), key)
            for pk, place, kind, name, key, section in found
            if self._sees(section)
        ]

    def add(self, marks: Sequence[NewMark]) -> int:
        """Store these in order, as given by the account in scope. Gives the last one's key."""
        by, stamp = account_id(), connection.ops.adapt_datetimefield_value
        write_each(
            ADD_MARK,
            [
                (
                    x.place,
                    x.status[0],
                    x.status[2:],
                    stamp(x.time),
                    x.key,
                    x.how,
                    x.step,
                    x.undo,
                    by,
                )
                for x in marks
            ],
        )
        write_each(SET_STATUS, [(x.status[0], x.status[2:], x.place) for x in marks])
        return int(rows(MARK_NAMED, marks[-1].key)[0][0])

    def _sees(self, sections: str) -> bool:
        return not self.only_section or f", {self.only_section}, " in f", {sections}, "


def find(lesson_id: int, started: str = "", *, lock: bool = False) -> Roll:
    """`started` tells the lesson from one with the same number in another data folder.

    With `lock`, nobody else can write the lesson's marks until the transaction ends.
    """
    locking = (
        " FOR NO KEY UPDATE OF l" if lock and connection.features.has_select_for_update else ""
    )
    # A key that no column could hold would be an error in SQLite.
    for began, *rest in rows(LESSON + locking, min(lesson_id, 2**63 - 1), account_id()):
        roll = Roll(lesson_id, began.replace(tzinfo=began.tzinfo or UTC), *rest)
        if started in ("", roll.started.isoformat()):
            return roll
    raise NotFound(Message("This lesson has been deleted, so its marks cannot be saved."))
