import json
import re
from datetime import timedelta
from decimal import Decimal
from random import Random
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from goodguess.classroom.absence import keeps_being_absent
from goodguess.web.classroom.attendance.services import corrections, membership, register, roll
from goodguess.web.classroom.models import Lesson, Mark, Student
from goodguess.web.classroom.students.services import students


def ago(days):
    return timezone.localdate() - timedelta(days)


def taken(course, days_ago, marks=""):
    """A full roll, with a letter for each of its first students."""
    lesson = roll.start_full(course, ago(days_ago), after=2**40)
    for row, status in zip(roll.roll(lesson.pk), marks, strict=False):
        corrections.correct(row.enrolment, lesson.pk, status, None)
    return lesson


def join(course, days_ago=0):
    newcomer = students.add(course, students.Details("Newcomer"))
    membership.set_dates(newcomer, [membership.Dates(ago(days_ago), None)])
    return newcomer


def history(enrolment):
    enrolment.refresh_from_db()
    return register.line(enrolment).history


@pytest.fixture
def ada(physics):
    return physics.members()[0]


@pytest.fixture
def grid(client, physics):
    def lines():
        page = client.get(f"/classes/{physics.pk}/register/").text
        return json.loads(re.search(r'id="register"[^>]*>(.*?)</script>', page)[1])["lines"]

    return lines


@pytest.fixture
def correct(post):
    def send(enrolment, lesson, status, **more):
        url = f"/classes/students/{enrolment.pk}/correct/"
        return post(url, lesson=lesson.pk, status=status, **more).json()

    return send


@pytest.fixture
def dates(post):
    return lambda who, joined, left="": post(
        f"/classes/students/{who.pk}/dates/", **{"joined-0": str(joined), "left-0": str(left)}
    ).json()


def test_opening_a_full_roll_marks_nobody_and_keeps_the_usual_share(client, post, physics):
    url = post(f"/classes/{physics.pk}/roll/full/").json()["redirect"]
    assert post(f"/classes/{physics.pk}/roll/full/").json()["redirect"] == url
    assert "roll-full.js" in client.get(url).text
    assert [line.history for line in register.sheet(physics).lines] == ["-"] * 6
    assert roll.usual_share(physics) == 30


def test_finishing_does_not_overrule_a_mark_from_another_device(post, physics):
    lesson = taken(physics, 0, "A")
    rest = {"status": "P", "at": 0, "ifUnmarked": True}
    marks = [rest | {"key": uuid4().hex, "id": row.pk} for row in lesson.roll.all()]
    absent = lesson.roll.get(status="A").pk
    answer = post(f"/classes/lessons/{lesson.pk}/mark/", marks=marks).json()
    expected = {str(mark["id"]): "P" for mark in marks} | {str(absent): "A"}
    assert (len(marks), answer["statuses"]) == (6, expected)


def test_absent_today_goes_by_the_latest_mark(physics):
    for days_ago, marks in ((1, "AAAAAA"), (0, "AEAPL"), (0, "--PA")):
        taken(physics, days_ago, marks)
    members = physics.members()
    assert roll.absent_today(physics) == {members[index].pk for index in (0, 1, 3)}


def test_a_past_mark_is_changed_and_annotated(client, physics, ada, correct, grid):
    first, _, _ = taken(physics, 3, "A"), taken(physics, 2, "A"), taken(physics, 1)
    assert grid()[0]["flagged"]
    assert correct(ada, first, "A", note=" <b>bus</b> ", annotate=True)["absent"] == 2
    assert correct(ada, first, "L") == {
        "absent": 1,
        "rate": "1 absent of 2 checked",
        "score": 25,
        "flagged": False,
        "mark": "L",
        "checkIns": {},
        "notes": {str(first.pk): "<b>bus</b>"},
    }
    assert [mark.status for mark in Mark.objects.filter(attendance__lesson=first)] == ["A", "L"]
    assert "500" in correct(ada, first, "P", note="x" * 501, annotate=True)["error"]
    page = client.get(f"/classes/students/{ada.pk}/").text
    assert "1 absent of 2 checked" in page
    assert "&lt;b&gt;bus" in page


def test_those_there_before_the_first_lesson_count_from_the_start(physics, ada, correct, grid):
    taken(physics, 0, "P")
    late = join(physics)
    early = taken(physics, 9, "A")
    assert (history(ada), history(late)) == ("AP", "-")
    assert grid()[-1]["marks"] == " -"
    assert "not in the class" in correct(late, early, "P")["error"]
    assert correct(late, physics.lessons.last(), "L")["mark"] == "L"


def test_dates_choose_the_lessons_and_delete_nothing(physics, ada, dates):
    for days_ago, mark in ((9, "A"), (6, "L"), (3, "P")):
        taken(physics, days_ago, mark)
    dates(ada, ago(7), ago(4))
    assert history(ada) == "L"
    assert [tally.checked for tally in roll.tallies(physics)] == [0, 1, 0]
    dates(ada, ago(9))
    assert history(ada) == "ALP"
    late = join(physics)
    dates(late, ago(6))
    assert history(late) == "--"
    assert "before the joining" in dates(ada, ago(1), ago(2))["error"]
    assert "later than today" in dates(ada, ago(-1))["error"]


def test_a_corrected_joining_date_outlasts_a_back_dated_lesson(physics, ada, dates):
    dates(ada, ago(2))
    assert taken(physics, 5).roll.count() == 5


def test_a_redated_lesson_counts_for_those_of_its_new_day(post, physics, ada):
    taken(physics, 9, "P")
    late = join(physics, 5)
    lesson = taken(physics, 3, "APPPPPL")
    url = f"/classes/{physics.pk}/register/{lesson.pk}/date/"
    post(url, date=str(ago(12)))
    assert (history(ada), history(late)) == ("AP", "")
    post(url, date=str(ago(1)))
    assert (history(ada), history(late)) == ("PA", "L")


@pytest.mark.parametrize("day", ["", "2026-02-30", "0026-01-01", "9999-01-01", 7])
def test_a_lesson_needs_a_date_that_has_been(post, physics, day):
    assert post(f"/classes/{physics.pk}/register/add/", date=day).status_code == 400
    assert not Lesson.objects.exists()


def test_a_move_brings_the_earlier_class_along(physics, ada, make_class):
    taken(physics, 5, "A")
    art = make_class("Art", 1)
    art.enrolments.update(student=Student.objects.create(name="Zed"))
    students.move(ada, art)
    lesson = taken(art, 0, "PP")
    line = register.sheet(art).lines[1]
    assert (line.history, line.score.out_of(), line.statuses) == ("AP", 50, {lesson.pk: "P"})
    assert history(ada) == "A"


def test_the_score_follows_the_teachers_points(post, physics, grid):
    taken(physics, 1, "PLEA")
    url = f"/classes/{physics.pk}/register/points/"
    assert [line["score"] for line in grid()[:4]] == [100, 50, None, 0]
    post(url, P="2", L="1,5", E="2", A="")
    for bad in ("nan", "-1", "1e9", "0"):
        assert post(url, P=bad).status_code == 400
    assert [line["score"] for line in grid()[:4]] == [100, 75, 100, None]


def test_free_absences_are_the_classs_own(post, physics, grid):
    for days_ago in range(4):
        taken(physics, days_ago, "A")
    url = f"/classes/{physics.pk}/register/points/"
    post(url, P="1", A="0", free="3")
    assert grid()[0]["score"] == 75
    assert "0 to 99" in post(url, P="1", A="0", free="-1").json()["error"]


def test_a_lessons_first_mark_makes_it_count_for_everybody(physics, ada, correct):
    taken(physics, 2, "PA")
    empty, bao = taken(physics, 1), str(physics.members()[1].pk)
    assert correct(ada, empty, "P")["scores"][bao] == 50
    assert "scores" not in correct(ada, empty, "L")
    assert correct(ada, empty, "-")["scores"][bao] == 0


def test_a_statement_tells_every_mark_and_change(client, post, physics, ada, correct):
    lesson = taken(physics, 0)
    press = {"id": lesson.roll.get(enrolment=ada).pk, "at": 0, "step": "one"}
    marks = [
        press | {"key": "a", "status": "A"},
        press | {"key": "b", "status": "-", "undo": True},
        press | {"key": "c", "status": "P", "ifUnmarked": True, "step": "two"},
    ]
    post(f"/classes/lessons/{lesson.pk}/mark/", marks=marks)
    correct(ada, lesson, "L", note="<b>bus</b>", annotate=True)
    page = client.get(f"/classes/students/{ada.pk}/statement/").text
    assert re.findall(r"\d\d:\d\d: <b>(.*?)</b>, (.*?)</p>", page) == [
        ("Absent", "picked out in a full roll"),
        ("Not checked", "by Undo"),
        ("Present", "with everyone else, on finishing a full roll"),
        ("Late", "entered in the register"),
    ]
    assert "&lt;b&gt;bus" in page
    working = "1 late × 0.5: 0.5 of 1 points, which is 50%."
    assert working in page
    assert working in client.get(f"/classes/students/{ada.pk}/").text


@pytest.mark.parametrize(
    ("marks", "flagged"),
    [
        ("A", False),
        ("PA-A-", True),
        ("AEA", False),
        ("AAA" + "P" * 9, True),
        ("AAA" + "P" * 10, False),
    ],
)
def test_who_keeps_being_absent(marks, flagged):
    assert keeps_being_absent(marks) == flagged


def test_the_chances_shown_are_those_of_the_draw(client, physics):
    taken(physics, 1, "PAPP")
    url = f"/classes/{physics.pk}/roll/chances/"
    shown = re.findall(r"</progress> ([\d.]+%)", client.get(url, {"share": "50"}).text)
    lesson = roll.start(physics, Decimal(50), ago(0), Random(1))
    assert shown == [f"{row.chance:.1%}" for row in lesson.roll.order_by("-chance")]
    assert f'"number">{shown[0]}' in client.get(url).text
    assert "at most 100%" in client.get(url, {"share": "120"}).text


def test_namesakes_are_told_apart(client, physics, ada, grid):
    Student.objects.filter(name="Bao Yilmaz").update(name=ada.student.name, label="tall")
    Student.objects.filter(pk=ada.student_id).update(label="short")
    assert "tall" in client.get(f"/classes/lessons/{taken(physics, 0).pk}/").text
    assert "tall" in grid()[1]["name"]


def test_queries_grow_with_neither_the_class_nor_the_term(client, make_class):
    def queries(size):
        course = make_class(f"Class of {size}", size, with_photos=0)
        lessons = [taken(course, day) for day in range(size // 3)]
        pages = [f"{course.pk}/register", f"{course.pk}/roll/chances", f"lessons/{lessons[0].pk}"]
        with CaptureQueriesContext(connection) as made:
            assert {client.get(f"/classes/{page}/").status_code for page in pages} == {200}
        return len(made)

    assert queries(3) == queries(30)
