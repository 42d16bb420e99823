from datetime import UTC, datetime

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from goodguess.mines.replays import read, to_rawvf
from goodguess.mines.rules.game import Action, Move
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.recording import Recording
from goodguess.web.mines.models import StoredGame, Summary
from goodguess.web.mines.services import games

pytestmark = pytest.mark.django_db

LAYOUT = Layout.parse("*...\n....\n...*")
MOVES = (Move(Action.CLICK, (0, 3)), Move(Action.CLICK, (2, 0), 1234))
WIN = Recording(LAYOUT, MOVES, "<b>Ada", datetime(2020, 5, 6, 12, tzinfo=UTC))


def drop(client, **files):
    sent = [SimpleUploadedFile("file", data) for data in files.values()]
    return client.post(reverse("mines:take_replays"), {"file": sent, "path": list(files)}).json()


def test_a_game_is_stored_once_outside_the_records(client):
    ours = games.current()
    answer = drop(
        client,
        first=to_rawvf(WIN),
        junk=b"hello",
        copy=to_rawvf(WIN).replace(b"\n", b"\r\n"),
        early=to_rawvf(Recording(LAYOUT, MOVES[:1])),
    )
    assert (answer["added"], answer["known"]) == (1, 1)
    assert [why.split(":")[0] for why in answer["refused"]] == ["junk", "early"]
    game = StoredGame.objects.get(source="first")
    assert game.recording() == WIN
    assert not game.ranked
    assert games.current() == ours
    assert list(Summary.objects.values_list("elsewhere", "won", "ms")) == [(True, True, 1234)]


def test_removing_spares_our_own_games(client, post):
    ours = games.current()
    drop(client, a=to_rawvf(WIN), b=to_rawvf(Recording(LAYOUT, (Move(Action.CLICK, (0, 0)),))))
    for key in (ours.key, StoredGame.objects.get(source="a").key):
        post(reverse("mines:remove_replay", args=[key]))
    assert sorted(StoredGame.objects.values_list("source", flat=True)) == ["", "b"]
    post(reverse("mines:remove_replays"))
    assert list(StoredGame.objects.all()) == [ours]
    assert not Summary.objects.exists()


def test_only_a_finished_game_downloads_and_it_is_known_when_it_returns(client):
    closed = "\n".join(["...."] * 3)
    key = StoredGame.objects.create(
        width=4, height=3, mines=2, layout=str(LAYOUT), board=closed
    ).key
    games.play(key, 0, MOVES[:1])
    assert client.get(reverse("mines:rawvf", args=[key])).status_code == 404
    games.play(key, 1, MOVES[1:])
    response = client.get(reverse("mines:rawvf", args=[key]))
    assert response["Content-Disposition"].endswith('.rawvf"')
    assert read(data := response.getvalue(), "x").moves == MOVES
    assert drop(client, ours=data) == {"added": 0, "known": 1, "refused": []}


def test_a_request_without_files_is_refused(post):
    assert post(reverse("mines:take_replays")).status_code == 400


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("Classic", ("classic", False)),
        ("Cheat", ("classic", True)),
        ("upk", ("classic", True)),
        ("NG", ("no-guess", False)),
        ("Opening", ("opening", False)),
    ],
)
def test_a_game_keeps_its_mode_and_its_aid(client, written, stored):
    drop(client, game=to_rawvf(WIN, written))
    assert Summary.objects.values_list("mode", "aided").get() == stored


def test_a_game_lost_on_its_first_click_is_played_again_from_a_safe_cell(client, post):
    drop(client, game=to_rawvf(Recording(LAYOUT, (Move(Action.CLICK, (0, 0)),))))
    again = post(reverse("mines:again", args=[StoredGame.objects.get().key])).json()
    assert again["start"] == [0, 2]


def test_a_game_that_is_dropped_again_gains_its_pointers_path(client):
    drop(client, bare=to_rawvf(WIN))
    url = reverse("mines:review", args=[StoredGame.objects.get().key])
    assert client.get(url).context["pointer"] is None
    moved = to_rawvf(WIN).replace(b"1.234 lc", b"0.500 mv 1 1 (8 8)\n1.234 lc")
    assert drop(client, moved=moved)["known"] == 1
    pointer = client.get(url).context["pointer"]
    assert (pointer.cells, pointer.points[1]) == (5, (500, 0.5, 0.5))
