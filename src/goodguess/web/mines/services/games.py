"""The game in play, and its moves. `dealing` starts the next."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from random import Random
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from goodguess.mines.generation.modes import Mode, with_opening
from goodguess.mines.rules.field import LEVELS, Field
from goodguess.mines.rules.game import Action, Changes, Dealer, Game, Move, State
from goodguess.mines.rules.layout import Layout
from goodguess.web.accounts.current import lock_account
from goodguess.web.mines.models import StoredGame
from goodguess.web.mines.services import move_queries, records, summaries
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import NotFound
from goodguess.web.shared.moves import Behind, unplayed


@dataclass(frozen=True)
class Outcome:
    game: StoredGame
    changes: Changes | None
    """None if some of the moves had been played before: then the page needs the whole board."""


def find(key: UUID) -> StoredGame:
    """A game of the player who is asking."""
    if stored := StoredGame.objects.filter(key=key).first():
        return stored
    raise NotFound("That game is no longer here. Reload the page.")


def current() -> StoredGame:
    """The player's newest game, which stays when it is over so that it can still be looked at."""
    if stored := _played_here().last():
        return stored
    with writing():
        lock_account()
        return _played_here().last() or begin(LEVELS["beginner"])


def in_play() -> bool:
    """Whether a new game would take the place of one that has begun and is not over."""
    return _played_here().values_list("state", flat=True).last() == State.PLAYING


def to_show(key: UUID) -> StoredGame:
    """For a page that has fallen behind: its own game if that can go on, or else the newest."""
    stored = _played_here().filter(key=key).first()
    return stored if stored and not _superseded(stored) else current()


@writing()
def begin(field: Field, moves: Sequence[Move] = (), **settings: object) -> StoredGame:
    """Put a new game in play, with `moves` already made. One that never began is forgotten."""
    lock_account()
    last = _played_here().select_for_update().last()
    if last and last.state == State.READY:
        last.delete()
    stored = StoredGame(**asdict(field), **settings)
    stored.board = Game(field, _dealer(stored)).board
    stored.save()
    _apply(stored, moves)
    return stored


def awaits_board(stored: StoredGame) -> bool:
    return stored.mode == Mode.NO_GUESS and not stored.layout


@writing()
def play(key: UUID, after: int, moves: Sequence[Move]) -> Outcome:
    """Play the moves that a page made after move number `after`: all, or on an error none.

    Moves that are already stored are passed over, and so are any made after the game ended. A game
    that has begun can be played on when another page has started a newer one.
    """
    stored = move_queries.lock(key)
    if stored.source or _superseded(stored):
        raise Behind
    new = unplayed(moves, after, stored.played, partial(_is_stored, stored))
    changes = _apply(stored, new)
    return Outcome(stored, changes if len(new) == len(moves) else None)


@writing()
def pause(game: StoredGame, ms: int) -> None:
    """Keep the timer of a game whose page is being left."""
    running = StoredGame.objects.filter(pk=game.pk, state=State.PLAYING)
    running.filter(paused_ms__lt=ms).update(paused_ms=ms)


def timer_ms(stored: StoredGame) -> int:
    return (stored.paused_ms or stored.ms) if stored.state == State.PLAYING else stored.ms


def _played_here() -> QuerySet[StoredGame]:
    return StoredGame.objects.filter(source="")


def _superseded(stored: StoredGame) -> bool:
    """A later attempt at a daily board may have shown its mines, so this one cannot go on."""
    return bool(stored.day) and _played_here().filter(pk__gt=stored.pk).exists()


def _dealer(stored: StoredGame) -> Dealer:
    deal = with_opening if stored.mode == Mode.OPENING else Layout.random
    return partial(deal, stored.field, rng=Random())


def _false_start(stored: StoredGame, game: Game, move: Move) -> bool:
    """Whether a move would begin a board away from the only cell that is known to be fair."""
    if game.state is not State.READY or not game.targets(move):
        return False
    return awaits_board(stored) or stored.start not in (None, move.cell)


def _is_stored(stored: StoredGame, index: int, move: Move) -> bool:
    old = stored.moves.get(number=index + 1)
    # A false start is stored as a wasted chord.
    same = old.action == move.action or (old.action, old.changed) == (Action.CHORD, 0)
    return same and (old.row, old.column) == move.cell


def _apply(stored: StoredGame, moves: Sequence[Move]) -> Changes:
    layout = Layout.parse(stored.layout) if stored.layout else None
    game = Game(stored.field, _dealer(stored), stored.board, layout)
    changes: Changes = {}
    made = []
    for move in moves:
        if game.state.over:
            break
        if _false_start(stored, game, move):
            # A chord on a closed cell does nothing, so every replay sees a wasted click too.
            move = replace(move, action=Action.CHORD)
        # Time starts with the first cell opened, and never runs backwards.
        if game.state is State.PLAYING:
            stored.ms = max(stored.ms, move.ms)
        changed = game.play(move)
        changes |= changed
        stored.played += 1
        made.append((stored.played, move.action.value, *move.cell, stored.ms, len(changed)))
    if made:
        move_queries.add_moves(stored, made)
        _save(stored, game)
    return changes


def _save(stored: StoredGame, game: Game) -> None:
    was, stored.board, stored.state = stored.state, game.board, game.state
    if stored.state == was:
        move_queries.save_board(stored)
        return
    if game.state is not State.READY and not stored.started:
        stored.layout, stored.started = str(game.layout), timezone.now()
    if game.state.over:
        stored.finished = timezone.now()
    if game.state is State.WON:
        stored.ranked, stored.player = not stored.aided, records.last_player()
    stored.save()
    if game.state.over:
        summaries.summarise(stored)
