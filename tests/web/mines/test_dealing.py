import pytest
from django.db import connection

from goodguess.mines.generation.boards import Board
from goodguess.mines.rules.layout import Layout
from goodguess.text import BadInput
from goodguess.web.mines.models import StoredGame
from goodguess.web.mines.services import dealing
from goodguess.web.shared.engines import EngineBusy

SMALL_ID = "MS1-AQBQAAMACBKD55A"
WIN = ["open 0 3 900", "open 2 0 1000"]


class StandIn:
    """An engine that gives or raises what the test sets."""

    outcome = EngineBusy()

    def run(self, job):
        self.depth = len(connection.atomic_blocks)
        if isinstance(self.outcome, Exception):
            raise self.outcome
        return self.outcome


@pytest.fixture
def engine(monkeypatch):
    monkeypatch.setattr(dealing, "ENGINE", StandIn())
    return dealing.ENGINE


@pytest.fixture
def choose(post):
    return lambda mode, grade="region": post("/mines/games/mode/", mode=mode, grade=grade).json()


def url(game):
    return f"/mines/games/{game['key']}/"


def test_the_mode_is_kept_for_new_games_and_a_hopeless_field_changes_nothing(choose, post, send):
    choose("opening")
    game = post("/mines/games/", width=5, height=5, mines=16).json()
    assert "room for 16" in post("/mines/games/", width=5, height=5, mines=17).json()["error"]
    assert send(url(game), 0, "open 2 2 0")["state"] == "won"
    assert StoredGame.objects.get().mode == "opening"


def test_a_mode_that_cannot_be_dealt_is_not_remembered(choose, engine):
    engine.outcome = BadInput("Choose one of the modes.")
    for style in [("daily",), ("classic", "odd"), ("no-guess",)]:
        assert "Choose one" in choose(*style)["error"]
    assert dealing.style().mode == "classic"


def test_no_click_opens_a_no_guess_board_before_it_is_dealt_or_off_its_start(
    choose, post, send, engine
):
    post("/mines/games/", width=4, height=3, mines=2)
    game = choose("no-guess")
    assert (game["waiting"], post(url(game) + "deal/").status_code) == (True, 202)
    assert send(url(game), 0, "open 0 3 0")["changes"] == []

    engine.outcome = Board(Layout.parse("*...\n....\n...*"), (0, 3))
    assert post(url(game) + "deal/").json()["start"] == [0, 3]
    assert engine.depth == len(connection.atomic_blocks)
    engine.outcome = Board(Layout.parse("....\n....\n**.."), (0, 0))
    assert post(url(game) + "deal/").json()["start"] == [0, 3]

    assert send(url(game), 1, "flag 1 1 0", "click 0 0 0")["state"] == "ready"
    assert not StoredGame.objects.get().started
    resent = send(url(game), 1, "flag 1 1 0", "click 0 0 0", "flag 1 1 0", *WIN)
    assert (resent["win"]["rank"], "overtaken" in resent) == (1, False)
    assert StoredGame.objects.get().dealt().start == (0, 3)


def test_the_engine_thinks_outside_the_write_lock_and_never_for_classic(choose, engine):
    choose("classic"), choose("opening")
    assert not hasattr(engine, "depth")
    choose("no-guess")
    assert engine.depth == len(connection.atomic_blocks)


def test_only_the_first_attempt_at_a_daily_board_counts(post, send, time_machine, db):
    time_machine.move_to("2027-01-01T12:00:00+00:00")
    post("/mines/games/daily/")
    post("/mines/games/", width=9, height=9, mines=10)
    first = post("/mines/games/daily/").json()
    assert (first["marks"], first["start"]) == ([], [13, 2])
    assert "*" not in str(first)
    send(url(first), 0, "open 13 2 0")
    assert post("/mines/games/daily/").json()["key"] == first["key"]
    post("/mines/games/", width=9, height=9, mines=10)
    assert post("/mines/games/daily/").json()["marks"] == ["Replayed"]
    time_machine.move_to("2027-01-02T12:00:00+00:00")
    assert post("/mines/games/daily/").json()["marks"] == []


def test_a_pasted_id_is_a_replayed_game_that_gives_the_same_id(post, send, db):
    game = post("/mines/games/id/", game_id=SMALL_ID).json()
    assert (game["id"], game["marks"]) == (None, ["Replayed"])
    assert "cut short" in post("/mines/games/id/", game_id=SMALL_ID[:-2]).json()["error"]
    end = send(url(game), 0, "open 0 1 0", *WIN)
    assert (end["id"], end["win"]["rank"]) == (SMALL_ID, None)
    assert not StoredGame.objects.get().ranked


def test_going_on_keeps_the_loss_and_the_time_and_is_never_ranked(begin, send, post):
    lost = begin()
    send(lost, 0, "flag 1 1 0", "open 0 1 0", "chord 0 1 700")
    game = post(lost + "go-on/").json()
    assert (game["rows"], game["ms"], game["marks"]) == ([".1..", ".F..", "...."], 700, ["Undone"])
    assert send(url(game), game["played"], "flag 1 1 800", *WIN)["state"] == "won"
    games = StoredGame.objects.order_by("pk").values_list("state", "undone", "ranked", "played")
    assert list(games) == [("lost", False, False, 3), ("won", True, False, 5)]


def test_only_a_finished_game_is_played_again_and_only_a_lost_one_goes_on(begin, send, post):
    game = begin()
    send(game, 0, "open 0 1 0")
    assert "finished" in post(game + "again/").json()["error"]
    send(game, 1, *WIN)
    assert "lost" in post(game + "go-on/").json()["error"]
    again = post(game + "again/").json()
    assert (again["start"], again["marks"], again["state"]) == ([0, 1], ["Replayed"], "ready")
    begin()
    assert "no longer here" in post(url(again) + "again/").json()["error"]


def test_a_ready_made_board_does_not_become_the_chosen_field(post, choose):
    expert = {"width": 30, "height": 16, "mines": 99}
    post("/mines/games/", **expert)
    assert post("/mines/games/daily/").json()["chosen"] == expert
    assert post("/mines/games/id/", game_id=SMALL_ID).json()["chosen"] == expert
    assert choose("opening")["field"]["level"] == "expert"


def test_a_review_asks_before_its_board_replaces_a_game_in_play(begin, send, client):
    old = begin()
    send(old, 0, *WIN)
    new = begin()
    assert "a game in play" not in client.get(old + "review/").text
    send(new, 0, "open 0 1 0")
    assert 'data-confirm="You have a game in play.' in client.get(old + "review/").text
