"""Takes the pictures that the docs show: `python -m tools.screenshots`."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tools import chromium
from tools.environment import ROOT
from tools.server import Server


def save(page: Page, name: str) -> None:
    page.wait_for_load_state("networkidle")
    picture = Image.open(BytesIO(page.screenshot()))
    picture.save(ROOT / "docs" / "images" / f"{name}.webp", quality=88)


def take(page: Page) -> None:
    page.goto("/")
    save(page, "home")
    page.goto("/classes/")
    page.get_by_role("button", name="Try the demo class").click()
    page.wait_for_url("**/classes/1/")
    save(page, "class")


if __name__ == "__main__":
    with TemporaryDirectory() as home, Server(Path(home)) as server, sync_playwright() as driver:
        window = {"width": 1280, "height": 780}
        take(chromium.launch(driver).new_page(base_url=server.url, viewport=window))
