"""Takes the pictures that the docs show: `python -m tools.screenshots`."""

from datetime import datetime, timedelta
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from goodguess.classroom.demo import CAST
from tools import chromium
from tools.environment import ROOT
from tools.server import Server

LAYOUT = "......*.. ......... ......*.. .....*... .......*. .*..*.... ......... ..*...*.. *.......*"
COMPILING_MS = 300_000
WEEKS = 12


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    picture = Image.open(BytesIO(page.screenshot()))
    picture.save(ROOT / "docs" / "images" / f"{name}.webp", quality=85)


def demo_class(page: Page) -> None:
    page.goto("/classes/")
    page.get_by_role("button", name="Try the demo class").click()
    page.wait_for_url("**/classes/1/")
    save(page, "class")


def invented_term() -> str:
    """A teacher's own sheet of marks for the demo class, with a lesson each week until the last."""
    rng, today = Random(3), datetime.now().astimezone().date()
    days = [str(today - timedelta(weeks=n)) for n in range(WEEKS, 0, -1)]
    rows = [["Name", *days]]
    for pupil in CAST:
        absent = rng.choice([2, 2, 2, 25])
        rows.append([pupil.name, *rng.choices("PLEA", [85, 5, 3, absent], k=WEEKS)])
    return "\n".join("\t".join(row) for row in rows)


def register_and_roll(page: Page) -> None:
    page.goto("/classes/1/marks/")
    page.get_by_role("textbox").fill(invented_term())
    for step in ("Preview the marks", "Save the marks"):
        page.get_by_role("button", name=step).click()
    page.wait_for_url("**/register/*")
    page.goto("/classes/1/register/")
    save(page, "register")
    page.goto("/classes/1/roll/")
    page.get_by_role("button", name="Take a full roll").click()
    page.wait_for_url("**/lessons/*/")
    for pupil in (CAST[2], CAST[9]):
        page.get_by_role("button", name=pupil.name).first.click()
    save(page, "roll")


def minesweeper(page: Page, server: Server) -> None:
    page.goto("/mines/")
    page.get_by_role("button", name="No, thanks").click()
    server.query("UPDATE mines_storedgame SET layout = ?", LAYOUT.replace(" ", "\n"))
    page.get_by_role("gridcell").first.click()
    page.wait_for_selector("[data-shows='1']")
    for step in ("Hint", "Show why", "Odds"):
        page.get_by_role("button", name=step, exact=True).click()
    page.wait_for_selector("[data-odds]")
    save(page, "mines")


def bulls_and_cows(page: Page, server: Server) -> None:
    page.goto("/bulls/")
    server.query("UPDATE bulls_match SET secret = '1295'")
    page.get_by_role("textbox").press_sequentially("1234\n5678\n1278\n1250\n1259\n1295\n")
    page.get_by_role("link", name="Review this game").click()
    page.wait_for_selector(".key-move")
    save(page, "bulls")


if __name__ == "__main__":
    with TemporaryDirectory() as home, Server(Path(home)) as server, sync_playwright() as driver:
        page = chromium.launch(driver).new_page(
            base_url=server.url, viewport={"width": 1280, "height": 780}, reduced_motion="reduce"
        )
        page.set_default_timeout(COMPILING_MS)
        page.goto(server.link)
        demo_class(page)
        register_and_roll(page)
        minesweeper(page, server)
        bulls_and_cows(page, server)
