"""The server is killed while three pages send to it as fast as it answers."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from itertools import permutations
from random import Random

import pytest

from tests.durability.caller import open_roll, page_data, post, press


class Page:
    """Keeps its request until it has the answer, as the real pages do."""

    def __init__(self, server):
        self.server, self.random = server, Random(1)
        self.request, self.saved = None, []
        self.going = threading.Event()

    def step(self):
        self.request = self.request or self.compose()
        path, body = self.request
        self.hear(body, post(self.server, path, **body))
        self.request = None

    def run_until_cut_off(self):
        with suppress(ConnectionError, HTTPException):
            while True:
                self.step()
                self.going.set()

    def stored(self):
        return self.server.query(self.STORED)


class Roll(Page):
    STORED = "SELECT key, attendance_id, status FROM classroom_mark ORDER BY id"

    def __init__(self, server):
        super().__init__(server)
        self.statuses = dict.fromkeys(range(1, 13), "-")

    def compose(self):
        students = self.random.sample(range(1, 13), self.random.randint(1, 5))
        marks = [press(s, self.random.choice("PLEA"), was=self.statuses[s]) for s in students]
        return "/classes/lessons/1/mark/", {"marks": marks}

    def hear(self, body, answer):
        self.saved += [(mark["key"], mark["id"], mark["status"]) for mark in body["marks"]]
        self.statuses |= {mark["id"]: mark["status"] for mark in body["marks"]}
        assert answer.keys() == {"statuses", "since"}
        marked = {str(pk): status for pk, status in self.statuses.items() if status != "-"}
        assert answer["statuses"] == marked


class Mines(Page):
    STORED = 'SELECT action, row, "column" FROM mines_storedmove ORDER BY number'

    def __init__(self, server):
        super().__init__(server)
        self.key = post(server, "/mines/games/", width=30, height=16, mines=99)["key"]

    def compose(self):
        """The first click is safe, and flags never end a game."""
        action, count = ("flag", self.random.randint(1, 4)) if self.saved else ("open", 1)
        cells = [divmod(self.random.randrange(480), 30) for _ in range(count)]
        moves = [{"action": action, "row": r, "column": c, "ms": 0} for r, c in cells]
        return f"/mines/games/{self.key}/moves/", {"after": len(self.saved), "moves": moves}

    def hear(self, body, answer):
        self.saved += [(move["action"], move["row"], move["column"]) for move in body["moves"]]
        assert (answer["played"], answer.get("overtaken")) == (len(self.saved), None)


class Bulls(Page):
    STORED = "SELECT match_id, code FROM bulls_guess ORDER BY id"
    CODES = ["".join(digits) for digits in permutations("0123456789", 4)]

    def __init__(self, server):
        super().__init__(server)
        self.game = page_data(server, "/bulls/", "state")

    def compose(self):
        body = {"id": self.game["id"], "seen": len(self.game["turns"])}
        if self.game["outcome"]:
            return "/bulls/new/", body
        tried = {turn["guess"] for turn in self.game["turns"]}
        guess = next(code for code in self.random.sample(self.CODES, 20) if code not in tried)
        return "/bulls/guess/", body | {"guess": guess}

    def hear(self, body, answer):
        assert "behind" not in answer
        self.game = answer
        if "guess" in body:
            self.saved.append((body["id"], body["guess"]))


@pytest.mark.slow
def test_whatever_was_answered_survives_and_a_resend_is_stored_once(server, rounds):
    server.start()
    open_roll(server)
    pages = [Roll(server), Mines(server), Bulls(server)]
    for random in rounds:
        with ThreadPoolExecutor(len(pages)) as pool:
            streams = [pool.submit(page.run_until_cut_off) for page in pages]
            going = [page.going.wait(60) for page in pages]
            time.sleep(random.uniform(0, 0.3))  # Any moment must do.
            server.stop()
        for stream in streams:
            stream.result()
        assert all(going)
        server.port = 0  # Another test may have taken the old one.
        server.start()
        assert server.query("PRAGMA integrity_check") == [("ok",)]
        for page in pages:
            found, answered = page.stored(), list(page.saved)
            page.step()
            # The request that was cut off is there whole or not at all.
            assert found in (answered, page.saved)
            assert page.stored() == page.saved
            page.going.clear()
    print({type(page).__name__: len(page.saved) for page in pages})
