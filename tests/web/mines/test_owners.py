from contextvars import Context

import pytest
from django.apps import apps
from django.urls import reverse
from django_scopes import ScopeError

from goodguess.web.accounts.current import acting_for
from goodguess.web.accounts.models import User
from goodguess.web.mines import urls
from goodguess.web.mines.models import Puzzle, StoredGame, Summary


@pytest.fixture
def give_away():
    """Everything that has been played so far becomes another player's."""

    def give():
        ada = User.objects.create(email="ada@example.org")
        for model in (Summary, StoredGame):
            model.objects.update(owner=ada)
        return ada

    return give


@pytest.mark.parametrize("model", list(apps.get_app_config("mines").get_models()))
def test_a_query_that_forgets_the_owner_fails(model):
    with pytest.raises(ScopeError):
        Context().run(model.objects.count)


def test_no_address_reaches_another_players_game(begin, send, post, client, give_away):
    send(begin(), 0, "open 0 1 0", "open 0 0 5")
    send(begin(), 0, "open 0 1 0")
    lost, playing = StoredGame.objects.order_by("pk")
    puzzle = Puzzle.objects.create(game=lost, number=1, position=".1..\n....\n....")
    before = list(StoredGame.objects.values("board", "played", "hinted", "paused_ms"))
    ada = give_away()
    routes = [route.name for route in urls.urlpatterns if "<uuid:key>" in str(route.pattern)]
    assert len(routes) > 10
    for game in (lost, playing):
        for name in set(routes) - {"play"}:
            url = reverse(f"mines:{name}", args=[game.key])
            if (status := client.get(url).status_code) == 405:
                assert "no longer here" in post(url, ms=9, number=0).json()["error"]
            else:
                assert status == 404
        answer = send(f"/mines/games/{game.key}/", game.played, "open 1 0 9")
        assert (answer["overtaken"], answer["played"]) == (True, 0)
    assert "deleted" in post("/mines/puzzles/answer/", id=puzzle.pk).json()["error"]
    with acting_for(ada):
        assert list(StoredGame.objects.values(*before[0])) == before


def test_records_and_history_are_each_players_own(begin, send, post, client, give_away):
    assert send(begin("*.\n.."), 0, "open 0 1 0", "open 1 0 1", "open 1 1 2")["state"] == "won"
    ada = give_away()
    assert not client.get("/mines/statistics/").context["clearable"]
    assert not client.get("/mines/history/").context["games"]
    assert client.get("/mines/").context["game"]["state"] == "ready"
    post("/mines/records/clear/")
    with acting_for(ada):
        assert StoredGame.objects.get().ranked


def test_another_players_attempt_does_not_make_the_daily_board_a_replay(post, send, give_away):
    game = post("/mines/games/daily/").json()
    send(f"/mines/games/{game['key']}/", 0, "open {} {} 0".format(*game["start"]))
    give_away()
    mine = post("/mines/games/daily/").json()
    assert (mine["state"], mine["marks"]) == ("ready", [])
