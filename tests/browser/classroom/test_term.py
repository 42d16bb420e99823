"""A small term, from the class list to the exports, on a server whose clock the test sets."""

import csv
import json
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest
from lxml import etree
from playwright.sync_api import expect

from tests.browser.classroom.pages import press
from tests.portraits import portrait

NAMES = ["Ada Okafor", "Bao Yilmaz", "Cyrus Whitlock", "Dara Quinn"]
NUMBERS = ["00417", "00418", "00419", "00420"]
LAUNCHER = """
import datetime, time_machine
from goodguess.cli.main import main
with time_machine.travel(datetime.datetime(2031, 9, {day}, 12).timestamp()):
    main()
"""
STEP = """
SELECT student_id, name, offered FROM classroom_practicestep AS step
JOIN classroom_student AS s ON s.id = student_id ORDER BY step.id DESC LIMIT 1
"""


@pytest.fixture
def motion():
    """Names flash past before one is drawn."""
    return "no-preference"


def practise(page, server):
    """A whole sitting with no mistake."""
    page.goto("/classes/1/practise/")
    stage = page.locator("#practice")

    def key(name):
        with page.expect_response("**/practise/*/"):
            page.keyboard.press(name)
        expect(stage).not_to_have_attribute("aria-busy", "true")

    expect(stage).to_have_attribute("data-kind", "rest")
    key("Enter")
    while (kind := stage.get_attribute("data-kind")) != "rest":
        ((pk, name, offered),) = server.query(STEP)
        if kind == "recall":
            page.keyboard.type(name)
        key(str(json.loads(offered).index(pk) + 1) if kind in ("photo", "name") else "Enter")


def full_roll(page, absent, rest):
    page.goto("/classes/1/roll/")
    press(page, "Take a full roll")
    page.get_by_role("button", name=absent).click()
    press(page, f"Finish: mark {rest} students present")
    page.wait_for_function("() => !localStorage.length")


def test_a_small_term(page, server, import_class):
    def go_to_day(day):
        server.command = (sys.executable, "-c", LAUNCHER.format(day=day))
        server.restart()
        page.goto(server.link)  # A sign-in does not last from one week to the next.

    def known(words):
        page.goto("/classes/1/progress/")
        expect(page.locator("#known")).to_have_text(words)

    go_to_day(1)
    listed = "Student ID,Name\n" + "\n".join(map(",".join, zip(NUMBERS, NAMES, strict=True)))
    photos = {f"{number}.jpg": portrait(n) for n, number in enumerate(NUMBERS)}
    import_class("Art", {"list.csv": listed, **photos})
    practise(page, server)
    known("4 of 4 known, 0 due today")
    full_roll(page, "Ada Okafor", 3)

    go_to_day(8)
    page.goto("/classes/1/progress/")
    expect(page.locator("#known")).to_contain_text("4 due today")
    practise(page, server)
    known("4 of 4 known, 0 due today")
    page.goto("/classes/1/roll/")
    page.get_by_label("Share of the class").fill("50")
    press(page, "Start the roll call")
    sampled = []
    for _ in range(2):
        sampled.append(page.locator("#called h2").inner_text())
        page.keyboard.press("p")
    page.wait_for_function("() => !localStorage.length")
    assert len(set(sampled)) == 2

    go_to_day(15)
    import_class("Art", {"list.csv": listed + "\n00421,Elif Raman"})
    full_roll(page, "Bao Yilmaz", 4)
    page.get_by_role("link", name="Register").click()
    ada = page.get_by_role("row").nth(1)
    ada.get_by_role("gridcell").first.click()
    page.get_by_role("radio", name="Excused").check()
    page.get_by_label("Note on this mark").fill("Dentist")
    page.keyboard.press("Enter")
    expect(ada).to_contain_text("0 absent of")
    page.wait_for_function("() => !localStorage.length")

    page.goto("/classes/1/cold-call/")
    page.get_by_label("No repeats").click()
    called = set()
    for _ in range(4):
        press(page, "Start")
        press(page, "Stop")
        expect(page.get_by_role("button", name="Start")).to_be_visible()
        called.add(page.locator(".called-student").inner_text())
    assert called == {*NAMES, "Elif Raman"} - {"Bao Yilmaz"}

    check_exports(page, ["P" if name in sampled else "–" for name in NAMES])

    page.goto("/classes/1/")
    press(page, "Projector")
    for path in ("1/", "1/register/", "1/roll/chances/", "1/quiz/", "students/1/", "lessons/2/"):
        page.goto(f"/classes/{path}")
        shown = page.locator("main").inner_text()
        assert not [word for word in (*NUMBERS, "Dentist", "absent of") if word in shown], path


def check_exports(page, second):
    page.goto("/classes/1/export/")

    def download(kind):
        with page.expect_download() as started:
            page.locator(f"button[aria-describedby=about-{kind}]").click()
        return BytesIO(started.value.path().read_bytes())

    def rows(kind):
        return list(csv.reader(download(kind).read().decode("utf-8-sig").splitlines()))

    head, *lines = rows("csv")
    assert head[4:7] == ["2031-09-01", "2031-09-08", "2031-09-15"]
    marks = [list(each) for each in zip("EPPP", second, "PAPP", strict=True)]
    assert [line[4:7] for line in lines] == [*marks, ["", "", "P"]]
    assert lines[0][-1] == "2031-09-01: Dentist"

    everyone = [*NUMBERS, "00421"]
    last_lesson = [list(pair) for pair in zip(everyone, "PAPPP", strict=True)]
    with ZipFile(download("xlsx")) as book:
        texts = ["".join(s.itertext()) for s in etree.fromstring(book.read("xl/sharedStrings.xml"))]
        sheet = etree.fromstring(book.read("xl/worksheets/sheet1.xml"))
    in_book = [
        [texts[int(c[0].text)] for c in row if c.get("t") == "s"] for row in sheet.iter("{*}row")
    ]
    assert [[row[0], row[-1]] for row in in_book if row and row[0] in everyone] == last_lesson
    assert rows("moodle") == [["idnumber", "status"], *last_lesson]
    scores = {row[2]: float(row[5]) for row in rows("canvas")[2:]}
    assert list(scores) == everyone
    assert scores["00418"] < scores["00421"] == 100
    with ZipFile(download("anki")) as deck:
        assert len(json.loads(deck.read("media"))) == 4
    with ZipFile(download("roster")) as roster:
        assert sum(name.endswith(".jpg") for name in roster.namelist()) == 4
