"""What a user sees in a data folder, which later releases must show too.

`python -m tools.promises FOLDER` stores that folder, what is seen in it and the docs' examples as
this release's. With no folder, it prints what is seen in `$GOODGUESS_HOME`, and plays on in it.
"""

import csv
import hashlib
import io
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import chdir
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zoneinfo import ZoneInfo

import time_machine

from goodguess import __version__, home
from tools.environment import ROOT
from tools.examples import blocks
from tools.user import Browser, output

RELEASES = ROOT / "tests" / "promises" / "fixtures"
PASSPHRASE = "an invented passphrase"
# Stored data is always looked at on this day, before what was deleted in it expires.
NOW = datetime(2026, 9, 18, 17, tzinfo=ZoneInfo("Asia/Shanghai"))

Sights = Iterator[tuple[str, object]]


def seen_in(folder: Path) -> Any:
    """Django is bound to one data folder, so each is opened in a process of its own."""
    settings = {"GOODGUESS_HOME": str(folder), "LANGUAGE": "en", "TZ": str(NOW.tzinfo)}
    command = [sys.executable, "-m", "tools.promises"]
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=os.environ | settings))


def store(folder: Path) -> None:
    (release := RELEASES / __version__).mkdir()
    shutil.copytree(ROOT / "docs" / "examples", release / "examples")
    with (release / "examples" / "examples.md").open("w", encoding="utf-8") as file:
        for page in sorted(ROOT.glob("docs/**/*.md")):
            for kind in ("python", "console"):
                file.write(f"```{kind}\n{text}```\n" if (text := blocks(page, kind)) else "")
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, "data"))
        (copy / home.RESERVE).unlink(missing_ok=True)
        shutil.make_archive(str(release / "data"), "zip", copy)
        (release / "seen.json").write_text(json.dumps(seen_in(copy)))


def _settings(user: Browser) -> Sights:
    locked = user.get("/classes/").status_code == 302
    yield "settings: locked", locked
    if locked:
        user.send("/sign-in/passphrase/", passphrase=PASSPHRASE)
    yield "settings: backups", _linked(user, "/settings/", r"/stored/(daily[^/]+)/")
    yield "settings: second place", user.page("/settings/").xpath("//*[@name='folder']/@value")


def _classes(user: Browser) -> Sights:
    yield "class list", json.loads(output("class", "list", "--json"))
    for number in _linked(user, "/classes/", r"/classes/(\d+)/"):
        url = f"/classes/{number}/"
        name = user.page(url).find(".//h1").text_content().strip()
        yield f"{name}: class show", json.loads(output("class", "show", name, "--json"))
        yield from _exports(name)
        yield f"{name}: faces", _drawn(user, url)
        for tab in ("quiz", "practise", "seating"):
            yield f"{name}: {tab}", _drawn(user, f"{url}{tab}/")
    question = user.state("/classes/1/quiz/")["question"]["id"]
    answer = user.send("/classes/1/quiz/answer/", question=question, slot=1)
    yield "going on: quiz", _with_photos(user, json.dumps(answer))
    for action in user.page("/classes/deleted/").xpath("//@action[contains(., 'put-back')]"):
        user.send(action)
    for course in json.loads(output("class", "list", "--json"))["classes"]:
        yield from ((f"put back: {key}", rows) for key, rows in _exports(course["name"]))


def _exports(name: str) -> Sights:
    output("class", "export", name, "out", "--format", "csv")
    yield f"{name}: csv export", _rows(Path("out").read_bytes())
    output("class", "export", name, "out", "--format", "roster")
    with zipfile.ZipFile("out") as roster:
        rows = _rows(roster.read("roster.csv"))
        for row in rows:
            row["photo"] = row["photo"] and _digest(roster.read(row["photo"]))
    yield f"{name}: roster export", rows


def _mines(user: Browser) -> Sights:
    yield "mines: in play", _drawn(user, "/mines/")
    yield "mines: history export", _rows(user.get("/mines/history/csv/").getvalue())
    for key in _linked(user, "/mines/history/", r"/games/([-\w]+)/review/"):
        head, _, events = user.get(f"/mines/games/{key}/rawvf/").getvalue().partition(b"Events:")
        lines = [line for line in head.decode().splitlines() if not line.startswith("Version:")]
        yield f"mines: replay {key}", {"head": lines, "events": _digest(events)}
    # Ending the game in play shows its mines.
    game = user.state("/mines/")
    moves = [
        {"action": "click", "row": row, "column": column, "ms": 20_000}
        for row, line in enumerate(game["rows"])
        for column in range(len(line))
    ]
    user.send(f"/mines/games/{game['key']}/moves/", after=game["played"], moves=moves)
    yield "going on: mines", user.state("/mines/")


def _bulls(user: Browser) -> Sights:
    for label, page in (("in play", ""), ("daily", "daily/"), ("frog", "frog/")):
        yield f"bulls: {label}", _drawn(user, f"/bulls/{page}")
    for number in _linked(user, "/bulls/statistics/", r"/games/(\d+)/review/"):
        yield f"bulls: game {number}", user.state(f"/bulls/?game={number}")
    game = user.state("/bulls/")
    yield "bulls: pencil marks", user.send("/bulls/notes/", id=game["id"])
    # Giving up the game in play shows its secret.
    code = "9753102468"[: game["length"]]
    game = user.send("/bulls/guess/", id=game["id"], seen=len(game["turns"]), guess=code)
    user.send("/bulls/new/", id=game["id"], seen=len(game["turns"]))
    yield "going on: bulls", user.state(f"/bulls/?game={game['id']}")


def _drawn(user: Browser, url: str) -> object:
    """What a page's scripts are given to draw, and which of its boxes are ticked."""
    page = user.page(url)
    scripts = page.xpath("//main//script[@type='application/json']")
    return {
        "ticked": {x.name or x.get("id"): x.value for x in page.xpath("//main//*[@checked]")},
        "draws": {script.get("id"): _with_photos(user, script.text) for script in scripts},
    }


def _with_photos(user: Browser, document: str) -> object:
    """Read JSON, with the hash of each photo in place of its address."""
    return json.loads(
        re.sub(r'"(/[^"]*\.jpg)"', lambda url: f'"{_digest(user.get(url[1]).content)}"', document)
    )


def _linked(user: Browser, url: str, pattern: str) -> list[str]:
    links = " ".join(user.page(url).xpath("//main//a/@href"))
    return list(dict.fromkeys(re.findall(pattern, links)))


def _rows(content: bytes) -> list[dict[str, str]]:
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def _digest(content: bytes) -> str:
    return f"sha256 {hashlib.sha256(content).hexdigest()[:16]}"


if __name__ == "__main__":
    if sys.argv[1:]:
        store(Path(sys.argv[1]))
    else:
        with TemporaryDirectory() as work, chdir(work), time_machine.travel(NOW, tick=False):
            user = Browser()
            parts = (_settings, _classes, _mines, _bulls)
            print(json.dumps({key: value for part in parts for key, value in part(user)}))
