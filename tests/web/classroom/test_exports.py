import csv
import io
import json
import sqlite3
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from lxml import etree

from goodguess.cli.classroom import FORMATS
from goodguess.cli.files import write_whole
from goodguess.text import BadInput
from goodguess.web.classroom.exports.services import exports
from goodguess.web.classroom.models import Attendance, Student
from goodguess.web.classroom.students.services import photos
from goodguess.web.classroom.trash.services import deleting


def teach(course, day, marks):
    """One letter a student; a space for one who is not on the roll."""
    lesson = course.lessons.create(date=date(2026, 9, day), share=100)
    for member, mark in zip(course.members(), marks, strict=False):
        if mark != " ":
            lesson.roll.create(enrolment=member, chance=1, status=mark)
    return lesson


def rows(course, kind, lesson=""):
    return list(csv.reader(io.StringIO(exports.build(course, kind, lesson).decode("utf-8-sig"))))


def change(number, /, **fields):
    Student.objects.filter(number=number).update(**fields)


@pytest.fixture
def term(physics):
    change("00417", name="=1+1")
    teach(physics, 1, "PAL-E").roll.filter(status="A").update(note="Dentist")
    teach(physics, 8, "PPP--P")
    teach(physics, 8, "PA---L")
    return physics


def test_the_command_lists_every_format():
    assert tuple(exports.FORMATS) == FORMATS


def test_csv_holds_marks_totals_and_notes(term):
    assert exports.build(term, "csv").startswith(b"\xef\xbb\xbf")
    head, *lines = rows(term, "csv")
    assert head[4:7] == ["2026-09-01", "2026-09-08 #1", "2026-09-08 #2"]
    assert lines[0][:2] == ["00417", "'=1+1"]
    assert lines[1][4:12] == ["A", "P", "A", "1", "0", "0", "2", "3"]
    assert (lines[1][12], lines[1][14]) == ("33.3", "2026-09-01: Dentist")
    assert (lines[3][4], lines[3][11:13], lines[5][4]) == ("–", ["0", "100.0"], "")


def test_xlsx_keeps_text_as_text(term):
    book = ZipFile(io.BytesIO(exports.build(term, "xlsx")))
    sheet = etree.fromstring(book.read("xl/worksheets/sheet1.xml"))
    texts = ["".join(s.itertext()) for s in etree.fromstring(book.read("xl/sharedStrings.xml"))]
    cells = {
        c.get("r"): texts[int(c[0].text)] if c.get("t") == "s" else float(c[0].text)
        for c in sheet.iter("{*}c")
    }
    assert [cells[at] for at in ("A2", "B2", "E3", "L3", "M3")] == ["00417", "=1+1", "A", 3, 33.3]
    assert sheet.find(".//{*}f") is None
    assert sheet.find(".//{*}pane").get("topLeftCell") == "C2"
    assert b"Dentist" in book.read("xl/comments1.xml")


def test_xlsx_survives_a_name_that_looks_like_its_own_markup(physics):
    change("00417", name="<r>A & B</r>")
    book = ZipFile(io.BytesIO(exports.build(physics, "xlsx")))
    assert "<r>A & B</r>" in "".join(etree.fromstring(book.read("xl/sharedStrings.xml")).itertext())


def test_a_class_with_no_lessons_exports_its_students(physics):
    assert len(rows(physics, "csv")) == 7
    book = ZipFile(io.BytesIO(exports.build(physics, "xlsx")))
    assert "王芳" in book.read("xl/sharedStrings.xml").decode()
    with pytest.raises(BadInput, match="no lessons"):
        exports.build(physics, "moodle")


def test_moodle_takes_one_lesson_without_the_unchecked(term):
    latest = b"idnumber,status\r\n00417,P\r\n00418,A\r\n00422,L\r\n"
    assert exports.build(term, "moodle") == latest
    assert rows(term, "moodle", "1") == rows(term, "moodle", "2026-09-01")
    assert [status for _, status in rows(term, "moodle", "1")[1:]] == list("PALE")
    with pytest.raises(BadInput, match="2026-09-08 #2"):
        rows(term, "moodle", "2026-09-08")


def test_moodle_leaves_out_those_who_share_an_email(term):
    for student, box in zip(Student.objects.order_by("pk"), "aAcdef", strict=True):
        change(student.number, email=f"{box}@x.example", number="")
    assert rows(term, "moodle") == [["email", "status"], ["f@x.example", "L"]]
    assert "=1+1, Bao Yilmaz" in str(exports.find("moodle").check(term)[0])


def test_canvas_does_not_take_another_systems_id(term):
    term.enrolments.filter(position=0).update(identifiers={"ID": "7", "DCID": "9"})
    term.enrolments.filter(position=1).update(
        identifiers={"Canvas ID": "8", "SIS User ID": "S1", "SIS Login ID": "bao", "ID": "3"}
    )
    _, possible, first, second, *_ = rows(term, "canvas")
    assert (possible[0], possible[5], first[1]) == ("Points Possible", "100", "")
    assert second == ["Bao Yilmaz", "8", "S1", "bao", "", "33.3"]


def test_canvas_gets_a_column_of_its_own_and_no_empty_cell(term, client, post):
    head, _, *graded = rows(term, "canvas")
    assert head[5] == "Goodguess attendance out of 100"
    assert [row[5] for row in graded] == ["100.0", "33.3", "83.3", "100.0", "100.0", "75.0"]
    Attendance.objects.filter(enrolment__position=4).update(status="E")
    assert "no score yet: Elif Raman" in client.get(f"/classes/{term.pk}/export/").text
    assert "more than 0" in post(f"/classes/{term.pk}/canvas-points/", points="0").json()["error"]
    post(f"/classes/{term.pk}/canvas-points/", points="10")
    head, possible, *graded = rows(term, "canvas")
    assert (head[5], possible[5]) == ("Goodguess attendance out of 10", "10")
    assert [row[5] for row in graded] == ["10.00", "3.33", "8.33", "10.00", "7.50"]
    assert b"out of 2.5\r\n" in exports.build(term, "canvas", points="2,5")


def test_a_class_that_was_just_deleted_gives_no_empty_file(term):
    deleting.delete_class(term)
    for kind in FORMATS:
        with pytest.raises(BadInput, match="was deleted"):
            exports.build(term, kind)


def test_anki_notes_keep_their_ids_and_leave_nothing_behind(physics, tmp_path, monkeypatch):
    def notes():
        deck = ZipFile(io.BytesIO(exports.build(physics, "anki")))
        with closing(sqlite3.connect(":memory:")) as db:
            db.deserialize(deck.read("collection.anki2"))
            found = dict(db.execute("select guid, flds from notes"))
        assert all(name in str(found) for name in json.loads(deck.read("media")).values())
        return found

    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    before = notes()
    change("00417", name="Ada King")
    physics.name = "Renamed"
    physics.save()
    after = notes()
    assert (len(before), list(before)) == (6, list(after))
    assert "Ada King" in str(after)
    assert "&lt;b&gt;Finn" in str(after)
    assert not list(scratch.iterdir())


def test_a_hidden_photo_goes_nowhere(physics, client):
    change("00417", photo_hidden=True)
    hidden, shown = (member.student.photo for member in physics.members()[:2])
    for kind in ("anki", "roster"):
        assert photos.read(shown) in exports.build(physics, kind)
        assert photos.read(hidden) not in exports.build(physics, kind)
    page = client.get(f"/classes/{physics.pk}/print/photos/").text
    assert (shown in page, hidden in page) == (True, False)


def test_lessons_are_offered_with_their_dates_as_other_pages_write_them(term, client):
    page = client.get(f"/classes/{term.pk}/export/").text
    assert '<option value="2026-09-08 #2">8 Sep 2026 #2</option>' in page


def test_the_page_says_what_is_lacking(term, client):
    url = f"/classes/{term.pk}/export/"
    change("00418", number="")
    assert "only by name: Bao Yilmaz" in client.get(url).text
    assert client.get(url + "moodle/?lesson=%00").status_code == 400
    Student.objects.update(number="")
    assert "Moodle needs" in client.get(url).text
    assert client.get(url + "canvas/").status_code == 400


@pytest.mark.parametrize("route", ["export", "print/tents", *(f"export/{k}" for k in FORMATS)])
def test_queries_do_not_grow_with_the_class(make_class, client, route):
    counts = []
    for size in (2, 12):
        course = make_class(f"Of {size}", size, with_photos=1)
        teach(course, 1, "P" * size)
        with CaptureQueriesContext(connection) as queries:
            assert client.get(f"/classes/{course.pk}/{route}/").status_code == 200
        counts.append(len(queries))
    assert counts[1] <= counts[0]


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def fill(path, content):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    (folder := tmp_path / "out").mkdir()
    (folder / "term.csv").write_text("old")
    monkeypatch.setattr(Path, "write_bytes", fill)
    with pytest.raises(BadInput, match="No space"):
        write_whole(folder / "term.csv", b"new")
    assert [file.read_text() for file in folder.iterdir()] == ["old"]
