"""A week of an invented teacher's classes."""

import json
import time
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from uuid import uuid4

from PIL import Image

from goodguess.classroom.demo import CAST, portrait
from tools.user import Browser, output

PHYSICS = """\
Student ID,Name,Email,Section,Login ID
00417,Amara Okafor,amara@example.org,A,aokafor
00418,Ben Fischer,ben@example.org,A,bfischer
00419,Chloé Martin,chloe@example.org,B,cmartin
00420,Diego Rojas,diego@example.org,B,drojas
00421,Elif Demir,elif@example.org,B,edemir
00422,Farid O'Haddad,farid@example.org,B,fhaddad
"""
CHINESE = "学号,姓名\n0701,安雨晴\n0702,白浩然\n0703,白浩然\n0704,陈思琪\n"
PHOTOS = {
    "Physics 101": ["00417", "00418", "00419", "00420", "00421", "IMG_7"],
    "初一（3）班": ["0701", "0702", "0703"],
}
# A new folder numbers its classes and their places from 1, in the order of the lists.
AMARA, BEN, CHLOE, DIEGO, ELIF, FARID, AN, BAI, OTHER_BAI, CHEN = range(1, 11)


def teach(browser: Browser, next_day: Callable[[], None]) -> None:
    _import_classes()
    _edit_students(browser)
    _mark(browser, browser.send("/classes/1/roll/full/"), "PLEAPP")
    _mark(browser, browser.send("/classes/2/roll/full/"), "PAPL")
    _practise(browser)
    next_day()
    _mark(browser, browser.send("/classes/1/roll/start/", share="50"), "PAL")
    note = {"annotate": True, "note": "Dentist, 牙医"}
    browser.send(f"/classes/students/{CHLOE}/correct/", lesson=1, status="E", **note)
    browser.send("/classes/1/register/points/", P="2", L="1.5", E="", A="0")
    next_day()
    browser.send(f"/classes/students/{CHEN}/move/", course=1)
    browser.send("/classes/2/new-term/")
    browser.send(f"/classes/students/{BEN}/dates/", joined="2026-09-01")
    next_day()
    _delete(browser)
    next_day()
    _use_the_room(browser)
    _quiz(browser)
    browser.send("/classes/1/practise/start/")


def _import_classes() -> None:
    looks = (pupil.look for pupil in CAST)
    for (name, photos), listing in zip(PHOTOS.items(), (PHYSICS, CHINESE), strict=True):
        Path(name).mkdir()
        Path(name, "list.csv").write_text(listing, "utf-8")
        for photo in photos:
            face = Image.open(BytesIO(portrait(next(looks))))
            face.resize((80, 100)).save(Path(name, f"{photo}.jpg"))
        output("class", "import", name, name)
    Path("shorter.csv").write_text(PHYSICS[: PHYSICS.index("00422")], "utf-8")
    output("class", "import", "Physics 101", "shorter.csv")


def _edit_students(browser: Browser) -> None:
    changes = {
        AMARA: {"preferred_name": "Mara", "pronunciation": "ah-MAH-rah", "hook": "Hoops, <cello>"},
        BEN: {"name": "Benedikt Fischer", "no_cold_calls": True},
        AN: {"photo_hidden": True},
        OTHER_BAI: {"label": "小白"},
    }
    for place, change in changes.items():
        url = f"/classes/students/{place}/"
        shown = browser.page(url).xpath("//form[contains(@action, '/edit/')]//*[@name='seen']")
        browser.send(f"{url}edit/", **json.loads(shown[0].value) | change)


def _mark(browser: Browser, started: dict[str, str], statuses: str) -> None:
    lesson = browser.state(started["redirect"])
    drawn = (row for row in lesson["roll"] if row["drawn"])
    marks = [
        {"key": uuid4().hex, "id": row["id"], "status": status, "at": int(1000 * time.time())}
        for row, status in zip(drawn, statuses, strict=False)
    ]
    browser.send(lesson["url"], marks=marks)


def _practise(browser: Browser) -> None:
    """A whole sitting, in which only the first pick is wrong."""
    from goodguess.web.classroom.models import PracticeStep

    url = "/classes/1/practise/"
    moves = {"meet": "meet", "photo": "pick", "name": "pick", "recall": "reveal", "grade": "grade"}
    state = browser.send(f"{url}start/")
    while state["sitting"]:
        step = state["step"] or {}
        move = moves.get(step.get("kind"), "next")
        slot = 0
        if move == "pick":
            asked = PracticeStep.objects.get(pk=step["id"])
            right = asked.offered.index(asked.student_id)
            slot = right if PracticeStep.objects.filter(right=False) else int(not right)
        state = browser.send(f"{url}{move}/", step=step.get("id"), slot=slot + 1, knew=True)
    browser.send(f"{url}twins/", one=AMARA, other=ELIF, twins=True)


def _delete(browser: Browser) -> None:
    for name, student in (("Erased club", "Gus Vanished"), ("Chess club", "Hana Novak")):
        Path("club.csv").write_text(f"Name\n{student}\n", "utf-8")
        output("class", "import", name, "club.csv")
    browser.send("/classes/4/delete/")
    browser.send("/classes/deleted/1/erase/")
    browser.send("/classes/5/delete/")
    browser.send(f"/classes/students/{DIEGO}/remove/")


def _use_the_room(browser: Browser) -> None:
    for change in (
        {"do": "resize", "rows": 2, "columns": 4},
        {"do": "aisle", "column": 1},
        {"do": "desk", "row": 1, "column": 3},
        {"do": "fill"},
        {"do": "turn", "teachers_side": False},
    ):
        browser.send("/classes/1/seating/change/", **change)
    _mark(browser, browser.send("/classes/1/seating/roll/"), "PPL")
    browser.send("/classes/cold-call/repeats/", no_repeats=True)
    browser.send("/classes/1/cold-call/stop/")
    browser.send("/classes/1/groups/make/", by_size=True, number=2)


def _quiz(browser: Browser) -> None:
    browser.send("/classes/quiz-settings/", skip_flashing=True, show_log=True)
    for slot in (1, 2, 3, 1):
        question = browser.send("/classes/1/quiz/ask/")["question"]
        browser.send("/classes/1/quiz/answer/", question=question["id"], slot=slot)
    browser.send("/classes/1/quiz/ask/")
