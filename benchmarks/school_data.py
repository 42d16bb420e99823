"""Fills a school's empty database for `benchmarks.school`: `python -m benchmarks.school_data 200`.

Each teacher has five classes of 30, each with 34 lessons in which everybody was marked. It prints
each teacher's cookie, and the keys of one of their classes, as JSON.
"""

import json
import sys
from datetime import timedelta

from django.conf import settings
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from goodguess.classroom.demo import CAST
from goodguess.web.school.store import open_school

CLASSES, STUDENTS, LESSONS = 5, 30, 34


def teach(number):
    from goodguess.web.accounts.current import acting_for
    from goodguess.web.classroom.models import Course, Enrolment, Lesson, Period, Student
    from goodguess.web.school import people

    teacher = people.add(f"teacher{number}@school.example", f"Teacher {number}")
    days = [timezone.localdate() - timedelta(ago + 1) for ago in range(LESSONS)]
    with acting_for(teacher):
        for n in range(CLASSES):
            course = Course.objects.create(name=f"Class {n}")
            students = Student.objects.bulk_create(
                Student(name=f"{CAST[k % len(CAST)].name} {k}", number=f"{number}-{n}-{k}")
                for k in range(STUDENTS)
            )
            members = Enrolment.objects.bulk_create(
                Enrolment(course=course, student=x, position=k) for k, x in enumerate(students)
            )
            Period.objects.bulk_create(Period(enrolment=each) for each in members)
            lessons = Lesson.objects.bulk_create(
                Lesson(course=course, date=day, share=100, full=True) for day in days
            )
    browser = Client()
    browser.force_login(teacher)
    cookie = f"{settings.SESSION_COOKIE_NAME}={browser.session.session_key}"
    return {"cookie": cookie, "course": course.pk, "member": members[0].pk, "lesson": lessons[0].pk}


def insert(table, source, **expressions):
    """A million rows are made inside the database. The other columns get their defaults."""
    fields = [field for field in table._meta.concrete_fields if not field.primary_key]
    rest = [field for field in fields if field.column not in expressions]
    columns = ", ".join(f'"{name}"' for name in [*expressions, *(field.column for field in rest)])
    values = ", ".join(
        [*expressions.values(), *(f"%s::{x.cast_db_type(connection)}" for x in rest)]
    )
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table._meta.db_table} ({columns}) SELECT {values} FROM {source}",
            [field.get_db_prep_save(field.get_default(), connection) for field in rest],
        )


def main():
    open_school()
    from goodguess.web.classroom.models import Attendance, Mark

    with transaction.atomic():
        teachers = [teach(number) for number in range(int(sys.argv[1]))]
    with transaction.atomic(), connection.cursor() as cursor:
        # The links are right by construction, and checking three million of them takes minutes.
        cursor.execute("SET LOCAL session_replication_role = replica")
        insert(
            Attendance,
            "classroom_lesson l JOIN classroom_enrolment e USING (course_id) ORDER BY l.date, l.id",
            lesson_id="l.id",
            enrolment_id="e.id",
            chance="1",
            turn="e.position",
            status="CASE WHEN mod(l.id + e.id, 17) = 0 THEN 'A' ELSE 'P' END",
        )
        insert(
            Mark,
            "classroom_attendance a JOIN classroom_lesson l ON l.id = a.lesson_id "
            "JOIN classroom_course c ON c.id = l.course_id",
            attendance_id="a.id",
            status="a.status",
            time="l.started",
            key="'old' || a.id",
            step="'old' || a.id",
            given_by_id="c.owner_id",
        )
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")  # As the database would have done by itself, over a term.
    print(json.dumps(teachers))


if __name__ == "__main__":
    main()
