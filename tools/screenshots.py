"""Takes the pictures that the docs show: `python -m tools.screenshots`."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tools import chromium
from tools.environment import ROOT
from tools.server import Server

LAYOUT = "......*.. ......... ......*.. .....*... .......*. .*..*.... ......... ..*...*.. *.......*"
COMPILING_MS = 300_000


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    picture = Image.open(BytesIO(page.screenshot()))
    picture.save(ROOT / "docs" / "images" / f"{name}.webp", quality=85)


def home_and_class(page: Page) -> None:
    page.goto("/")
    save(page, "home")
    page.goto("/classes/")
    page.get_by_role("button", name="Try the demo class").click()
    page.wait_for_url("**/classes/1/")
    save(page, "class")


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
        home_and_class(page)
        minesweeper(page, server)
        bulls_and_cows(page, server)
