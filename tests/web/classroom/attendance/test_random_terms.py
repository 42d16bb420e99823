"""Random terms, lived through the pages' own requests, against a plain model of the register."""

import csv
import json
import math
import re
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from fractions import Fraction
from io import BytesIO
from random import Random
from uuid import uuid4
from zipfile import ZipFile

import pytest
import time_machine
from django.utils import timezone
from lxml import etree, html

from goodguess.text import BadInput
from goodguess.web.classroom.exports.services import exports
from goodguess.web.classroom.models import Course, Enrolment, Lesson
from goodguess.web.classroom.students.services import students

WORTH = {"P": 1, "L": Fraction(1, 2), "A": 0, "-": 1}


@dataclass
class Stay:
    student: str
    course: int
    joined: date
    left: date = date.max
    source: int | None = None


@dataclass
class Held:
    """A lesson. `steps` has, for each action that can be undone, the marks that stood before."""

    key: int
    course: int
    day: date
    deleted: bool = False
    marks: dict = field(default_factory=dict)
    steps: list = field(default_factory=list)


class Model:
    def __init__(self):
        self.stays, self.held, self.free = [], [], {}

    def lessons(self, course):
        kept = [x for x in self.held if x.course == course and not x.deleted]
        return sorted(kept, key=lambda x: (x.day, x.key))

    def theirs(self, student, course):
        return [x for x in self.stays if (x.student, x.course) == (student, course)]

    def everyone(self, course):
        return sorted({x.student for x in self.stays if x.course == course})

    def letter(self, student, lesson):
        mark = lesson.marks.get(student, "-")
        for stay in self.theirs(student, lesson.course):
            if stay.joined <= lesson.day < stay.left or (lesson.day == stay.left and mark != "-"):
                return mark
        return "."

    def scored(self, student, course, until=date.max, seen=frozenset()):
        found = {
            x.key: self.letter(student, x)
            for x in self.lessons(course)
            if x.day <= until and any(self.letter(y, x) in "PLEA" for y in x.marks)
        }
        for stay in self.theirs(student, course):
            if stay.source and stay.joined <= until and id(stay) not in seen:
                found |= self.scored(student, stay.source, stay.joined, seen | {id(stay)})
        return found

    def score(self, student, course, places=1):
        marks = [x for x in self.scored(student, course).values() if x in WORTH]
        if not marks:
            return None
        earned = sum(WORTH[x] for x in marks) + min(marks.count("A"), self.free[course])
        return (
            math.floor(Fraction(100 * 10**places * earned, len(marks)) + Fraction(1, 2))
            / 10**places
        )


class Teacher:
    def __init__(self, client, post, rng, clock, courses):
        self.client, self.post, self.rng, self.clock = client, post, rng, clock
        self.model, self.courses = Model(), courses
        for course in courses:
            self.model.free[course] = free = rng.randrange(2)
            self.send(f"{course}/register/points/", P="1", L="0.5", A="0", free=free)
            for _ in range(3):
                self.join(course, date.min)

    def send(self, path, **fields):
        answer = self.post(f"/classes/{path}", **fields)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def data(self, path, name):
        page = self.client.get(f"/classes/{path}", follow=True).text
        return json.loads(re.search(rf'id="{name}"[^>]*>(.*?)</script>', page)[1])

    def key(self, student, course):
        return Enrolment.objects.get(course=course, student__name=student).pk

    def some_stay(self):
        stay = self.rng.choice(self.model.stays)
        return self.model.theirs(stay.student, stay.course)[-1]

    def wait(self):
        self.clock.shift(timedelta(self.rng.randint(1, 3)))

    def join(self, course=None, joined=None):
        course, name = course or self.rng.choice(self.courses), f"S{len(self.model.stays):03}"
        students.add(Course.objects.get(pk=course), students.Details(name, name))
        self.model.stays.append(Stay(name, course, joined or timezone.localdate()))

    def leave_or_return(self):
        stay, today = self.some_stay(), timezone.localdate()
        here = stay.left == date.max
        self.send(
            f"students/{self.key(stay.student, stay.course)}/{'archive' if here else 'restore'}/"
        )
        if here or stay.left == today:
            stay.left = today if here else date.max
        else:
            self.model.stays.append(Stay(stay.student, stay.course, today))

    def move(self):
        stay, to, today = self.some_stay(), self.rng.choice(self.courses), timezone.localdate()
        if stay.left == date.max and all(
            x.left < date.max for x in self.model.theirs(stay.student, to)
        ):
            self.send(f"students/{self.key(stay.student, stay.course)}/move/", course=to)
            stay.left = today
            self.model.stays.append(Stay(stay.student, to, today, source=stay.course))

    def save_dates_unchanged(self):
        stay = self.some_stay()
        path = f"students/{self.key(stay.student, stay.course)}/"
        page = html.fromstring(self.client.get(f"/classes/{path}").text)
        (form,) = page.xpath("//form[contains(@action, '/dates/')]")
        self.send(f"{path}dates/", **dict(form.form_values()))

    def hold(self):
        course, day = self.rng.choice(self.courses), timezone.localdate()
        kind = self.rng.choice(["roll/start", "roll/full", "register/add"])
        day -= timedelta(self.rng.randrange(9) if kind == "register/add" else 0)
        answer = self.post(f"/classes/{course}/{kind}/", share="50", date=str(day), after=2**40)
        anybody = any(x.course == course and x.joined <= day < x.left for x in self.model.stays)
        assert (answer.status_code == 200) == anybody
        if anybody:
            self.model.held.append(Held(Lesson.objects.latest("pk").pk, course, day))
            self.mark(self.model.held[-1])

    def some_lesson(self):
        return self.rng.choice([x for x in self.model.held if not x.deleted] or [None])

    def mark(self, lesson=None):
        if not (lesson := lesson or self.some_lesson()):
            return
        roll = {x["name"]: x["id"] for x in self.data(f"lessons/{lesson.key}/", "lesson")["roll"]}
        everyone = self.model.everyone(lesson.course)
        assert sorted(roll) == [x for x in everyone if self.model.letter(x, lesson) != "."]
        for name in self.rng.sample(sorted(roll), self.rng.randint(0, len(roll))):
            status = self.rng.choice("PPLEAA")
            press = {"key": uuid4().hex, "id": roll[name], "status": status, "at": 0}
            self.send(f"lessons/{lesson.key}/mark/", marks=[press])
            lesson.steps.append((name, lesson.marks.get(name, "-")))
            lesson.marks[name] = status

    def undo(self):
        """From a page that has just been loaded."""
        if not (lesson := self.some_lesson()) or not lesson.steps:
            return
        step = self.data(f"lessons/{lesson.key}/", "lesson")["steps"][-1]
        (change,) = step["changes"]
        press = {"id": change["place"], "status": change["before"], "was": change["given"]}
        press |= {"key": uuid4().hex, "at": 0, "step": step["key"], "undo": True}
        self.send(f"lessons/{lesson.key}/mark/", marks=[press])
        name, lesson.marks[name] = lesson.steps.pop()

    def redate(self):
        if lesson := self.some_lesson():
            lesson.day = timezone.localdate() - timedelta(self.rng.choice([0, 2, 5, 365]))
            self.send(f"{lesson.course}/register/{lesson.key}/date/", date=str(lesson.day))

    def delete_or_put_back(self):
        if self.model.held:
            lesson = self.rng.choice(self.model.held)
            self.send(
                f"{lesson.course}/roll/{lesson.key}/{'put-back' if lesson.deleted else 'delete'}/"
            )
            lesson.deleted = not lesson.deleted


def rows_of(content):
    return list(csv.reader(content.decode("utf-8-sig").splitlines()))


def first_sheet(content):
    """The text of each cell, by row and then by column."""
    with ZipFile(BytesIO(content)) as book:
        texts = ["".join(x.itertext()) for x in etree.fromstring(book.read("xl/sharedStrings.xml"))]
        rows = etree.fromstring(book.read("xl/worksheets/sheet1.xml")).iter("{*}row")
    found = []
    for row in rows:
        cells = [""] * 26
        for cell in row:
            value = cell.findtext("{*}v", "")
            cells[ord(cell.get("r")[0]) - ord("A")] = texts[int(value)] if cell.get("t") else value
        found.append(cells)
    return found


def compare(teacher, in_process, key):
    model, course = teacher.model, Course.objects.get(pk=key)
    lessons, everyone = model.lessons(key), model.everyone(key)
    wanted = {
        x: ("".join(model.letter(x, lesson) for lesson in lessons), model.score(x, key))
        for x in everyone
    }

    told = json.loads(in_process("class", "register", course.name, "--json").stdout)
    assert told["lessons"] == [{"date": str(x.day)} for x in lessons]
    assert {x["id"]: (x["marks"], x["score"]) for x in told["students"]} == wanted

    grid = teacher.data(f"{key}/register/", "register")["lines"]
    assert {x["name"]: (x["marks"].replace(" ", "."), x["score"]) for x in grid} == {
        x: (wanted[x][0], model.score(x, key, places=0)) for x in everyone
    }

    for head, *rows in (
        rows_of(exports.build(course, "csv")),
        first_sheet(exports.build(course, "xlsx")),
    ):
        score = head.index("Score (%)")
        assert wanted == {
            row[0]: (
                "".join(x or "." for x in row[4 : 4 + len(lessons)]).replace("–", "-"),
                float(row[score]) if row[score] else None,
            )
            for row in rows
        }

    if here := [x for x in everyone if model.theirs(x, key)[-1].left == date.max]:
        graded = {row[0]: float(row[5]) for row in rows_of(exports.build(course, "canvas"))[2:]}
        assert graded == {x: wanted[x][1] for x in here if wanted[x][1] is not None}

    for number in range(len(lessons)):
        marks = {x: wanted[x][0][number] for x in everyone if wanted[x][0][number] in "PLEA"}
        try:
            assert dict(rows_of(exports.build(course, "moodle", str(number + 1)))[1:]) == marks
        except BadInput:
            assert not marks

    for student in everyone:
        url = f"/classes/students/{teacher.key(student, key)}/statement/"
        statement = html.fromstring(teacher.client.get(url).text).find(".//article")
        points = [Fraction(x) for x in statement.xpath(".//tbody/tr/td[2]/text()") if x != "–"]
        by_hand = float(100 * sum(points) / len(points)) if points else None
        assert by_hand == pytest.approx(wanted[statement.findtext(".//small")][1], abs=0.0501)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
@pytest.mark.sqlite
def test_the_register_and_every_export_agree_with_a_plain_model(
    client, post, in_process, make_class, seed
):
    with time_machine.travel(datetime(2026, 9, 7, 9, tzinfo=UTC)) as clock:
        keys = [make_class(name, 0).pk for name in "ABC"]
        teacher = Teacher(client, post, Random(seed), clock, keys)
        teacher.wait()
        deeds = "wait wait join leave_or_return leave_or_return move move move hold hold hold mark"
        deeds += " undo undo redate delete_or_put_back save_dates_unchanged"
        for _ in range(2):
            for deed in teacher.rng.choices(deeds.split(), k=45):
                getattr(teacher, deed)()
            for key in keys:
                compare(teacher, in_process, key)
