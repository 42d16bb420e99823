import pytest

from goodguess.web.mines.models import StoredGame
from goodguess.web.mines.services import records


@pytest.fixture
def win(begin, send):
    def play(ms):
        game = begin()
        return game, send(game, 0, "open 0 3 0", f"open 2 0 {ms}")["win"]

    return play


def test_wins_rank_by_time_and_a_tie_goes_to_the_earlier(win):
    results = [win(ms)[1] for ms in (5000, 3050, 5000, 4000)]
    assert [(each["rank"], each["wins"]) for each in results] == [(1, 1), (1, 2), (3, 3), (2, 4)]
    assert [each.seconds for each in records.tables()[0].best][:2] == ["3.050", "4.000"]


def test_each_custom_field_has_its_own_table_and_losses_are_in_none(win, begin, send):
    win(5000)
    send(begin("*."), 0, "open 0 1 0")
    send(begin(), 0, "open 0 1 0", "open 0 0 1")
    tables = [(table.field.width, table.wins) for table in records.tables()]
    assert tables == [(2, 1), (4, 1)]


def test_a_name_is_remembered_and_stays_text(win, post, client):
    post(win(5000)[0] + "name/", name="  <b>Ada\0 ")
    assert win(6000)[1]["player"] == "<b>Ada"
    assert client.get("/mines/statistics/").text.count("&lt;b&gt;Ada") == 2


def test_a_long_name_and_an_unfinished_game_are_refused(win, begin, post):
    assert "at most 40" in post(win(1)[0] + "name/", name="x" * 41).json()["error"]
    assert "won" in post(begin() + "name/", name="Ada").json()["error"]
    assert records.last_player() == ""


def test_clearing_empties_the_tables_and_ranks_start_again(win, post):
    win(1000)
    post("/mines/records/clear/")
    assert not records.tables()
    assert win(9000)[1]["rank"] == 1


def test_a_table_is_read_from_the_index(db):
    table = StoredGame.objects.filter(ranked=True, mode="classic", width=9, height=9, mines=10)
    table = table.order_by("ms", "pk")
    assert "mines_records" in table.explain()
    assert "TEMP B-TREE" not in table.explain()


def test_clearing_takes_the_name_off_an_unranked_win_but_not_off_an_import(win, post):
    win(1000), win(2000)
    StoredGame.objects.update(player="Ada", ranked=False)
    StoredGame.objects.filter(ms=2000).update(source="ada.avf")
    assert records.anything_to_clear()
    post("/mines/records/clear/")
    assert dict(StoredGame.objects.values_list("ms", "player")) == {1000: "", 2000: "Ada"}
    assert not records.anything_to_clear()
