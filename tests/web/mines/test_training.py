from types import SimpleNamespace

import pytest

from goodguess.mines import Position, odds
from goodguess.mines.training.costs import Cost
from goodguess.mines.training.patterns import Pattern
from goodguess.web.accounts.models import User
from goodguess.web.mines.models import StoredDrill, StoredGame, Summary
from goodguess.web.mines.services import backlog, drills, history, patterns
from goodguess.web.mines.services.engine import ENGINE

pytestmark = pytest.mark.slow

NEXT, ANSWER, PENDING = "/mines/drills/next/", "/mines/drills/answer/", "/mines/patterns/pending/"


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    for name in ("run", "run_long"):
        monkeypatch.setattr(ENGINE, name, lambda job: job())


@pytest.fixture
def finish(begin, send):
    """A game whose second click needs 1-2-1. Column 1 wins it."""

    def play(column, ms, **settings):
        game = begin("*.*\n...\n...")
        StoredGame.objects.filter(key=game.split("/")[3]).update(**settings)
        send(game, 0, "open 2 0 0", f"open 0 {column} {ms}")
        return game

    return play


def test_costs_add_up_over_unaided_games_imported_and_already_appraised(finish, post, client):
    finish(1, 1000), finish(0, 2000), finish(1, 90_000), finish(1, 7, hinted=True)
    Summary.objects.filter(ms=2000).update(elsewhere=True)
    backlog.appraise_batch(history.Selection())
    assert client.get("/mines/drills/").context["unnamed"] == 3
    assert [post(PENDING).json() for _ in range(2)] == [{"pending": 0}] * 2
    assert client.get("/mines/drills/").context["costliest"]["cost"] == Cost("1-2-1", 3, 33_000, 1)
    assert client.get("/mines/statistics/?elsewhere=yes").context["patterns"][0]["cost"].ms == 2000
    assert max(drills.chances().items(), key=lambda pair: pair[1])[0] == "1-2-1"


def test_only_the_latest_games_count_and_only_the_players_own(finish, post, monkeypatch):
    monkeypatch.setattr(patterns, "LATEST_GAMES", 2)
    for ms in (100, 20, 3):
        finish(1, ms)
    post(PENDING)
    assert patterns.costs_of(history.Selection())[0].ms == 23
    Summary.objects.update(owner=User.objects.create(email="ada@example.org"))
    assert not patterns.costs_of(history.Selection())


def test_a_game_that_another_page_has_done_meanwhile_counts_once(finish, monkeypatch):
    def overtaken(job):
        monkeypatch.setattr(patterns, "ENGINE", ENGINE)
        patterns.name_batch(history.Selection())
        return job()

    finish(1, 100)
    monkeypatch.setattr(patterns, "ENGINE", SimpleNamespace(run_long=overtaken))
    patterns.name_batch(history.Selection())
    assert patterns.costs_of(history.Selection()) == [Cost("1-2-1", 1, 100, 0)]


def test_a_loss_has_a_pace_and_counts_in_the_speed_trend(finish, begin, send, post, client):
    finish(1, 1000), finish(0, 200)
    words = post(finish(0, 4000) + "pace/").json()["words"]
    assert words == "3BV 1/2 at 0.25 3BV/s, on pace for 8.0 s."
    backlog.appraise_batch(history.Selection())
    assert client.get("/mines/statistics/").context["totals"].speeds == [2, 0.25]
    send(playing := begin(), 0, "open 0 3 0")
    assert "until it ends" in post(playing + "pace/").json()["error"]


def test_only_the_first_answer_to_a_drill_is_kept(post, db):
    dealt = post(NEXT, pattern="1-2-1").json()
    assert set(dealt) == {"id", "rows", "mines"}
    chances = odds(Position.parse("\n".join(dealt["rows"]), dealt["mines"]))
    cells = {(r, c): s for r, line in enumerate(dealt["rows"]) for c, s in enumerate(line)}

    def answer(test):
        row, column = next(cell for cell in cells if test(cells[cell], chances[cell]))
        return post(ANSWER, id=dealt["id"], row=row, column=column, ms=10**9).json()

    assert "closed cell" in answer(lambda symbol, _: symbol == "1")["error"]
    wrong = answer(lambda symbol, chance: symbol == "." and 0 < chance < 1)
    assert (wrong["right"], wrong["title"], len(wrong["marks"]["numbers"])) == (False, "1-2-1", 3)
    assert answer(lambda symbol, chance: symbol == "." and not chance)["right"]
    assert drills.results() == [Cost("1-2-1", 1, 30_000, 1)]
    StoredDrill.objects.update(owner=User.objects.create(email="ada@example.org"))
    assert "no longer here" in post(ANSWER, id=dealt["id"], ms=1).json()["error"]
    assert not drills.results()


def test_a_mixed_drill_follows_the_chances(post, db, monkeypatch):
    monkeypatch.setattr(drills, "chances", lambda: {Pattern.ONE_ONE: 0, Pattern.TWO_TWO: 1})
    dealt = post(NEXT, pattern="").json()
    assert post(ANSWER, id=dealt["id"], ms=5).json()["title"] == "2-2"
    assert "Choose one" in post(NEXT, pattern="guess").json()["error"]
