import re
from types import SimpleNamespace

import pytest

from goodguess.web.bulls.models import Match, Review
from goodguess.web.bulls.services import coach, coach_jobs, play, reviews, statistics
from tests.bulls.classics import CLASSICS


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    engine = SimpleNamespace(run=lambda job, seconds=0: job(), run_long=lambda job: job())
    engine.is_compiling = False
    for module in coach, reviews, statistics:
        monkeypatch.setattr(module, "ENGINE", engine)


@pytest.fixture
def start(db):
    def started(secret, guesses, **settings):
        match_id = play.current().id
        Match.objects.filter(id=match_id).update(secret=secret, **settings)
        for seen, guess in enumerate(guesses):
            play.guess(match_id, seen, guess)
        return match_id

    return started


@pytest.mark.parametrize("action", ["aids", "deduction", "best-guess"])
def test_help_marks_the_game_as_hinted(post, start, action):
    game = start("1295", ["1234"])
    assert not post("/bulls/notes/", id=game).json()["hinted"]
    assert post(f"/bulls/{action}/", id=game, seen=1).status_code == 200
    assert Match.objects.get().hinted


def test_a_finished_game_gets_no_help_and_no_mark(post, start):
    assert post("/bulls/aids/", id=start("1295", ["1295"]), seen=1).status_code == 400
    assert not Match.objects.get().hinted


def test_aids_are_for_the_turns_that_the_page_shows(post, start):
    game = start("1295", ["1234", "5678", "1278"])
    counts = [post("/bulls/aids/", id=game, seen=n).json()["remaining"] for n in (-1, 1, 3, 99)]
    assert counts == [5040, 180, 8, 8]


def test_pencil_marks_are_kept_and_are_no_hint(post, start):
    game = start("1295", [])
    for digit, mark in (1, "out"), (1, "in"), (2, "out"), (3, "in"), (3, ""):
        post("/bulls/pencil/", id=game, place=0, digit=digit, mark=mark)
    for wrong in {"place": 4}, {"digit": -1}, {"mark": "x"}, {"id": game + 1}:
        fields = {"id": game, "place": 0, "digit": 0, "mark": "in"} | wrong
        assert post("/bulls/pencil/", **fields).status_code == (404 if "id" in wrong else 400)
    notes = post("/bulls/notes/", id=game).json()
    assert (notes["marks"], notes["hinted"]) == ({"0:1": "in", "0:2": "out"}, False)


def test_a_game_in_progress_has_no_review(client, post, start):
    game = start("1295", ["1234"])
    assert client.get(f"/bulls/games/{game}/review/").status_code == 404
    assert client.get(f"/bulls/games/{10**30}/review/").status_code == 404
    assert post("/bulls/work-out/", id=game).status_code == 404


@pytest.mark.slow
@pytest.mark.parametrize(
    ("secret", "losses"),
    [("1295", [0, 0.128, 0.292, 0, 0.5, 0]), ("0687", [0, 0.273, 0.2, 0.296, 0.375, 1, 1, 0])],
)
def test_the_classic_games_are_reviewed_once(client, start, monkeypatch, secret, losses):
    monkeypatch.setattr(coach_jobs, "REVIEW_SECONDS", 600)
    game = start(secret, [guess for guess, _ in CLASSICS[secret]])
    assert reviews.reviewable().filter(review=None).count() == 1
    review = reviews.review(play.find(game))
    assert review.exact
    assert review.loss == pytest.approx(sum(losses), abs=0.002)
    assert 26274 / 5040 + review.loss - review.luck == pytest.approx(len(losses))
    monkeypatch.setattr(reviews, "ENGINE", None)
    assert reviews.review(play.find(game)) == review
    assert not reviews.reviewable().filter(review=None)
    page = client.get(f"/bulls/games/{game}/review/").text
    assert list(map(float, re.findall(r'class="loss">(.*?)<', page))) == [
        round(move["loss"], 1) for move in review.moves
    ]
    assert [move["loss"] for move in review.moves] == pytest.approx(losses, abs=0.001)


@pytest.mark.slow
def test_an_estimate_is_marked(client, start, monkeypatch):
    monkeypatch.setattr(coach_jobs, "REVIEW_SECONDS", 0)
    game = start("112233", ["012345", "112233"], length=6, repeats=True)
    reviews.review(play.find(game))
    assert not Review.objects.get().exact
    assert 'class="loss">~' in client.get(f"/bulls/games/{game}/review/").text


def test_a_review_from_before_the_compiler_is_worked_out_again(start):
    match = play.find(start("1295", ["1234", "1295"]))
    exact = reviews.review(match).moves
    hasty = [move | {"exact": False, "provisional": True} for move in exact]
    Review.objects.update(exact=False, moves=hasty)
    [kind] = statistics.kinds()
    reviews.ENGINE.is_compiling = True
    assert reviews.review(match).moves == hasty
    reviews.ENGINE.is_compiling = False
    assert reviews.worked_out(match) is None
    assert list(statistics.unreviewed(kind)) == [match]
    reviews.review(match)
    assert (Review.objects.get().exact, Review.objects.get().moves) == (True, exact)
    assert not statistics.unreviewed(kind)
