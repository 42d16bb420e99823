"""A short journey through every part, in Firefox and WebKit. `./check --everywhere` runs this."""

import io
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
    with getattr(window, request.param)() as driver:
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
    """Signed in. A script error fails the test."""
    browser.url = server.url
    browser.driver.get(server.link)
    browser.see("h1")
    yield browser
    browser.keep_picture(request.node.originalname)
    assert browser.fault() is None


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


def test_a_script_error_would_be_noticed(page):
    # On the home page, a game's script finds its data missing.
    page.run("""const frame = document.querySelector("[src$='frame.js']").src;
      const script = { type: "module", src: new URL("../bulls/play.js", frame) };
      document.head.append(Object.assign(document.createElement("script"), script));""")
    assert "TypeError" in page.until(page.fault)
    assert "TypeError" in page.fault_on_loading()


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


def test_a_duel_a_lesson_and_a_drill(page, server):
    page.go("/bulls/duel/")
    page.press("A friend", "label")
    page.press("Start the match")
    for player, secret in enumerate(("1295", "0687"), 1):
        page.see("#prompt", f"Player {player}, choose")
        page.type(secret + Keys.ENTER, "#secret")
    page.type(f"0687{Keys.ENTER}", "#guess")
    page.see("#prompt", "one last turn")

    page.go("/mines/")
    page.press("Learn in five minutes")
    page.see("#pointed", "Safe to open")
    page.type(Keys.ENTER)
    page.press("Go on")
    page.see("#step", "Step 2 of 2")
    page.go("/mines/drills/?pattern=1-2-1")
    page.press("Start a round")
    page.see("#round", "1 of 10")
    page.point_at(page.see(".cell[data-shows='.']"))
    page.mouse(LEFT, -LEFT)
    page.until(lambda: server.query("SELECT 1 FROM mines_storeddrill WHERE ms IS NOT NULL"))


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
    page.see("main button", "Give a point")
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
    [register] = page.printed(server.link)
    assert "Okafor" in register
    for layout, sheets in {"Photo roster": 1, "Sign-in sheet": 1, "Name tents": 2}.items():
        page.go("/classes/1/export/")
        page.press(layout)
        page.see(".printout")
        printed = page.printed(server.link)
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
        kind = re.sub(r"[\d-]+/|(?<=/manual/).*", "", path)
        if kind not in seen and seen.setdefault(
            kind, page.driver.execute_async_script(is_page, path)
        ):
            page.go(path)
            assert page.run("return document.documentElement.scrollWidth <= innerWidth"), path
            page.keep_picture(f"page{kind.replace('/', '-')}")
            waiting += page.run(links)
            assert page.fault_on_loading() is None, path
    assert sum(seen.values()) > 25
