import pytest

from goodguess.mines.rules.layout import Layout
from goodguess.web.mines.models import StoredGame


@pytest.fixture
def begin(post):
    """Starts a game on a known layout, and gives the start of its URLs."""

    def start(text="*...\n....\n...*"):
        key = post("/mines/games/", **vars(Layout.parse(text).field)).json()["key"]
        StoredGame.objects.filter(key=key).update(layout=text)
        return f"/mines/games/{key}/"

    return start


@pytest.fixture
def send(post):
    """send(game, 0, "open 0 3 250"): the action, row, column and time of each move."""

    def moves(game, after, *texts):
        names = ("action", "row", "column", "ms")
        batch = [dict(zip(names, text.split(), strict=False)) for text in texts]
        return post(game + "moves/", after=after, moves=batch).json()

    return moves
