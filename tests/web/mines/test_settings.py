from goodguess.web.mines.models import StoredGame
from goodguess.web.mines.services.settings import Settings, current


def test_settings_are_remembered_and_a_bad_size_changes_none(post):
    assert current() == Settings(marks=False, chords=True, cell=0)
    post("/mines/settings/", marks=True, chords=False, cell=32)
    refusal = post("/mines/settings/", marks=False, chords=True, cell=-5)
    assert "cell size must be one of" in refusal.json()["error"]
    assert current() == Settings(marks=True, chords=False, cell=32)


def test_the_timer_leaves_out_a_pause_that_the_stored_time_counts(begin, send, post):
    game = begin()
    send(game, 0, "open 0 3 0")
    post(game + "pause/", ms=2000)
    assert send(game, 1, "flag 0 0 60000")["ms"] == 2000
    assert send(game, 2, "open 2 0 61000")["ms"] == StoredGame.objects.get().ms == 61000


def test_one_tabs_setting_leaves_anothers_alone(post):
    post("/mines/settings/", cell=32)
    post("/mines/settings/", chords=False)
    assert current() == Settings(marks=False, chords=False, cell=32)
