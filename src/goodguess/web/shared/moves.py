"""Every game's guard against a move that is sent twice, or from a tab that has fallen behind.

With each move, a page says what it shows: which game or question, and how many moves it has seen.
Inside `writing()`, the service gets that row with `lock`. Where moves are numbered, it then plays
only what `unplayed` leaves. A view answers `Behind` with the game as it now stands.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)
Move = TypeVar("Move")


class Behind(Exception):
    """The page that asked shows an older state of play. Nothing was stored."""


@contextmanager
def unless_behind() -> Iterator[None]:
    """Decorates a move whose view answers with the whole game, whether it counted or not."""
    with suppress(Behind):
        yield


def lock(rows: QuerySet[Row]) -> Row:
    """The one row that the page shows. Any other move on it waits until this transaction ends."""
    try:
        return rows.select_for_update(of=["self"]).get()
    except rows.model.DoesNotExist:  # type: ignore[attr-defined]
        raise Behind from None


def unplayed(
    moves: Sequence[Move], seen: int, played: int, is_stored: Callable[[int, Move], bool]
) -> Sequence[Move]:
    """Of the `moves` that a page made after the first `seen`, those that are not stored yet.

    The game has `played` moves. Any that the page has not seen must be the first of its own, sent
    before. `is_stored(n, move)` says whether the game's move `n`, counted from 0, is that one.
    """
    resent = played - seen
    if seen < 0 or not 0 <= resent <= len(moves):
        raise Behind
    if not all(is_stored(n, move) for n, move in enumerate(moves[:resent], seen)):
        raise Behind
    return moves[resent:]
