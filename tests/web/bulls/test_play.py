import re

import pytest

from goodguess.web.bulls.models import Guess, Match
from goodguess.web.bulls.services import play as services
from tests.bulls.classics import DUPLICATE


@pytest.fixture
def match(db):
    Match.objects.filter(id=services.current().id).update(secret="0687")
    return Match.objects.get()


@pytest.fixture
def guess(post, match):
    return lambda text, seen: post("/bulls/guess/", id=match.id, seen=seen, guess=text)


def test_guesses_are_stored_with_their_time_and_reply_and_summarised(guess, match):
    guess(" ５６７８ ", 0)
    guess("0687", 1)
    match.refresh_from_db()
    first, second = match.guesses.all()
    assert (first.code, first.bulls, first.cows) == ("5678", 1, 2)
    assert match.started <= first.made <= second.made <= match.finished
    assert (match.outcome, match.guess_count) == ("won", 2)


def test_the_secret_is_sent_only_when_the_game_is_over(client, post, guess, match):
    for seen in range(9):
        for response in (
            guess("1234", seen),
            post("/bulls/look/", id=match.id),
            client.get("/bulls/"),
        ):
            assert response.status_code == 200
            # The page's CSRF token is random, and could spell anything.
            assert "0687" not in re.sub(r"\b\w{64}\b", "", response.text)
    assert guess("1234", 9).json()["ending"] == "No chances left. The answer was 0687."


def test_a_refused_guess_stores_nothing(guess):
    response = guess("1123", 0)
    assert (response.status_code, response.json()) == (400, {"error": DUPLICATE})
    assert not Guess.objects.exists()


@pytest.mark.parametrize("text", ["1234", "0687"])
def test_a_resent_guess_is_harmless(guess, text):
    assert guess(text, 0).json() == guess(text, 0).json()
    assert Guess.objects.count() == 1


@pytest.mark.parametrize("seen", [0, 2, -1])
def test_a_page_that_is_out_of_step_is_caught_up_and_changes_nothing(post, guess, match, seen):
    guess("1234", 0)
    for response in guess("5678", seen), post("/bulls/new/", id=match.id, seen=seen):
        state = response.json()
        assert state["behind"]
        assert (len(state["turns"]), state["outcome"]) == (1, None)


def test_giving_up_reveals_the_answer_and_starts_one_game_even_if_resent(post, guess, match):
    guess("1234", 0)
    first, second = (post("/bulls/new/", id=match.id, seen=1).json() for _ in range(2))
    assert first == second
    assert (first["turns"], first["note"]) == ([], "You gave up. The answer was 0687.")
    assert [row.outcome for row in Match.objects.order_by("id")] == ["given up", ""]
    assert guess("0687", 1).json()["behind"]


def test_an_untouched_game_is_not_given_up(post, match):
    state = post("/bulls/new/", id=match.id, seen=0).json()
    assert (state["id"], state["note"]) == (match.id, "")


def test_after_a_game_the_page_is_ready_for_the_next_with_the_example_folded(client, guess):
    assert client.get("/bulls/").context["newcomer"]
    guess("0687", 0)
    context = client.get("/bulls/").context
    assert (context["state"]["turns"], context["newcomer"]) == ([], False)


@pytest.mark.parametrize(
    "fault", [{"id": "x"}, {"id": 10**30}, {"seen": None}, {"guess": 1234}, {"guess": "\ud800"}]
)
def test_a_malformed_request_is_refused(post, match, fault):
    body = {"id": match.id, "seen": 0, "guess": "1234"} | fault
    assert post("/bulls/guess/", **body).status_code == 400


def test_a_page_from_another_data_folder_gets_a_game(post):
    state = post("/bulls/guess/", id=99, seen=0, guess="1234").json()
    assert (state["behind"], state["turns"]) == (True, [])
