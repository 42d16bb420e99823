"""A short journey through every part, in Firefox and WebKit. `./check --everywhere` runs this."""

import io
import os
import re
import subprocess
from urllib.parse import urlsplit

import pytest
from PIL import Image
from selenium.webdriver import Keys

from tests.browser.reused import ReusedServer
from tests.everywhere import window
from tests.everywhere.window import LEFT, MIDDLE, RIGHT, Window
from tests.portraits import portrait, whose
from tools.server import Server

LIST = "ID,Name\n00417,Ada Okafor\n00418,Bao Yilmaz\n00419,王芳\n"
MARKS = "SELECT status FROM classroom_attendance ORDER BY enrolment_id"
FAULT = re.compile(
    r".*(?:JavaScript error: http|CONSOLE (?:JS|SECURITY) ERROR|Content-Security-Policy).*"
)
BOARD = """return [...document.querySelectorAll("[role=row]")]
  .map((row) => [...row.children].map((cell) => cell.dataset.shows).join("")).join(" ")"""


@pytest.fixture(scope="module")
def screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("DISPLAY", f":{xvfb.stdout.readline().strip()}")
            patch.setenv("SE_OFFLINE", "true")
            yield
        xvfb.terminate()


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def browser(request, screen, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    with getattr(window, request.param)(folder / "console.log") as driver:
        yield Window(driver, folder)


@pytest.fixture(scope="module")
def reused(tmp_path_factory, migrated_home):
    reused = ReusedServer(tmp_path_factory.mktemp("reused"), migrated_home, 0)
    yield reused
    reused.stop()


@pytest.fixture
def server(reused) -> Server:
    return reused.as_new()


@pytest.fixture
def page(browser, server, request):
    """Signed in. An error on the browser's console fails the test."""
    browser.url = server.url
    with (browser.folder / "console.log").open(errors="replace") as log:
        log.seek(0, os.SEEK_END)
        browser.driver.get(server.link)
        browser.see("h1")
        yield browser
        browser.driver.save_screenshot(browser.folder / f"{request.node.originalname}.png")
        assert not FAULT.findall(log.read())


@pytest.fixture
def course(page, tmp_path):
    """Three students, one of them with a photo, and a photo in the tray."""
    files = {"list.csv": LIST.encode(), "00418.jpg": portrait(1), "IMG_7.jpg": portrait(2)}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    page.go("/classes/new/")
    page.type("Physics", "input[name=name]")
    page.choose_file(
        "[type=file]:not([webkitdirectory])", "\n".join(str(tmp_path / x) for x in files)
    )
    page.press("Preview the class")
    page.press("Save the class")
    page.see("h1", "Physics")


def photo_of(server, name):
    found = (
        "SELECT jpeg FROM classroom_photo JOIN classroom_student ON photo = digest WHERE name = ?"
    )
    return next((jpeg for (jpeg,) in server.query(found, name)), None)


def test_a_script_error_would_be_noticed(browser, server):
    browser.driver.get(server.link)
    # On the home page, a game's script finds its data missing.
    browser.run("""const frame = document.querySelector("[src$='frame.js']").src;
      const script = { type: "module", src: new URL("../bulls/play.js", frame) };
      document.head.append(Object.assign(document.createElement("script"), script));""")
    browser.until(lambda: FAULT.search((browser.folder / "console.log").read_text()))


def test_both_themes_have_their_colours(page):
    paper = "return getComputedStyle(document.body).backgroundColor"
    assert page.run(paper) == "rgb(248, 243, 233)"
    page.press("", "[data-switch-theme]")
    assert page.run(paper) == "rgb(19, 18, 17)"
    page.press("", "[data-switch-theme]")


def test_minesweeper_with_chords_a_hint_and_a_review(page, server):
    def cell(row, column):
        return page.see(f"[role=row]:nth-child({row + 1}) > :nth-child({column + 1})")

    def shows(board):
        page.until(lambda: page.run(BOARD) == board, board)

    page.go("/mines/")
    page.press("", ".menu > summary")
    page.press("Custom…")
    for name, value in {"width": 4, "height": 3, "mines": 2}.items():
        page.see(f"[name={name}]").clear()
        page.type(str(value), f"[name={name}]")
    page.type(Keys.ENTER)
    shows(".... .... ....")
    server.query("UPDATE mines_storedgame SET layout = ?", "*...\n....\n...*")
    page.point_at(cell(1, 1))
    page.mouse(LEFT, -LEFT)
    shows(".... .1.. ....")
    page.mouse(LEFT, RIGHT)
    page.until(lambda: page.run("return document.querySelectorAll('.pressed').length") == 9)
    page.mouse(-LEFT, -RIGHT, LEFT, RIGHT, -RIGHT, -LEFT)
    page.point_at(cell(0, 0))
    page.mouse(RIGHT, -RIGHT)
    shows("F... .1.. ....")
    page.type("h")
    page.see("#hint h2")
    page.point_at(cell(1, 1))
    page.mouse(MIDDLE, -MIDDLE)
    shows("F100 1111 001F")
    played = [
        action for (action,) in server.query("SELECT action FROM mines_storedmove ORDER BY id")
    ]
    assert played == ["open", "chord", "chord", "flag", "chord"]
    page.go(urlsplit(page.see("a[href*=review]").get_attribute("href")).path)
    page.see("[role=gridcell]")


def test_bulls_and_cows_and_the_frog(page):
    page.go("/bulls/")
    page.type(f"9876{Keys.ENTER}", ".entry input")
    page.see("#turns li .reply")
    page.press("", "#coach summary")
    page.press("Hint:")
    page.press("Show the best guess")
    page.see(".advised")
    page.go("/bulls/frog/")
    page.see("#speech", "Is it 0123?")
    page.type(f"02{Keys.ENTER}")
    page.see("#replies li")


def test_photos_are_dragged_uploaded_and_cropped(page, course, server, tmp_path):
    assert whose(photo_of(server, "Bao Yilmaz")) == 1
    page.drag(page.see("#tray button", "IMG_7"), page.see(".faces a", "Ada Okafor"))
    assert whose(page.until(lambda: photo_of(server, "Ada Okafor"))) == 2

    wide = Image.new("RGB", (1600, 500), "blue")
    wide.paste("red", (0, 0, 600, 500))
    wide.save(tmp_path / "wide.png")
    page.press("王芳", ".faces a")
    page.see("#portrait")
    page.choose_file("#portrait [type=file]", tmp_path / "wide.png")
    page.drag(page.see("#crop canvas"), page.see("#crop canvas"), across=500)
    page.press("Use the photo")
    stored = Image.open(io.BytesIO(page.until(lambda: photo_of(server, "王芳"))))
    red, _, blue = stored.getpixel((320, 400))
    assert red > 200 > 50 > blue


def test_the_quiz_the_cold_call_groups_and_seats(page, course):
    page.go("/classes/1/seating/")
    page.drag(page.see(".desk", "Ada Okafor"), page.see(".desk", "Row 1, desk 1"))
    page.see(".desk", "Ada Okafor, Row 1, desk 1")
    page.go("/classes/1/groups/")
    page.press("Make groups")
    page.see(".groups h2", "Group 1")
    page.go("/classes/1/cold-call/")
    page.press("Start", "main button")
    page.press("Stop", "main button")
    page.see("main button", "Next")
    page.go("/classes/")
    page.press("demo class")
    page.see(".faces li:nth-child(24)")
    page.go("/classes/2/quiz/")
    for phase, key in {"ready": " ", "flashing": " ", "asking": "1"}.items():
        page.see(f"#quiz[data-phase={phase}]")
        page.type(key)
    page.see("#choices .good")


def test_a_roll_is_taken_and_the_papers_are_printed(page, course, server):
    page.go("/classes/1/roll/")
    page.press("Take a full roll")
    page.press("Ada Okafor", ".faces button")
    page.press("Finish: mark 2 students present")
    page.until(lambda: server.query(MARKS) == [("A",), ("P",), ("P",)])
    page.go("/classes/1/register/")
    page.see("[role=gridcell]", "Absent")
    [register] = page.printed()
    assert "Okafor" in register
    for layout, sheets in {"Photo roster": 1, "Sign-in sheet": 1, "Name tents": 2}.items():
        page.go("/classes/1/export/")
        page.press(layout)
        page.see(".printout")
        printed = page.printed()
        assert len(printed) == sheets, layout
        assert "Okafor" in printed[0]


def test_a_student_checks_in_and_sends_a_portrait(page, course, server, tmp_path):
    page.go("/classes/1/portraits/")
    page.press("Make a link")
    introduction = urlsplit(page.see(".address").text).path
    page.go("/classes/1/roll/")
    page.press("Start check-in")
    page.see("main", "0 of 3 checked in")
    projector = urlsplit(page.driver.current_url).path
    page.go(urlsplit(page.see("a", "Check-in link").get_attribute("href")).path)
    page.type(f"00417{Keys.ENTER}", "input:not([type=hidden])")
    page.see("main", "You are checked in")

    (tmp_path / "me.jpg").write_bytes(portrait(3))
    page.go(introduction)
    page.choose_file("#file", tmp_path / "me.jpg")
    page.see("#crop canvas")
    page.press("Send to my teacher")
    page.see("main", "Sent to your teacher")
    [(sent,)] = server.query("SELECT jpeg FROM classroom_offer")
    assert whose(sent) == 3
    page.go(projector)
    page.see("main", "1 of 3 checked in")


def test_every_page_that_the_others_link_to_loads(page, course):
    """Each kind of address is opened once."""
    links = """return [...document.querySelectorAll("a[href^='/']")].map((a) => a.pathname)"""
    is_page = """const [path, done] = arguments;
      fetch(path).then((r) => done(r.ok && r.headers.get("Content-Type").includes("html")))"""
    waiting, seen = ["/"], {}
    while waiting:
        path = waiting.pop()
        kind = re.sub(r"[\d-]+/", "", path)
        if kind not in seen and seen.setdefault(
            kind, page.driver.execute_async_script(is_page, path)
        ):
            page.go(path)
            assert page.run("return document.documentElement.scrollWidth <= innerWidth"), path
            page.driver.save_screenshot(page.folder / f"page{kind.replace('/', '-')}.png")
            waiting += page.run(links)
    assert sum(seen.values()) > 25
