import pytest

from goodguess.web.bulls.models import Match
from goodguess.web.bulls.services import play, statistics

MASTERMIND = {"length": 4, "symbols": 6, "repeats": True, "pegs": True}


def test_the_easy_game_has_colours_no_limit_and_a_review_of_its_own(client, post):
    game = post("/bulls/new/", id=play.current().id, seen=0, easy=True, **MASTERMIND).json()["id"]
    Match.objects.update(secret="1123")
    for seen in range(15):
        state = post("/bulls/guess/", id=game, seen=seen, guess="2211").json()
    assert (state["outcome"], state["secret"]) == (None, None)
    assert state["turns"][-1]["colours"] == ["cow", "miss", "cow", "cow"]
    assert post("/bulls/best-guess/", id=game, seen=15).status_code == 400
    post("/bulls/guess/", id=game, seen=15, guess="1123")
    review = client.get(f"/bulls/games/{game}/review/").context
    assert (review["kind"], review["key"].number) == ("Easy game · Mastermind", 2)
    [kind] = statistics.kinds()
    assert (statistics.totals(kind).optimal_mean, statistics.unreviewed(kind).count()) == (None, 0)
    assert play.current().variant.easy


def test_the_sly_frog_is_never_easy(post):
    answer = post("/bulls/new/", id=play.current().id, seen=0, easy=True, sly=True, **MASTERMIND)
    assert answer.status_code == 400


def test_a_challenge_is_played_beside_the_game_in_progress(client, post):
    usual = play.current().id
    code = post("/bulls/challenge/make/", secret="0055", **MASTERMIND).json()["code"]
    url = post("/bulls/challenge/take/", code=code).json()["redirect"]
    page = client.get(url)
    state = page.context["state"]
    assert state.items() >= MASTERMIND.items()
    assert state["secret"] is None
    post("/bulls/guess/", id=state["id"], seen=0, guess="0123")
    assert post("/bulls/challenge/take/", code=code).json()["redirect"] == url
    assert post("/bulls/give-up/", id=state["id"], seen=1).json()["secret"] == "0055"
    assert post("/bulls/challenge/take/", code=code).json()["redirect"] != url
    assert play.current().id == usual


@pytest.mark.parametrize(
    ("settings", "name"),
    [
        (MASTERMIND, "Mastermind"),
        ({"mode": "sly"}, "Sly frog"),
        ({"mode": "sly", "length": 3}, "Sly frog · Three digits"),
        ({"symbols": 8}, "4 different digits from 0 to 7"),
    ],
)
def test_reviews_and_statistics_call_a_game_by_its_name(client, settings, name):
    game = play.current()
    play.guess(game.id, 0, game.game.secret)
    Match.objects.update(**settings)
    review = client.get(f"/bulls/games/{game.id}/review/")
    assert review.context["kind"] == name
    assert '/bulls/duel/" aria-current' not in review.text
    assert client.get("/bulls/statistics/").context["kinds"][0][1] == name
