"""From asking for a hint on Expert until the server's answer has been read.

    python -m benchmarks.mines_coach [--hints 1000]

Method. A real server runs on an empty data folder. A page in headless Chromium plays Expert games
through the same actions as the game page, asking for a hint before every move and following it, so
the positions range from openings to endgames and include forced guesses. A sample is the wall time
of one request: HTTP, the database, the worker, and the wording of all three steps. Drawing is not
counted, nor is the engine's warm-up. The server deals the boards, so they differ from run to run.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools import chromium
from tools.server import Server

TARGET_MS = 100

PLAY = """async (wanted) => {
  const { post } = await import("/static/shared/api.js");
  const { askEngine } = await import("/static/shared/engines.js");
  const samples = [];
  await askEngine("/mines/analysis/study/", { position: "1.", mines: 1 });
  while (samples.length < wanted) {
    const { key } = await post("/mines/games/", { width: 30, height: 16, mines: 99 });
    let [row, column] = [3, 3];
    for (let after = 0; samples.length < wanted; after++) {
      const moves = [{ action: "open", row, column, ms: after }];
      const { state } = await post(`/mines/games/${key}/moves/`, { after, moves });
      if (state !== "playing") break;
      const began = performance.now();
      const { marks } = (await post(`/mines/games/${key}/hint/`)).steps.at(-1);
      samples.push([performance.now() - began, Boolean(marks.guess)]);
      [[row, column]] = marks.open ?? marks.guess;
    }
  }
  return samples;
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hints", type=int, default=1000)
    hints = parser.parse_args().hints
    if hints < 100:
        parser.error("a 99th percentile needs at least 100 hints")
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home)) as server,
        sync_playwright() as playwright,
    ):
        page = chromium.launch(playwright).new_page()
        page.goto(f"{server.url}/mines/history/")
        times, guesses = zip(*page.evaluate(PLAY, hints), strict=True)
    high = statistics.quantiles(times, n=100, method="inclusive")[-1]
    print(f"A hint on Expert, {len(times)} hints, {sum(guesses)} of them guesses")
    print(f"  median           {statistics.median(times):6.1f} ms")
    print(f"  99th percentile  {high:6.1f} ms  (target: under {TARGET_MS} ms)")
    print(f"  slowest          {max(times):6.1f} ms")


if __name__ == "__main__":
    main()
