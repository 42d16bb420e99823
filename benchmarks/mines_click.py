"""From a click on a board until the server's number is painted.

    python -m benchmarks.mines_click [--clicks 300] [--case expert|heat|large]

Method. A real server runs on an empty data folder, and headless Chromium shows the game at
1440×900. Playwright presses and releases the mouse on one closed safe cell at a time, in a seeded
order, reading the layout from the database; a game that is won is followed by another. First
clicks and floods are timed like any other click. The winning click, which opens a dialog, is too.

A sample starts at the `mouseup` event's own time stamp. It ends in a task posted from the first
animation frame after the cell shows the server's answer, which runs once the browser has laid out
and painted that frame. The compositor and the display come after that, and are not counted. A
random wait before each click keeps the clicks from falling into step with the frames. The first
ten clicks warm up the server and are left out.

The cases are Expert, Expert with the heat map on, and 100×100 with 2,000 mines, where each cell is
first scrolled into view. The heat map is on screen before any timed click but a game's first. Its
new figures follow the number, and the next click does not wait for them.
"""

import argparse
import statistics
import tempfile
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from random import Random

from playwright.sync_api import Page, sync_playwright

from goodguess.mines.rules.field import LEVELS, Field
from tools import chromium
from tools.server import Server

# The name, the field, and the target in milliseconds.
CASES = {
    "expert": ("Expert", LEVELS["expert"], 33),
    "heat": ("Expert with the heat map on", LEVELS["expert"], 33),
    "large": ("100×100", Field(100, 100, 2000), 100),
}
COMPILE_MS = 600_000
WARM_UP = 10

START = """async (field) => {
  const { src } = document.querySelector("script[src$='/shared/frame.js']");
  return (await import(new URL("../mines/game.js", src))).restart(field);
}"""
FRESH = """(area) => document.querySelectorAll(".cell[data-shows='.']").length === area"""
WATCH = """(index) => {
  const cell = document.querySelectorAll("[role=gridcell]")[index];
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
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


def timed_clicks(page: Page, server: Server, case: str) -> Iterator[float]:
    rng, field = Random(1), CASES[case][1]
    while True:
        page.goto(f"{server.url}/mines/")
        page.evaluate(START, asdict(field))
        page.wait_for_function(FRESH, arg=field.area)
        if case == "heat":
            page.locator("#odds").click()
        while cells := closed_safe_cells(server):
            if case == "heat" and len(cells) < field.area:
                page.locator("[data-odds]").first.wait_for(timeout=COMPILE_MS)
            page.mouse.move(*page.evaluate(WATCH, rng.choice(cells)))
            page.mouse.down()
            page.wait_for_timeout(rng.uniform(30, 80))
            page.mouse.up()
            yield page.evaluate("window.painted")


def measure(case: str, clicks: int) -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home)) as server,
        sync_playwright() as playwright,
    ):
        page = chromium.launch(playwright).new_page(viewport={"width": 1440, "height": 900})
        samples = list(islice(timed_clicks(page, server, case), WARM_UP, WARM_UP + clicks))
    name, _, target = CASES[case]
    high = statistics.quantiles(samples, n=20, method="inclusive")[-1]
    print(f"Click to paint on {name}, {len(samples)} clicks")
    print(f"  median           {statistics.median(samples):6.1f} ms")
    print(f"  95th percentile  {high:6.1f} ms  (target: under {target} ms)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--clicks", type=int, default=300)
    parser.add_argument("--case", choices=CASES, help="only this one")
    options = parser.parse_args()
    if options.clicks < 20:
        parser.error("a 95th percentile needs at least 20 clicks")
    for case in [options.case] if options.case else CASES:
        measure(case, options.clicks)


if __name__ == "__main__":
    main()
