"""The two queries that every phone makes."""

import re
from typing import NamedTuple

from django.db import DEFAULT_DB_ALIAS, connection

from goodguess.classroom.identifying import Listed, plain_number
from goodguess.web.classroom.models import CheckIn, Course, Lesson
from goodguess.web.shared import plain_sql

CHECK_IN = """
    SELECT c.*, l.course_id, course.owner_id, course.name
    FROM classroom_checkin c
    JOIN classroom_lesson l ON l.id = c.lesson_id
    JOIN classroom_course course ON course.id = l.course_id
    WHERE c.id = %s AND l.deleted IS NULL AND course.deletion_id IS NULL AND course.archived IS NULL
"""
# The same students as `arriving.places`. For the plus sign, see `Undeleted`.
PLACES = """
    SELECT place.id, student.id, student.name, student.number, student.email, enrolment.section
    FROM classroom_attendance place
    JOIN classroom_lesson l ON l.id = place.lesson_id
    JOIN classroom_enrolment enrolment ON enrolment.id = place.enrolment_id
    JOIN classroom_student student ON student.id = enrolment.student_id
    WHERE l.id = %s AND +enrolment.deletion_id IS NULL
        AND (enrolment."left" IS NULL OR enrolment."left" > l.date) AND ({which})
"""
LIKELY = """student.number LIKE %s OR lower(student.email) = %s
    OR (student.number = '' AND student.email = '')"""


class Place(NamedTuple):
    pk: int
    student_id: int
    listed: Listed


def open_check_in(pk: int, *, lock: bool = False) -> CheckIn | None:
    """It comes with its class's name and owner. The lesson's lock is the one every mark takes."""
    lock = lock and connection.features.has_select_for_update
    sql = CHECK_IN + (" FOR NO KEY UPDATE OF c, l" if lock else "")
    for found in CheckIn.of_any_class.raw(sql, [min(pk, 2**63 - 1)]):
        course, owner, name = (vars(found)[key] for key in ("course_id", "owner_id", "name"))
        lesson = Lesson.from_db(DEFAULT_DB_ALIAS, ["id", "course_id"], [found.lesson_id, course])
        lesson.course = Course.from_db(
            DEFAULT_DB_ALIAS, ["id", "owner_id", "name"], [course, owner, name]
        )
        found.lesson = lesson
        return found if found.is_open else None
    return None


def place_of(check_in: CheckIn, student_id: int) -> Place | None:
    return next(iter(_places(check_in, "student.id = %s", student_id)), None)


def likely_places(check_in: CheckIn, typed: str) -> list[Place]:
    """All who may be meant. The last digits that were typed spare reading the whole class."""
    digits = re.sub("[^0-9]", "", plain_number(typed)).lstrip("0")[-6:]
    return _places(check_in, LIKELY, f"%{'%'.join(digits)}%", typed.lower())


def _places(check_in: CheckIn, which: str, *values: str | int) -> list[Place]:
    found = plain_sql.rows(PLACES.format(which=which), check_in.lesson_id, *values)
    return [
        Place(pk, student, Listed(*listed))
        for pk, student, *listed, sections in found
        if not check_in.section or f", {check_in.section}, " in f", {sections}, "
    ]
