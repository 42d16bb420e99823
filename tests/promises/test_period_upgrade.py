"""0.1.0 kept one joining and one leaving date, which an upgrade turns into periods."""

import json
import shutil

import pytest

from tools.promises import RELEASES
from tools.server import Server

DAYS = ["2026-09-07", "2026-09-14", "2026-09-21", "2026-09-28"]
# As 0.1.0 stored them: class, student, joined, whether that is firm, left, moved from, and places.
ENROLMENTS = {
    101: (101, 101, DAYS[0], False, None, None, "PP-A"),
    102: (101, 102, DAYS[0], False, None, None, "A  P"),  # Archived, and brought back.
    103: (101, 103, "2026-09-15", False, None, None, "  LP"),
    104: (101, 104, DAYS[0], False, None, 105, "P- P"),  # Moved away and back.
    105: (102, 104, "2026-09-10", True, "2026-09-25", None, " AA "),
}


@pytest.mark.slow
def test_gaps_and_moves_become_periods_and_get_the_new_scores(home):
    shutil.unpack_archive(RELEASES / "0.1.0" / "data.zip", home)
    data = Server(home)

    def insert(table, **values):
        """A copy of one of the release's own rows, with these values."""
        columns = [name for _, name, *_ in data.query(f"PRAGMA table_info(classroom_{table})")]
        chosen = ", ".join(f"? AS [{x}]" if x in values else f"[{x}]" for x in columns)
        sql = f"INSERT INTO classroom_{table} SELECT {chosen} FROM classroom_{table} LIMIT 1"
        data.query(sql, *(values[x] for x in columns if x in values))

    for course in (101, 102):
        insert("course", id=course, name=f"C{course}", points="{}", deletion_id=None)
        for n, day in enumerate(DAYS):
            insert("lesson", id=10 * course + n, course_id=course, date=day)
    for student in range(101, 105):
        insert("student", id=student, number=student)
    for key, (course, student, joined, firm, left, source, places) in ENROLMENTS.items():
        dates = {"joined": joined, "joined_firm": firm, "left": left, "moved_from_id": source}
        known_as = json.dumps({"ID": f"9{key}", "SIS Login ID": f"s{key}"})
        row = {"course_id": course, "student_id": student, "identifiers": known_as}
        insert("enrolment", id=key, deletion_id=None, **row, **dates)
        for n, status in enumerate(places):
            if status != " ":
                place = {"lesson_id": 10 * course + n, "enrolment_id": key, "status": status}
                insert("attendance", id=10 * key + n, **place)

    register = json.loads(data.run("class", "register", "C101", "--json").stdout)
    assert [(each["marks"], each["score"]) for each in register["students"]] == [
        ("PP-A", 75),
        ("A..P", 50),
        ("..LP", 75),
        ("P..P", 50),
    ]
    ((known_as,),) = data.query("SELECT identifiers FROM classroom_enrolment WHERE id = 101")
    assert json.loads(known_as) == {
        "Canvas ID": "9101",
        "SIS User ID": "101",
        "SIS Login ID": "s101",
    }
