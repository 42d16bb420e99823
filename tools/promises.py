"""What a user sees in a data folder, which later releases must show too.

`python -m tools.promises FOLDER` stores that folder, what is seen in it and the docs' examples as
this release's. `--see RELEASE` prints what is seen in `$GOODGUESS_HOME`, and plays on in it.
"""

import argparse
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
from urllib.parse import urlsplit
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


def seen_in(folder: Path, release: str) -> Any:
    """Django is bound to one data folder, so each is opened in a process of its own."""
    settings = {"GOODGUESS_HOME": str(folder), "LANGUAGE": "en", "TZ": str(NOW.tzinfo)}
    command = [sys.executable, "-m", "tools.promises", "--see", release]
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=os.environ | settings))


def todays_examples() -> str:
    return "".join(
        f"```{kind}\n{text}```\n"
        for page in sorted(ROOT.glob("docs/**/*.md"))
        for kind in ("python", "console")
        if (text := blocks(page, kind))
    )


def store(folder: Path) -> None:
    (release := RELEASES / __version__).mkdir()
    shutil.copytree(ROOT / "docs" / "examples", release / "examples")
    (release / "examples" / "examples.md").write_text(todays_examples(), "utf-8")
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, "data"))
        (copy / home.RESERVE).unlink(missing_ok=True)
        shutil.make_archive(str(release / "data"), "zip", copy)
        (release / "seen.json").write_text(json.dumps(seen_in(copy, __version__)))


def _settings(user: Browser) -> Sights:
    locked = user.get("/classes/").status_code == 302
    yield "settings: locked", locked
    if locked:
        user.send("/sign-in/passphrase/", passphrase=PASSPHRASE)
    yield "settings: backups", _linked(user, "/settings/", r"/stored/(daily[^/]+)/")
    folders = user.page("/settings/").xpath("//*[@name='folder']/@value")
    yield "settings: second place", [Path(folder).as_posix() for folder in folders]


def _classes(user: Browser) -> Sights:
    yield "class list", _printed("class", "list")
    for number in _linked(user, "/classes/", r"/classes/(\d+)/"):
        url = f"/classes/{number}/"
        name = user.page(url).find(".//h1").text_content().strip()
        yield f"{name}: class show", _printed("class", "show", name)
        yield from _exports(name)
        yield f"{name}: faces", _drawn(user, url)
        for tab in ("quiz", "practise", "seating"):
            yield f"{name}: {tab}", _drawn(user, f"{url}{tab}/")
    question = user.state("/classes/1/quiz/")["question"]["id"]
    answer = user.send("/classes/1/quiz/answer/", question=question, slot=1)
    yield "going on: quiz", _with_photos(user, json.dumps(answer))
    for action in user.page("/classes/deleted/").xpath("//@action[contains(., 'put-back')]"):
        user.send(action)
    for course in _printed("class", "list")["classes"]:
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


def _terms(user: Browser) -> Sights:
    yield "report", _printed("class", "report", "--from", "2026-09-01", "--to", "2026-09-30")
    for number in _linked(user, "/classes/", r"/classes/(\d+)/"):
        url = f"/classes/{number}/"
        students = user.page(url)
        name = students.find(".//h1").text_content().strip()
        yield f"{name}: import to undo", students.xpath("//*[@name='import_id']/@value")
        yield f"{name}: class register", _printed("class", "register", name)
        yield f"{name}: class timetable", _printed("class", "timetable", name)
        output("class", "export", name, "out", "--format", "points")
        yield f"{name}: points export", _rows(Path("out").read_bytes())
        yield f"{name}: weekly timetable", user.state(f"{url}timetable/")
        for line in user.state(f"{url}register/")["lines"]:
            page = f"/classes/students/{line['id']}/"
            periods = _texts(
                user, page, "//form[contains(@action, 'dates')]//*[@type='date']/@value"
            )
            yield f"{page}: marks", _some(line, "marks", "own", "checkIns") | {"periods": periods}
        for tab, path in {
            "leave": "//form[contains(@action, 'remove')]/p",
            "phones": "//p[starts-with(@id, 'phone-')]/b | //*[@name='confirmed']/@value",
            "marks": "//*[@name='done']/@value",
            "settings": "//*[@name='zone']/*[@selected]",
        }.items():
            yield f"{name}: {tab}", _texts(user, f"{url}{tab}/", path)
        portraits = user.page(f"{url}portraits/")
        sent = portraits.xpath("//main//audio/@src | //main//img/@src")
        yield f"{name}: portraits and voices", [_digest(user.get(x).content) for x in sent]
        links = portraits.xpath("//a[@class='address']/@href")
        yield f"{name}: link for portraits", [urlsplit(x).path for x in links[:1]]


def _training(user: Browser) -> Sights:
    yield "mines: lesson", _some(user.state("/mines/learn/"), "lesson", "step", "board")
    yield "mines: drills and patterns", _texts(user, "/mines/drills/", "//td")
    for key in _linked(user, "/mines/history/?elsewhere=yes", r"/games/([-\w]+)/review/"):
        (speed,) = _texts(user, f"/mines/games/{key}/review/", "//script[contains(@id, 'speed')]")
        yield f"mines: pointer {key}", json.loads(speed)["path"]


def _contests(user: Browser) -> Sights:
    duel = user.state("/bulls/duel/")
    yield "bulls: duel", _some(duel, "sides", "stage", "mover") | {"rounds": len(duel["rounds"])}
    user.send("/bulls/duel/resign/", id=duel["id"], seen=duel["seen"])
    yield "going on: duel", user.send("/bulls/duel/reveal/", id=duel["id"])
    for number in _linked(user, "/bulls/challenge/", r"game=(\d+)"):
        game = user.state(f"/bulls/?game={number}")
        game = user.send("/bulls/give-up/", id=game["id"], seen=len(game["turns"]))
        yield f"going on: challenge {number}", _some(game, "turns", "secret")


def _printed(*command: str) -> object:
    return json.loads(output(*command, "--json"))


def _some(state: dict[str, object], *keys: str) -> dict[str, object]:
    return {key: state[key] for key in keys}


def _texts(user: Browser, url: str, path: str) -> list[str]:
    found = user.page(url).xpath(path)
    return [" ".join((x if isinstance(x, str) else " ".join(x.itertext())).split()) for x in found]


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


# Signing in comes first, and what changes the classes or ends a game in play comes last.
PARTS = {
    "0.1.0": (_settings, _classes, _mines, _bulls),
    "0.2.0": (_settings, _terms, _training, _contests, _classes, _mines, _bulls),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    either = parser.add_mutually_exclusive_group(required=True)
    either.add_argument("folder", nargs="?", type=Path)
    either.add_argument("--see", choices=PARTS)
    options = parser.parse_args()
    if options.folder:
        store(options.folder)
    else:
        with TemporaryDirectory() as work, chdir(work), time_machine.travel(NOW, tick=False):
            user = Browser()
            parts = PARTS[options.see]
            print(json.dumps({key: value for part in parts for key, value in part(user)}))
