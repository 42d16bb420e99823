"""From a click on an Expert board until the server's number is painted.

    python -m benchmarks.mines_click [--clicks 300]

Method. A real server runs on an empty data folder, and headless Chromium shows Expert at
1440×900. Playwright presses and releases the mouse on one closed safe cell at a time, in a seeded
order, reading the layout from the database; a game that is won is followed by another. First
clicks and floods are timed like any other click. The winning click, which opens a dialog, is too.

A sample starts at the `mouseup` event's own time stamp. It ends in a task posted from the first
animation frame after the cell shows the server's answer, which runs once the browser has laid out
and painted that frame. The compositor and the display come after that, and are not counted. A
random wait before each click keeps the clicks from falling into step with the frames. The first
ten clicks warm up the server and are left out.
"""

import argparse
import statistics
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from playwright.sync_api import Page, sync_playwright

from tools import chromium
from tools.server import Server

TARGET_MS = 33
WARM_UP = 10

WATCH = """(index) => {
  const cell = document.querySelectorAll("[role=gridcell]")[index];
  let released;
  cell.addEventListener("mouseup", (event) => (released = event.timeStamp), { once: true });
  window.painted = new Promise((done) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now() - released);
      requestAnimationFrame(() => port2.postMessage(null));
    });
    observer.observe(cell, { attributeFilter: ["data-shows"] });
  });
  const { x, y, width, height } = cell.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def closed_safe_cells(server: Server) -> list[int]:
    [(board, layout)] = server.query(
        "SELECT board, layout FROM mines_storedgame ORDER BY id DESC LIMIT 1"
    )
    board, layout = board.replace("\n", ""), layout.replace("\n", "")
    return [i for i, shown in enumerate(board) if shown == "." and layout[i : i + 1] != "*"]


def timed_clicks(page: Page, server: Server, rng: Random) -> Iterator[float]:
    page.goto(f"{server.url}/mines/")
    page.locator(".menu > summary").click()
    page.locator("[data-level=expert]").click()
    while True:
        page.locator("[role=gridcell]").nth(30 * 16 - 1).wait_for()
        while cells := closed_safe_cells(server):
            page.mouse.move(*page.evaluate(WATCH, rng.choice(cells)))
            page.mouse.down()
            page.wait_for_timeout(rng.uniform(30, 80))
            page.mouse.up()
            yield page.evaluate("window.painted")
        page.reload()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--clicks", type=int, default=300)
    clicks = parser.parse_args().clicks
    if clicks < 20:
        parser.error("a 95th percentile needs at least 20 clicks")
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home)) as server,
        sync_playwright() as playwright,
    ):
        page = chromium.launch(playwright).new_page(viewport={"width": 1440, "height": 900})
        samples = list(islice(timed_clicks(page, server, Random(1)), WARM_UP, WARM_UP + clicks))
    high = statistics.quantiles(samples, n=20, method="inclusive")[-1]
    print(f"Click to paint on Expert, {len(samples)} clicks")
    print(f"  median           {statistics.median(samples):6.1f} ms")
    print(f"  95th percentile  {high:6.1f} ms  (target: under {TARGET_MS} ms)")


if __name__ == "__main__":
    main()
