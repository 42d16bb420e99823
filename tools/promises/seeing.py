"""Prints all that a user sees in `$GOODGUESS_HOME`, then goes on with whatever was in play.

It reads no table, and needs no engine. When a private route moves, change it here: what the
releases recorded stays as it is.
"""

import argparse
import csv
import hashlib
import io
import json
import re
import shutil
import time
import zipfile
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import time_machine

from goodguess import home
from goodguess.text.catalogue import phrases
from tools.promises import NOW, PASSPHRASE
from tools.user import Browser, output, run

Sights = Iterator[tuple[str, object]]
WORD = re.compile(r"\w+(?:[-.:@]\w+)*")
# How pages write a date. It is recorded as ISO 8601, so that they may come to write it otherwise.
DATE = re.compile(r"\d+ [A-Z][a-z]{2} \d{4}")
# What the pages' scripts are given that is wording or plumbing, and not the user's.
NOT_DATA = {
    *("batch", "ending", "invitation", "lacking", "longestNote", "note", "rate", "result"),
    *("size", "summary", "title", "url", "urls", "version", "words"),
}


class Looker(Browser):
    """To record, give it the app's own `wording`: it leaves that out, so it may change."""

    def __init__(self, wording: set[str]) -> None:
        super().__init__()
        self.phrases = wording
        self.vocabulary = {word for phrase in wording for word in WORD.findall(phrase.lower())}

    def look(self, url: str) -> dict[str, object]:
        main = self.page(url).find(".//main")
        scripts = main.xpath(".//script[@type='application/json']")
        texts = main.xpath(
            ".//text()[not(ancestor::script or ancestor::option[not(@selected)] or ancestor::svg)]"
            " | .//input[not(@type='hidden' or @type='radio' or @type='checkbox')]/@value"
        )
        words = [
            word
            for text in texts
            if text.strip() not in self.phrases
            for word in WORD.findall(DATE.sub(_iso, text))
            if word.isdecimal() or word.lower() not in self.vocabulary
        ]
        found = {
            "shows": " ".join(dict.fromkeys(words)),
            "ticked": {
                box.name or box.get("id"): box.value for box in main.xpath(".//*[@checked]")
            },
            "photos": self.data(main.xpath(".//img[contains(@src, '.jpg')]/@src")),
            "draws": {script.get("id"): self.data(json.loads(script.text)) for script in scripts},
        }
        return {key: value for key, value in found.items() if value or not self.phrases}

    def data(self, value: Any) -> Any:
        """Without what is not data, and with each photo's address replaced by its bytes' hash."""
        if isinstance(value, dict):
            return {key: self.data(each) for key, each in value.items() if key not in NOT_DATA}
        if isinstance(value, list):
            return [self.data(each) for each in value]
        if isinstance(value, str) and re.fullmatch(r"/.*\.jpg", value):
            return _digest(self.get(value).content)
        return value

    def linked(self, url: str, pattern: str) -> list[str]:
        links = " ".join(self.page(url).xpath("//main//a/@href"))
        return list(dict.fromkeys(re.findall(pattern, links)))

    def download(self, url: str) -> str:
        return self.get(url).getvalue().decode("utf-8-sig")


def see(user: Looker) -> Sights:
    yield from _settings(user)
    yield from _classes(user)
    yield from _mines(user)
    yield from _bulls(user)
    yield from _going_on(user)


def _settings(user: Looker) -> Sights:
    locked = user.get("/classes/").status_code == 302
    yield "settings: locked", locked
    if locked:
        devices = user.send("/sign-in/passphrase/", passphrase=PASSPHRASE, next="/settings/access/")
        yield "settings: devices", user.look(devices["redirect"])
    yield "settings: backups", user.linked("/settings/", r"/stored/(daily[^/]+)/")
    yield "settings: second place", user.page("/settings/").xpath("//*[@name='folder']/@value")


def _classes(user: Looker) -> Sights:
    yield "class list", json.loads(output("class", "list", "--json"))
    yield "classes", user.look("/classes/")
    yield "recently deleted", user.look("/classes/deleted/")
    for number in user.linked("/classes/", r"/classes/(\d+)/"):
        url = f"/classes/{number}/"
        name = user.page(url).find(".//h1").text_content().strip()
        yield f"{name}: class show", json.loads(output("class", "show", name, "--json"))
        yield f"{name}: faces", user.look(url)
        for tab in ("quiz", "practise", "roll", "register", "seating", "groups", "cold-call"):
            yield f"{name}: {tab}", user.look(f"{url}{tab}/")
        for place, key in enumerate(user.linked(url, r"/students/(\d+)/"), 1):
            yield f"{name}: student {place}", user.look(f"/classes/students/{key}/")
        for place, key in enumerate(user.linked(f"{url}roll/", r"/lessons/(\d+)/"), 1):
            yield f"{name}: lesson {place}", user.look(f"/classes/lessons/{key}/")
        for kind in ("roster", "csv", "moodle", "canvas"):
            yield f"{name}: {kind} export", _export(name, kind)


def _export(name: str, kind: str) -> object:
    lesson = ["--lesson", "1"] if kind == "moodle" else []
    if status := run("class", "export", name, "out", "--format", kind, *lesson).returncode:
        return f"refused with {status}"
    if kind != "roster":
        return _rows(Path("out").read_text("utf-8-sig"))
    with zipfile.ZipFile("out") as roster:
        rows = _rows(roster.read("roster.csv").decode("utf-8-sig"))
        return [
            row | {"photo": row["photo"] and _digest(roster.read(row["photo"]))} for row in rows
        ]


def _mines(user: Looker) -> Sights:
    yield "mines: in play", user.look("/mines/")
    for page in ("history", "statistics", "replays", "puzzles"):
        yield f"mines: {page}", user.look(f"/mines/{page}/")
    for mode in ("classic", "no-guess"):
        yield f"mines: {mode} records", user.look(f"/mines/records/?mode={mode}")
    yield "mines: history export", _rows(user.download("/mines/history/csv/"))
    for key in user.linked("/mines/history/", r"/games/([-\w]+)/review/"):
        replay = user.download(f"/mines/games/{key}/rawvf/")
        head, _, events = replay.partition("Events:")
        lines = [line for line in head.splitlines() if not line.startswith("Version:")]
        yield f"mines: replay {key}", {"head": lines, "events": _digest(events.encode())}
    puzzles = user.send("/mines/puzzles/next/")
    puzzles.get("puzzle", {}).pop("review", None)
    yield "mines: next puzzle", puzzles


def _bulls(user: Looker) -> Sights:
    for label, page in (("in play", ""), ("daily", "daily/"), ("frog", "frog/")):
        yield f"bulls: {label}", user.look(f"/bulls/{page}")
    yield "bulls: statistics", user.look("/bulls/statistics/")
    for number in user.linked("/bulls/statistics/", r"/games/(\d+)/review/"):
        yield f"bulls: game {number}", user.data(user.state(f"/bulls/?game={number}"))
        yield f"bulls: review {number}", user.look(f"/bulls/games/{number}/review/")
    notes = user.send("/bulls/notes/", id=user.state("/bulls/")["id"])
    yield "bulls: pencil marks", {"hinted": notes["hinted"], "marks": notes["marks"]}


def _going_on(user: Looker) -> Sights:
    """Ending a game shows its secret, and putting back shows what was deleted."""
    game = user.state("/mines/")
    moves = [
        {"action": "click", "row": row, "column": column, "ms": 20_000}
        for row, line in enumerate(game["rows"])
        for column in range(len(line))
    ]
    user.send(f"/mines/games/{game['key']}/moves/", after=game["played"], moves=moves)
    yield "going on: mines", user.data(user.state("/mines/"))

    game = user.state("/bulls/")
    code = "9753102468"[: game["length"]]
    game = user.send("/bulls/guess/", id=game["id"], seen=len(game["turns"]), guess=code)
    user.send("/bulls/new/", id=game["id"], seen=len(game["turns"]))
    yield "going on: bulls", user.data(user.state(f"/bulls/?game={game['id']}"))

    question = user.state("/classes/1/quiz/")["question"]["id"]
    yield (
        "going on: quiz",
        user.data(user.send("/classes/1/quiz/answer/", question=question, slot=1)),
    )

    actions = user.page("/classes/deleted/").xpath("//form[contains(@action, 'put-back')]/@action")
    for action in actions:
        user.send(action)
    for course in json.loads(output("class", "list", "--json"))["classes"]:
        for kind in ("roster", "csv"):
            yield f"put back: {course['name']}: {kind} export", _export(course["name"], kind)


def _iso(date: re.Match[str]) -> str:
    return time.strftime("%Y-%m-%d", time.strptime(date[0], "%d %b %Y"))


def _rows(text: str) -> list[dict[str, str]]:
    return list(csv.DictReader(io.StringIO(text)))


def _digest(content: bytes) -> str:
    return f"sha256 {hashlib.sha256(content).hexdigest()[:16]}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--recording", action="store_true")
    parser.add_argument("--restore", type=Path, help="a backup to restore first")
    parser.add_argument("--keep", type=Path, help="where to copy the folder once it is opened")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch, chdir(scratch), time_machine.travel(NOW, tick=False):
        if options.restore:
            output("restore", options.restore)
        looker = Looker(set(phrases("zh-hans") if options.recording else ()))
        if options.keep:
            shutil.copytree(home.folder(), options.keep)
        print(json.dumps(dict(see(looker))))
