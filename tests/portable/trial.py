"""Plays a copy of the built folder. `./bundle --try` runs this, and `./check` does not."""

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from playwright.sync_api import expect, sync_playwright
from reportlab.platypus import Image, SimpleDocTemplate, Table

from tests.browser.classroom.pages import faces, press
from tests.classroom.roster.formats.office import builders
from tests.portraits import portrait
from tools import chromium
from tools.bundling import FOLDER, INTERNAL, PROGRAM

SECONDS = 120
# Stands in for the user's browser, and notes what it was given.
# It has no semicolon, at which Windows would split $BROWSER.
BROWSER = (
    "import json, os, sys\n"
    "print(json.dumps([sys.argv[2], dict(os.environ)]), file=open(sys.argv[1], 'a'))"
)


class Stick:
    """A copy with new file times, on a computer that has an empty PATH and an empty home."""

    built = FOLDER
    errors = None

    def __init__(self, root):
        self.folder = root / "U 盘" / "Goodguess 课堂"
        ignored = lambda folder, _: ["data"] * (Path(folder) == self.built)  # noqa: E731
        shutil.copytree(self.built, self.folder, copy_function=shutil.copy, ignore=ignored)
        (self.folder / "data").mkdir()
        self.user, self.opened = root / "user", root / "opened"
        self.user.mkdir()
        browser = [Path(sys.executable).as_posix(), "-c", BROWSER, self.opened.as_posix(), "%s"]
        self.environment = {
            **{name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ},
            **dict.fromkeys(("HOME", "USERPROFILE"), str(self.user)),
            "PATH": "",
            "BROWSER": shlex.join(browser),
        }

    @contextmanager
    def double_click(self):
        """Gives the process, and the address that it opened in the browser."""
        self.opened.write_text("")
        quiet = dict.fromkeys(("stdin", "stdout"), subprocess.DEVNULL) | {"stderr": self.errors}
        process = psutil.Popen(self.program(), env=self.environment, cwd=self.user, **quiet)
        try:
            until(lambda: self.opened.read_text().endswith("\n"))
            address, inherited = json.loads(self.opened.read_text())
            assert "LD_LIBRARY_PATH" not in inherited
            if address.startswith("file:"):  # It leads on to the link that signs in.
                address = re.search(r'url=([^"]+)', self.read(address))[1]
            yield process, address
        finally:
            if process.poll() is None:
                process.kill()
            process.wait()

    def program(self):
        return [self.folder / PROGRAM]

    def read(self, address):
        with build_opener().open(address) as file:
            return file.read().decode()

    def run(self, *arguments):
        command = [*self.program(), *map(str, arguments)]
        streams = {"stdin": subprocess.DEVNULL, "stderr": self.errors}
        return subprocess.check_output(command, env=self.environment, cwd=self.user, **streams)

    def kernels(self):
        files = (self.folder / INTERNAL / "kernels").rglob("*.nb?")
        return {(file.name, hashlib.sha256(file.read_bytes()).hexdigest()) for file in files}


@pytest.fixture
def stick(tmp_path):
    stick = Stick(tmp_path)
    yield stick
    shutil.rmtree(stick.folder / INTERNAL)


@pytest.fixture
def visit():
    """Opens an address. A script error, a missing file or a server error fails the test."""
    faults = []

    def check(response):
        if response.status >= 500 or (response.status == 404 and "/static/" in response.url):
            faults.append(f"{response.status} {response.url}")

    def open_page(address, locale="en-GB"):
        context = browser.new_context(base_url=address, locale=locale)
        context.set_default_timeout(SECONDS * 1000)
        context.on("response", check)
        context.on("weberror", lambda error: faults.append(error.error))
        page = context.new_page()
        page.goto(address)
        return page

    expect.set_options(timeout=SECONDS * 1000)
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield open_page
    assert not faults


def until(condition):
    deadline = time.monotonic() + SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def play_minesweeper(page):
    """Clears a no-guess board by the coach's odds."""
    page.goto("/mines/")
    page.locator(".menu > summary").click()
    page.get_by_role("button", name="Mode…").click()
    page.get_by_role("radio", name="No guessing").check()
    page.locator("#mode").get_by_role("button", name="Play").click()
    page.locator(".cell.start").click()
    expect(page.locator(".cell[data-shows='0']").first).to_be_visible()
    page.keyboard.press("h")
    expect(page.locator("#hint h2")).to_have_text("Where to look")
    page.get_by_role("button", name="Close the hint").click()
    page.keyboard.press("o")
    safe = page.locator(".cell[data-shows='.'][data-odds='0']")
    won = page.locator("#verdict", has_text="Cleared in")
    while not won.count():
        expect(safe.or_(won).first).to_be_visible()
        for box in safe.evaluate_all("cells => cells.map(c => c.getBoundingClientRect().toJSON())"):
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def play_bulls_and_cows(page):
    """Wins by the coach's best guesses, after two poor ones that leave its opening book."""

    def guess(code):
        page.get_by_role("textbox").fill(code)
        page.keyboard.press("Enter")
        return page.locator("#turns li", has_text=code).locator(".reply").inner_text()

    page.goto("/bulls/")
    page.locator("#coach summary").click()
    poor = ["9876", "9875"]
    while True:
        if not poor:
            page.get_by_role("button", name="Hint:").click()
            page.get_by_role("button", name="Show the best guess").click()
        if "4A" in "".join(guess(poor.pop() if poor else page.inner_text(".advised")).split()):
            break
    page.get_by_role("link", name="Review this game").click()
    page.get_by_text("Details").first.click()
    expect(page.locator(".loss").first).to_be_visible()


def teach_the_demo_class(page):
    page.goto("/classes/")
    press(page, "Try the demo class")
    expect(page.locator(".faces li")).to_have_count(24)
    page.goto("/classes/1/quiz/")
    for phase, key in {"ready": "Space", "flashing": "Space", "asking": "1"}.items():
        page.wait_for_selector(f"#quiz[data-phase={phase}]")
        page.keyboard.press(key)
    expect(page.locator("#choices .good")).to_be_visible()
    page.goto("/classes/1/roll/")
    page.get_by_label("Share of the class").fill("10")
    press(page, "Start the roll call")
    page.locator("#called h2").wait_for()
    page.keyboard.type("pap")
    expect(page.get_by_role("heading", name="The roll is taken")).to_be_visible()


def import_class(page, name, content):
    page.goto("/classes/new/")
    page.get_by_label("Class name").fill(name)
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label("Choose files").set_input_files(file)
    press(page, "Preview the class")
    press(page, "Save the class")
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    return faces(page)


def pdf_roster(names):
    file = BytesIO()
    rows = [[Image(BytesIO(portrait(n)), 40, 50), f"0041{n}", name] for name, n in names.items()]
    SimpleDocTemplate(file).build([Table([["Photo", "Student ID", "Name"], *rows])])
    return file.getvalue()


def quit_from_the_page(page, process, button="Quit Goodguess"):
    workers = process.children(recursive=True)
    page.goto("/")
    press(page, button)
    page.get_by_role("alertdialog").get_by_role("button", name=button[:2]).click()
    assert process.wait(SECONDS) == 0
    until(lambda: all(map(gone, workers)))


def test_a_day_of_use_and_the_next_on_another_computer(stick, visit, tmp_path):
    kernels = stick.kernels()
    in_pdf = {"Ada Okafor": 1, "Bao Raman": 2, "Cyrus Whitlock": 3}
    with stick.double_click() as (process, address):
        page = visit(address)
        play_minesweeper(page)
        play_bulls_and_cows(page)
        teach_the_demo_class(page)
        in_xlsx = import_class(page, "list.xlsx", builders.xlsx_with_photos())
        assert list(in_xlsx) == [name for _, name in builders.CLASS]
        assert len(set(in_xlsx.values()) - {None}) == 3
        chinese = ["王芳", "欧阳明月", "张伟", "李秀英"]
        assert list(import_class(page, "名单.txt", "\n".join(chinese).encode("gbk"))) == chinese
        assert import_class(page, "list.pdf", pdf_roster(in_pdf)) == in_pdf
        page.goto("/classes/1/export/")
        with page.expect_download() as download:
            page.get_by_role("form", name="Faces for Anki").get_by_role("button").click()
        with zipfile.ZipFile(download.value.path()) as deck:
            assert len(json.loads(deck.read("media"))) == 24
        with stick.double_click() as (second, again):
            assert (again, second.wait(SECONDS)) == (address, 0)
        if sys.platform == "linux":
            for each in [process, *process.children()]:
                mapped = [part.path for part in each.memory_maps()]
                assert not [x for x in mapped if "python" in x and str(stick.folder) not in x]
        quit_from_the_page(page, process)

    for file in (stick.folder / "data").rglob("*"):
        assert file.is_dir() or os.fsencode(tmp_path) not in file.read_bytes(), file
    stick.folder = stick.folder.rename(tmp_path / "另一台 computer")
    with stick.double_click() as (process, address):
        page = visit(address, "zh-CN")
        expect(page.get_by_role("link", name="扫雷").first).to_be_visible()
        page.goto("/classes/")
        page.get_by_role("link", name="list.pdf").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("list.pdf")
        assert faces(page) == in_pdf
        play_bulls_and_cows(visit(address))
        quit_from_the_page(page, process, "退出 Goodguess")
    assert kernels
    assert stick.kernels() == kernels, sorted(stick.kernels() - kernels)
    assert list(stick.user.iterdir()) == [], "something was left on the computer"


def test_commands_work_too(stick, tmp_path):
    kernels = stick.kernels()
    assert json.loads(stick.run("bulls", "strategy", "--json"))["total"] == 26274
    played = stick.run("mines", "simulate", "--level", "expert", "--games", 20, "--json")
    assert json.loads(played)["games"] == 20
    assert stick.kernels() == kernels, sorted(stick.kernels() - kernels)
    stick.run("backup", tmp_path / "备份.zip")
    stick.run("restore", tmp_path / "备份.zip", "--yes")


def test_a_failure_to_start_is_shown_in_the_browser(stick):
    stick.environment["GOODGUESS_HOME"] = str(stick.folder / "READ ME.txt")
    with stick.double_click() as (process, address):
        with build_opener(ProxyHandler({})).open(address) as page:
            assert "READ ME.txt cannot be used" in page.read().decode()
        assert process.wait(SECONDS) == 2


def test_what_it_carries():
    credited = (FOLDER / "licences" / "CREDITS.txt").read_text("utf-8").lower()
    for name in ("python", "django", "numba", "frozendict", "pypdfium2", "pyinstaller"):
        assert f"\n{name} " in credited
    for name in ("heif", "readline", "pytest", "playwright"):
        assert name not in credited
    assert (FOLDER / INTERNAL / "frozendict" / "__init__.py").is_file()
    assert not [path for path in FOLDER.rglob("*") if path.is_symlink()]
