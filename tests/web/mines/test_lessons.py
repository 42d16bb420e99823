import pytest

from goodguess.mines.training.lessons import LESSONS
from goodguess.web.mines.services import dealing, games, lessons
from goodguess.web.shared.preferences import remember


def shown(client, **query):
    return client.get("/mines/learn/", query).context["state"]


def open_cell(post, state, row, column):
    sent = {key: state[key] for key in ("lesson", "step", "board")}
    return post("/mines/learn/step/", **sent, row=row, column=column).json()


def test_a_move_survives_a_reload_and_may_be_sent_twice(client, post):
    state = post("/mines/learn/step/", lesson="safe", step=1).json()
    after = open_cell(post, state, 2, 1)
    assert after["board"] != state["board"]
    assert open_cell(post, state, 2, 1) == after
    assert shown(client)["board"] == shown(client, lesson="safe")["board"] == after["board"]
    assert shown(client, lesson="flags")["step"] == 0


def test_a_finished_lesson_is_ticked_and_the_next_one_opens(client, post):
    first = shown(client)
    assert open_cell(post, first, 4, 1)["done"]
    assert lessons.finished() == []
    open_cell(post, first | {"step": 1, "board": ""}, 1, 5)
    assert (lessons.finished(), shown(client)["lesson"]) == (["numbers"], "safe")


@pytest.mark.parametrize("fault", [{"lesson": "gone"}, {"step": 9}, {"step": -1}, {"board": "8"}])
def test_a_place_that_no_longer_exists_is_refused_and_passed_over(client, post, fault):
    place = {"lesson": "safe", "step": 0, "board": ""} | fault
    assert post("/mines/learn/step/", **place).status_code == 400
    remember(lessons.PLACE, place)
    assert shown(client)["lesson"] == "numbers"
    assert shown(client, lesson="safe")["board"] == LESSONS["safe"].exercises[0].start


def test_the_offer_stands_beside_a_classic_game_until_it_is_declined(client, post):
    assert "New to Minesweeper?" in client.get("/mines/").text
    assert games.current().mode == "classic"
    post("/mines/learn/decline/")
    assert "New to Minesweeper?" not in client.get("/mines/").text


def test_a_win_ends_the_offer(post):
    key = post("/mines/games/", width=2, height=1, mines=1).json()["key"]
    assert lessons.is_on_offer()
    post(
        f"/mines/games/{key}/moves/",
        after=0,
        moves=[{"action": "open", "row": 0, "column": 0, "ms": 0}],
    )
    assert not lessons.is_on_offer()


def test_a_gentle_game_is_dealt_without_the_engine(post, monkeypatch):
    monkeypatch.setattr(dealing, "ENGINE", None)
    assert post("/mines/learn/gentle/").json() == {"redirect": "/mines/"}
    game = games.current()
    assert (game.mode, game.layout.count("*"), game.start) == ("no-guess", 10, (3, 3))
