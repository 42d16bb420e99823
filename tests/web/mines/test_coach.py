import pytest

from goodguess.web.mines.models import StoredGame
from goodguess.web.mines.services import coach
from goodguess.web.mines.services.engine import ENGINE
from goodguess.web.shared.engines import EngineBusy

STUDY = "/mines/analysis/study/"


@pytest.fixture
def cold(monkeypatch):
    def still_busy(job):
        raise EngineBusy

    monkeypatch.setattr(ENGINE, "run", still_busy)


@pytest.mark.slow
@pytest.mark.parametrize("aid", ["hint", "odds"])
def test_help_keeps_a_win_out_of_the_records(begin, send, post, aid):
    ENGINE.wait()
    game = begin("*.*\n...\n...")
    send(game, 0, "open 2 0 0")
    assert any(post(f"{game}{aid}/").json().values())
    assert send(game, 1, "open 0 1 900")["state"] == "won"
    assert StoredGame.objects.values_list("hinted", "ranked").get() == (True, False)


def test_a_game_is_not_marked_until_help_is_given(begin, send, post, cold):
    game = begin("*.*\n...\n...")
    assert post(game + "hint/").json() == {"steps": []}
    send(game, 0, "open 2 0 0")
    answer = post(game + "hint/")
    assert (answer.status_code, answer.json()) == (202, {"engineBusy": True})
    assert not StoredGame.objects.get().hinted


def test_losses_leave_the_engine_alone_until_the_player_asks(begin, send, post, cold):
    game = begin("*.*\n...\n...")
    assert "not lost" in post(game + "loss/").json()["error"]
    send(game, 0, "open 2 0 0", "open 0 0 5")
    assert post(game + "loss/").json() == {}
    assert "engineBusy" in post(game + "loss/", asked=True).json()
    assert "engineBusy" in post(game + "loss/").json()


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ({"position": "", "mines": 1}, "no rows"),
        ({"position": "..\n.", "mines": 1}, "Row 2 is 1 long"),
        ({"position": ".9", "mines": 1}, "“9”"),
        ({"position": "." * 101, "mines": 1}, "width"),
        ({"position": "..", "mines": 3}, "number of mines"),
        ({"position": "..", "mines": "x"}, "whole number"),
        ({"position": "..", "mines": 1, "row": 0, "column": -1}, "off the field"),
    ],
)
def test_a_malformed_position_is_named_without_the_engine(post, cold, question, words):
    assert words in post(STUDY, **question).json()["error"]


def test_a_position_is_read_as_people_type_it():
    assert coach.read("? f 。\r\n１ 2 1\n", 2).rows == (".F.", "121")
