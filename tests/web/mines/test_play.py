import pytest
from django.db import connection

from goodguess.web.mines.models import StoredGame, StoredMove


@pytest.fixture
def shown(client, db):
    return lambda: client.get("/mines/").context["game"]


def test_the_first_game_is_beginner_and_a_reload_keeps_it(shown):
    first = shown()
    assert (first["field"]["level"], first["rows"]) == ("beginner", ["." * 9] * 9)
    assert shown() == first


def test_a_finished_game_is_still_there_after_a_reload(begin, send, shown):
    assert send(begin(), 0, "open 0 1 0", "open 0 0 5")["state"] == "lost"
    assert (shown()["state"], shown()["rows"]) == ("lost", ["!1..", "....", "...*"])


def test_an_answer_holds_the_changed_cells_and_nothing_of_the_layout(begin, send, client):
    answer = send(begin(), 0, "open 0 1 0")
    assert answer == {"changes": [[0, 1, "1"]], "state": "playing", "played": 1, "ms": 0}
    assert b"*" not in client.get("/mines/").content


def test_every_move_is_stored_with_a_time_that_starts_at_the_first_cell(begin, send):
    moves = ["flag 0 0 70", "open 0 1 90", "chord 2 2 500", "open 1 0 400", "open 2 3 900"]
    send(begin(), 0, *moves, "open 1 1 950")
    stored = StoredMove.objects.order_by("number").values_list("action", "ms", "changed")
    assert list(stored) == [
        ("flag", 0, 1),
        ("open", 0, 1),
        ("chord", 500, 0),
        ("open", 500, 1),
        ("open", 900, 1),
    ]


def test_a_resent_move_is_played_once_and_answered_with_the_whole_board(begin, send):
    game = begin()
    send(game, 0, "flag 0 0 0")
    answer = send(game, 0, "flag 0 0 0", "open 0 1 0")
    assert (answer["rows"][0], answer["played"]) == ("F1..", 2)
    assert "overtaken" not in answer


@pytest.mark.parametrize("after", [0, 2, -1])
def test_moves_from_a_page_that_is_out_of_step_are_not_played(begin, send, after):
    game = begin()
    send(game, 0, "open 0 1 0")
    answer = send(game, after, "open 0 0 10")
    assert (answer["overtaken"], answer["rows"][0], answer["played"]) == (True, ".1..", 1)


@pytest.mark.parametrize("day", [None, "2026-09-14"])
def test_a_game_under_way_outlasts_a_new_one_elsewhere_unless_it_is_a_daily(begin, send, day):
    old = begin()
    send(old, 0, "open 0 1 0")
    StoredGame.objects.update(day=day)
    begin()
    answer = send(old, 1, "open 1 0 10")
    assert (answer.get("overtaken"), answer["played"]) == ((True, 0) if day else (None, 2))


def test_a_page_with_a_game_that_never_began_is_given_the_new_one(begin, send):
    old, new = begin(), begin()
    answer = send(old, 0, "open 0 1 0")
    assert answer["overtaken"]
    assert answer["key"] in new
    assert (StoredGame.objects.count(), StoredMove.objects.count()) == (1, 0)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("dig 0 0 0", "open, click, flag, mark, chord"),
        ("open 3 0 0", "off the field"),
        ("open 0 0", "ms"),
    ],
)
def test_a_bad_move_stores_none_of_its_batch(begin, send, move, cause):
    assert cause in send(begin(), 0, "open 0 1 0", move)["error"]
    assert (StoredGame.objects.get().played, StoredMove.objects.count()) == (0, 0)


def test_an_impossible_field_leaves_the_game_alone(shown, post):
    before = shown()
    assert "not 9" in post("/mines/games/", width=3, height=3, mines=9).json()["error"]
    assert "Width" in post("/mines/games/", width="wide", height=3, mines=1).json()["error"]
    assert shown() == before


def test_the_timer_is_kept_when_the_page_is_left(begin, send, post, shown):
    game = begin()
    send(game, 0, "open 0 1 0", "flag 0 0 2000")
    post(game + "pause/", ms=7000)
    post(game + "pause/", ms=3000)
    assert shown()["ms"] == 7000


def test_a_click_late_in_a_game_reads_no_earlier_move(begin, send):
    def note(execute, sql, *rest):
        queries.append(sql)
        return execute(sql, *rest)

    game, queries = begin(), []
    send(game, 0, "open 0 1 0", *["flag 0 0 1"] * 300)
    with connection.execute_wrapper(note):
        assert send(game, 301, "open 1 0 2")["changes"] == [[1, 0, "1"]]
    ours = [sql for sql in queries if "mines_" in sql]
    assert [sql.split()[0] for sql in ours] == ["SELECT", "INSERT", "UPDATE"]
    assert len(queries) <= 7
    assert "mines_storedmove" not in ours[0]
