import json
from types import SimpleNamespace

import pytest

from goodguess.web.bulls.models import DuelRound
from goodguess.web.bulls.services import duels

CLASSIC = {"length": 4, "symbols": 10, "goal": 2}


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    engine = SimpleNamespace(run=lambda job: job(), run_long=lambda job: job())
    monkeypatch.setattr(duels, "ENGINE", engine)


class Page:
    """Sends moves as the page does, and keeps all that it was told."""

    def __init__(self, client, post, **terms):
        self.client, self.post, self.told = client, post, ""
        self.url = post("/bulls/duel/start/", **CLASSIC | terms).json()["redirect"]
        self.reload()

    def reload(self):
        response = self.client.get(self.url)
        self.state = response.context["state"]
        self.told += response.text

    def send(self, action, **fields):
        shown = {key: self.state[key] for key in ("id", "seen")}
        answer = self.post(f"/bulls/duel/{action}/", **shown | fields).json()
        self.told += json.dumps(answer)
        if "stage" in answer:
            self.state = answer
        return answer

    def play(self, guesses, secrets="1295 0687"):
        for secret in secrets.split():
            self.send("hide", secret=secret)
        for guess in guesses.split():
            self.send("guess", guess=guess)
        return self.state


@pytest.fixture
def friends(client, post):
    return Page(client, post, opponent="friend", first_name="Ada", second_name="<Bao>")


def test_a_friends_secret_reaches_the_page_only_when_it_is_found_or_asked_for(friends):
    for secret in "1295", "0687":
        friends.send("hide", secret=secret)
        friends.reload()
    friends.play("1234 5678", secrets="")
    assert "not over" in friends.send("reveal")["error"]
    assert (
        friends.client.get(f"/bulls/duel/rounds/{friends.state['id']}/review/").status_code == 404
    )
    assert "0687" not in friends.told
    assert friends.play("0687 1234", secrets="")["prompt"] == "Ada wins this round!"
    friends.reload()
    assert "1295" not in friends.told
    assert "<Bao>" not in friends.client.get(friends.url).text
    assert friends.send("reveal") == {"secrets": ["1295", "0687"]}


def test_a_match_keeps_score_and_alternates_who_starts(friends):
    for guesses, score in ("0687 1234", [1, 0]), ("1295 0687", [1, 0]), ("0687 1234", [2, 0]):
        assert [side["wins"] for side in friends.play(guesses)["sides"]] == score
        ended = friends.state["id"]
        friends.send("next")
        friends.send("next", id=ended)
    assert (friends.state["prompt"], DuelRound.objects.count()) == ("Ada wins the match!", 3)


def test_a_resent_move_counts_once_and_another_tabs_is_turned_back(friends):
    moves = [
        ("hide", {"at_random": True}),
        ("hide", {"secret": "0687"}),
        ("guess", {"guess": "1234"}),
    ]
    for seen, (action, fields) in enumerate(moves):
        assert friends.send(action, seen=seen, **fields) == friends.send(
            action, seen=seen, **fields
        )
        assert friends.state["seen"] == seen + 1
    assert friends.send("guess", seen=2, guess="5678")["behind"]
    assert friends.send("resign", seen=2)["behind"]
    assert friends.send("resign") == friends.send("resign")
    assert friends.state["prompt"] == "Ada wins this round!"


def test_a_refused_guess_costs_no_turn(friends):
    friends.play("1123")
    assert (friends.state["seen"], friends.state["mover"]) == (2, 0)


@pytest.mark.parametrize(
    "fault",
    [
        {"opponent": "toad"},
        {"goal": 0},
        {"symbols": 3},
        {"first_name": "x" * 17},
        {"second_name": "ADA"},
    ],
)
def test_bad_terms_start_nothing(post, fault):
    terms = CLASSIC | {"opponent": "friend", "first_name": "Ada"} | fault
    assert post("/bulls/duel/start/", **terms).status_code == 400
    assert not DuelRound.objects.exists()


def test_the_frog_takes_one_turn_at_a_time_and_shows_its_secret_at_the_end(client, post):
    page = Page(client, post, opponent="clever")
    DuelRound.objects.update(secrets=["", "0687"])
    assert page.send("hide", secret="1295") == page.send("hide", seen=1, secret="1295")
    assert page.send("frog")["seen"] == 2
    page.send("guess", guess="1234")
    assert "frog’s turn" in page.send("guess", guess="5678")["error"]
    page.reload()
    assert [side["secret"] for side in page.state["sides"]] == ["1295", ""]
    assert page.state["frogsTurn"]
    assert [page.send("frog")["seen"] for _ in range(2)] == [4, 4]
    assert page.send("resign")["sides"][1]["secret"] == "0687"


@pytest.mark.slow
def test_the_review_compares_both_sides_and_forgives_a_last_shot(friends):
    # 1259 fits both replies, but is not the guess that finds the secret soonest on average.
    friends.play("1024 1234 1024 5678 0687 1259")
    friends.send("work-out")
    assert duels.verdicts(friends.state["id"])[1][-1].loss == 0
    review = friends.client.get(friends.state["rounds"][0]["review"]).context
    assert (
        str(review["comparison"])
        == "This time <Bao> chose the better guesses, and Ada had more luck."
    )
    assert [side["key"].number for side in review["sides"]] == [2, 2]
