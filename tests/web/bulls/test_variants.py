from datetime import date

import pytest

from goodguess.web.bulls.models import Match
from goodguess.web.bulls.services import play, sly

pytestmark = pytest.mark.django_db
MASTERMIND = {"length": 4, "symbols": 6, "repeats": True, "pegs": True}


def state(client, address="/bulls/"):
    return client.get(address, follow=True).context["state"]


@pytest.fixture
def begun(db):
    match_id = play.current().id
    Match.objects.update(secret="0687")
    return play.guess(match_id, 0, "1234").id


def test_a_choice_replaces_an_untouched_game_and_holds_for_the_next(client, post):
    chosen = post("/bulls/new/", id=play.current().id, seen=0, **MASTERMIND).json()
    post("/bulls/guess/", id=chosen["id"], seen=0, guess=Match.objects.get().secret)
    following = state(client)
    assert following["id"] != chosen["id"]
    assert following.items() >= MASTERMIND.items()
    assert state(client, f"/bulls/?game={chosen['id']}")["outcome"] == "won"


@pytest.mark.parametrize("fault", [{"length": 9}, {"symbols": "x"}, {"symbols": 3, "repeats": ""}])
def test_bad_rules_do_not_cost_the_game(post, begun, fault):
    assert post("/bulls/new/", id=begun, seen=1, **MASTERMIND | fault).status_code == 400
    assert Match.objects.get().outcome == ""


def test_a_choice_on_an_old_page_does_not_end_a_newer_game(post, begun):
    play.guess(begun, 1, "0687")
    newer = play.current().id
    Match.objects.filter(id=newer).update(secret="0687")
    play.guess(newer, 0, "1234")
    answer = post("/bulls/new/", id=begun, seen=2, **MASTERMIND).json()
    assert (answer["behind"], answer["id"], answer["outcome"]) == (True, newer, None)
    assert "still have this game in progress" in answer["note"]


@pytest.mark.parametrize("name", ["", "x", "-1", "²", "99", "9" * 30])
def test_an_address_that_names_no_game_shows_the_one_in_progress(client, begun, name):
    assert state(client, f"/bulls/?game={name}")["id"] == begun


def test_there_is_one_daily_game_a_day_beside_the_other(client, post, begun, monkeypatch):
    monkeypatch.setattr(play.timezone, "localdate", lambda: date(2026, 12, 25))
    today = state(client, "/bulls/daily/")
    assert (today["secret"], today["result"]) == (None, "")
    Match.objects.filter(id=today["id"]).update(hinted=True)
    post("/bulls/guess/", id=today["id"], seen=0, guess="2079")
    assert "2026-12-25 · 1/10, with hints" in state(client, "/bulls/daily/")["result"]
    assert state(client)["id"] == begun
    monkeypatch.setattr(play.timezone, "localdate", lambda: date(2026, 12, 26))
    assert state(client, "/bulls/daily/")["turns"] == []


def test_a_sly_guess_stores_its_secret_and_is_thought_about_once(post, monkeypatch):
    secrets = ["5678"]
    monkeypatch.setattr(sly, "secret_against", lambda *_: secrets.pop())
    match_id = play.choose(play.Variant(sly=True)).id
    assert post("/bulls/guess/", id=match_id, seen=0, guess="11").status_code == 400
    for _ in range(2):
        answer = post("/bulls/guess/", id=match_id, seen=0, guess="1265").json()
        assert (answer["turns"][0]["reply"], answer["secret"]) == ("0A2B", None)
    note = post("/bulls/new/", id=match_id, seen=1).json()["note"]
    assert note == "You gave up. 5678 fits every reply."


def test_new_game_after_a_hint_on_an_empty_board_is_unhinted_and_of_the_same_kind(post):
    hinted = play.choose(play.Variant(sly=True)).id
    Match.objects.update(hinted=True)
    assert post("/bulls/new/", id=hinted, seen=0).json()["id"] != hinted
    assert Match.objects.values_list("mode", "hinted").get() == ("sly", False)


def test_an_earlier_daily_game_does_not_say_today(client):
    address = f"/bulls/?game={play.daily().id}"
    assert "today" in state(client, address)["prompt"]
    Match.objects.update(day=date(2020, 1, 1))
    assert "day is over" in state(client, address)["prompt"]
    assert "at midnight" not in client.get(address).text
