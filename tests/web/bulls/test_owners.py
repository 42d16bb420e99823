from contextvars import Context

import pytest
from django.apps import apps
from django.utils import timezone
from django_scopes import ScopeError

from goodguess.web.accounts.current import acting_for
from goodguess.web.accounts.models import User
from goodguess.web.bulls.services import frog, play, statistics


@pytest.fixture
def ada(db):
    return User.objects.create(email="ada@example.org")


@pytest.mark.parametrize("model", list(apps.get_app_config("bulls").get_models()))
def test_a_query_that_forgets_the_owner_fails(model):
    with pytest.raises(ScopeError):
        Context().run(model.objects.count)


def test_each_player_has_a_game_in_progress_that_nobody_else_reaches(ada, post, client):
    with acting_for(ada):
        hers, her_frog = play.current(), frog.current()
    assert client.get("/bulls/", {"game": hers.id}).context["state"]["id"] != hers.id
    sent = {"id": hers.id, "seen": 0, "guess": "0123", "place": 0, "digit": 0, "mark": "in"}
    for action in ("guess", "new", "look"):
        assert post(f"/bulls/{action}/", **sent).json()["id"] == play.current().id
    for action in ("notes", "pencil", "aids", "deduction", "best-guess", "work-out"):
        assert "no longer stored" in post(f"/bulls/{action}/", **sent).json()["error"]
    reply = {"revision": 0, "index": 0, "guess": "0123", "bulls": 1, "cows": 0}
    assert post("/bulls/frog/reply/", id=her_frog.id, **reply).json()["behind"]
    with acting_for(ada):
        assert (play.current(), frog.current()) == (hers, her_frog)


def test_each_player_has_their_own_daily_game_and_streak(ada, client):
    with acting_for(ada):
        hers = play.daily()
        play.guess(hers.id, 0, hers.game.secret)
        assert statistics.daily_streak(timezone.localdate()) == (1, 1)
    assert (play.daily().game.secret, play.daily().game.turns) == (hers.game.secret, ())
    assert statistics.daily_streak(timezone.localdate()) is None
    assert client.get(f"/bulls/games/{hers.id}/review/").status_code == 404
