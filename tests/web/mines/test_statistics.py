import csv
import io
from types import SimpleNamespace

import pytest
from django.utils import timezone

from goodguess.mines.review import key_moments
from goodguess.web.mines.models import Searched, StoredGame, Summary
from goodguess.web.mines.services import backlog, batches, history, puzzles, records
from goodguess.web.mines.services.engine import ENGINE
from goodguess.web.shared.engines import Lost

LOSS = ("open 0 3 0", "open 0 0 700")


def win(ms):
    return "open 0 3 0", f"open 2 0 {ms}"


@pytest.fixture
def finish(begin, send):
    def play(*moves, layout="*...\n....\n...*", **settings):
        game = begin(layout)
        StoredGame.objects.filter(key=game.split("/")[3]).update(**settings)
        return send(game, 0, *moves)

    return play


@pytest.fixture
def totals(client):
    return lambda query="": client.get(f"/mines/statistics/?{query}").context["totals"]


@pytest.fixture
def exported(client):
    def rows(query=""):
        text = client.get(f"/mines/history/csv/?{query}").getvalue().decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    return rows


def test_a_win_is_answered_with_its_measures(finish):
    answer = finish("flag 0 0 0", "open 0 3 0", "open 0 3 9", "open 2 0 500")["win"]
    assert (answer["bbbv"], answer["speed"], answer["efficiency"]) == (2, 4, 0.5)


def test_streaks_bests_and_flagless_games_apart(finish, totals):
    for moves in (win(900), win(800), ("flag 0 0 0", *win(400)), LOSS, win(1000)):
        finish(*moves)
    every = totals()
    assert (every.games, every.wins, every.streak, every.longest_streak) == (5, 4, 1, 3)
    assert (every.with_flags.time.ms, every.flagless.speed.speed) == (400, 2.5)
    assert (every.median_seconds, every.unjudged) == (pytest.approx(0.85), 1)
    assert totals("flagless=no").results == [True]


def test_aided_games_other_modes_and_games_from_elsewhere_are_kept_out(finish, totals):
    finish(*win(1), mode="opening")
    finish(*win(2))
    Summary.objects.filter(ms=2).update(elsewhere=True)
    finish(*win(3))
    finish(*win(4), hinted=True)
    assert totals().seconds == totals("aided=yes").seconds == [0.003]
    assert totals("mode=opening").seconds == [0.001]
    assert totals("elsewhere=yes").seconds == [0.002]
    assert totals("elsewhere=").seconds == [0.002, 0.003]


def test_a_player_with_only_replays_sees_those_first(finish, totals):
    finish(*win(2))
    Summary.objects.update(elsewhere=True)
    assert totals().seconds == [0.002]


def test_records_are_ranked_within_their_mode(finish):
    finish(*win(100), mode="opening")
    assert finish(*win(500))["win"]["rank"] == 1
    speeds = [(table.mode, [each.speed for each in table.best]) for table in records.tables()]
    assert speeds == [("classic", [4]), ("opening", [20])]


@pytest.mark.slow
def test_losses_are_judged_in_batches(finish, post, totals, exported, monkeypatch):
    monkeypatch.setattr(backlog, "ENGINE", SimpleNamespace(run_long=lambda job: job()))
    monkeypatch.setattr(batches, "BATCH_GAMES", 2)
    finish("open 0 1 0", "open 0 0 5", layout="*..*")  # Either side of the 1 may be the mine.
    finish("open 0 1 0", "open 0 0 5", layout="*..")  # So it may here.
    finish("open 0 2 0", "open 0 0 5", layout="*...*.")  # The 1 beside it proves it.
    assert [post("/mines/statistics/pending/").json()["pending"] for _ in range(3)] == [1, 0, 0]
    assert [row["loss"] for row in exported()] == ["bad luck", "bad luck", "mistake"]
    assert (totals().mistakes, totals().unjudged) == (1, 0)
    assert [exported()[2][name] for name in ("3bv_solved", "zini", "left")] == ["1", "2", "2"]


def die(*_):
    raise Lost("The solver took too long and was stopped. Nothing was lost.")


@pytest.fixture
def fatal_game(finish, monkeypatch):
    """Three wins, of which the second kills any worker that is given it."""
    for ms in (100, 666, 300):
        finish(*win(ms))

    def run(job):
        [games] = job.args
        if any(game.moves[-1].ms == 666 for game in games):
            die()
        return [[] for _ in games] if job.func is key_moments.misses else job()

    for name, stand_in in {"run": run, "run_long": run, "wait": lambda: None}.items():
        monkeypatch.setattr(ENGINE, name, stand_in)


def test_a_game_that_kills_the_worker_holds_up_no_other(fatal_game, post, exported):
    assert post("/mines/statistics/pending/").json() == {"pending": 0}
    assert [row["zini"] for row in exported()] == ["2", "", "2"]
    assert not puzzles.search()
    assert Searched.objects.count() == 3


def test_no_game_is_blamed_for_an_engine_that_cannot_start(fatal_game, post, monkeypatch):
    monkeypatch.setattr(ENGINE, "wait", die)
    assert "The solver" in post("/mines/statistics/pending/").json()["error"]
    assert backlog.pending(history.Selection()) == 3


def test_the_history_is_filtered_paged_and_exported_as_text(finish, client, exported, monkeypatch):
    monkeypatch.setattr(history, "PAGE_LENGTH", 2)
    for moves in (win(100), LOSS, win(300), win(400)):
        finish(*moves)
    StoredGame.objects.update(player="=1+1")

    def listed(query):
        return [row[0].ms for row in client.get(f"/mines/history/?{query}").context["games"]]

    today = timezone.localdate()
    assert listed("won=yes&page=x") == [400, 300]
    assert listed(f"won=yes&page=99&since={today}&until={today}") == [100]
    assert listed("until=2001-01-01") == listed("field=9x9x10") == []
    [lost] = exported("won=no")
    assert (lost["player"], lost["ms"], lost["efficiency"]) == ("'=1+1", "700", "")
    assert exported()[0]["3bv_per_second"] == "20.0"


@pytest.mark.parametrize("page", ["statistics", "history", "history/csv"])
def test_a_bad_filter_is_named(page, client, db):
    for query in ("field=9x9", "field=0x0x0", "mode=%00", "since=soon", "until=9999-12-31"):
        response = client.get(f"/mines/{page}/?{query}")
        assert response.status_code == 400
        assert f"“{query.split('=')[0]}”" in response.text


def test_every_level_on_offer_has_games_to_show(finish, client):
    finish(*win(1000), mode="opening")
    finish("open 0 1 0", layout="*.", hinted=True)
    finish("open 0 1 0", layout="*.*")
    offered = client.get("/mines/statistics/").context["choices"][0].options
    assert list(offered) == ["3x1x2", "4x3x2"]
    chosen = client.get("/mines/statistics/?field=4x3x2&mode=classic&changed=field").context
    assert (chosen["totals"].games, chosen["chosen"]["mode"]) == (1, "opening")


def test_the_tally_of_puzzles_counts_the_games_not_yet_searched(finish):
    finish(*win(1000)), finish(*win(2000))
    assert puzzles.tally() == {"solved": 0, "total": 0, "unsearched": 2}
