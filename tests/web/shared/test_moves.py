import pytest

from goodguess.web.shared.models import Preference
from goodguess.web.shared.moves import Behind, lock, unplayed


def left(sent, seen, stored):
    return unplayed(sent, seen, len(stored), lambda n, move: stored[n] == move)


@pytest.mark.parametrize(("stored", "new"), [("a", "bc"), ("ab", "c"), ("abc", "")])
def test_only_the_moves_that_are_not_stored_yet_are_left(stored, new):
    assert left("bc", 1, stored) == new


@pytest.mark.parametrize(
    ("seen", "stored"), [(1, "ax"), (1, "abx"), (1, "abcd"), (2, "a"), (-1, "b")]
)
def test_a_page_that_missed_a_move_is_behind(seen, stored):
    with pytest.raises(Behind):
        left("bc", seen, stored)


def test_a_page_is_behind_once_its_row_has_changed(db):
    row = Preference.objects.create(key="turn", value=1)
    assert lock(Preference.objects.filter(value=1)) == row
    with pytest.raises(Behind):
        lock(Preference.objects.filter(value=0))
