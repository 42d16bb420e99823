import pytest

from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Reply, Rules
from goodguess.text import Message
from goodguess.web.bulls.services import frog, frog_jobs


@pytest.fixture
def send(post):
    def to(action, **fields):
        game = frog.current()
        seen = {"id": game.id, "revision": game.revision, "index": len(game.turns)}
        return post(f"/bulls/frog/{action}/", **seen | fields).json()

    return to


def test_a_reply_sent_twice_is_stored_once(send):
    for behind in (None, True):
        answer = send("reply", revision=0, index=0, guess="0123", bulls=1, cows=0)
        assert answer.get("behind") is behind
    assert frog.current().turns == (Turn("0123", Reply(1, 0)),)


@pytest.mark.parametrize(
    ("action", "fields", "reason"),
    [
        ("reply", {"guess": "0123", "bulls": 1}, "how many Bs"),
        ("reply", {"guess": "0113", "bulls": 1, "cows": 0}, "Duplicate"),
        ("reply", {"guess": "0123", "bulls": 1, "cows": 0, "index": -1}, "no guess 0"),
        ("remove", {}, "no guess 1"),
        ("tell", {"secret": "12"}, "Four digits"),
        ("new", {"length": 6, "symbols": 3}, "No secret fits"),
    ],
)
def test_bad_input_is_explained_and_changes_nothing(send, action, fields, reason):
    before = frog.current()
    assert reason in send(action, **fields)["error"]
    assert frog.current() == before


def test_a_win_ends_the_game_until_it_is_removed(send):
    send("new", length=3, symbols=6, repeats=True)
    send("reply", guess="001", bulls=3, cows=0)
    assert send("reply", guess="002", bulls=2, cows=0) == {"error": "This game is over."}
    send("remove", index=0)
    assert send("reply", guess="002", bulls=2, cows=0)["turns"][0]["guess"] == "002"


def test_told_the_secret_the_frog_mends_every_wrong_reply(send):
    for guess in ("0123", "4567", "8901"):
        send("reply", guess=guess, bulls=0, cows=0)
    assert send("tell", secret="4576")["right"] == {"1": "2A2B"}
    mended = send("rescore", secret="4578")["turns"]
    assert [turn["reply"] for turn in mended] == ["0A0B", "2A1B", "0A1B"]


def test_two_wrong_replies_leave_no_single_suspect():
    turns = tuple(Turn("0123", Reply(0, cows)) for cows in range(3))
    thought = frog_jobs.think(Rules(), turns)
    assert (thought.remaining, thought.suspects) == (0, ())
    assert "At least two" in str(thought.words)


def test_the_frog_keeps_its_guess_until_the_turns_change(send, monkeypatch, client):
    guesses = iter(["0123", "4567"])
    words = Message("This game is over.")
    monkeypatch.setattr(frog, "_search", lambda *_: frog_jobs.Thought(words, 9, next(guesses)))
    assert send("think")["words"] == "This game is over."
    client.cookies["goodguess_language"] = "zh-hans"
    again = send("think")
    assert again["guess"] == "0123"
    assert "结束" in again["words"]
    send("reply", guess="0123", bulls=0, cows=0)
    assert send("think")["guess"] == "4567"
