"""The game in play, and its moves. `dealing` starts the next."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from random import Random
from uuid import UUID

from django.utils import timezone

from goodguess.mines.generation.modes import Mode, with_opening
from goodguess.mines.rules.field import LEVELS, Field
from goodguess.mines.rules.game import Action, Changes, Dealer, Game, Move, State
from goodguess.mines.rules.layout import Layout
from goodguess.web.mines.models import StoredGame, StoredMove
from goodguess.web.mines.services import records, summaries
from goodguess.web.shared.db import writing
from goodguess.web.shared.prepared import Prepared, insert, update

_OURS = Prepared(lambda keys: StoredGame.objects.filter(key__in=keys, source=""))


class Overtaken(Exception):
    """Another page has played on in this game, or has replaced it. `game` is the one to show."""

    def __init__(self, game: StoredGame | None) -> None:
        self.game = game


@dataclass(frozen=True)
class Outcome:
    game: StoredGame
    changes: Changes | None
    """None if some of the moves had been played before: then the page needs the whole board."""


@writing()
def current() -> StoredGame:
    """The newest game, which stays when it is over so that it can still be looked at."""
    return StoredGame.objects.filter(source="").last() or begin(LEVELS["beginner"])


@writing()
def begin(field: Field, moves: Sequence[Move] = (), **settings: object) -> StoredGame:
    """Put a new game in play, with `moves` already made. One that never began is forgotten."""
    last = StoredGame.objects.filter(source="").last()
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
    stored = next(iter(_OURS.objects(key.hex)), None)
    # A later attempt at a daily board may have shown its mines.
    if not stored or (stored.day and stored != current()):
        raise Overtaken(None)
    if not _follow_on(stored, after, moves):
        raise Overtaken(stored)
    repeated = stored.played - after
    changes = _apply(stored, moves[repeated:])
    return Outcome(stored, None if repeated else changes)


@writing()
def pause(key: UUID, ms: int) -> None:
    """Keep the timer of a game whose page is being left."""
    StoredGame.objects.filter(key=key, state=State.PLAYING, paused_ms__lt=ms).update(paused_ms=ms)


def timer_ms(stored: StoredGame) -> int:
    return (stored.paused_ms or stored.ms) if stored.state == State.PLAYING else stored.ms


def _dealer(stored: StoredGame) -> Dealer:
    deal = with_opening if stored.mode == Mode.OPENING else Layout.random
    return partial(deal, stored.field, rng=Random())


def _false_start(stored: StoredGame, game: Game, move: Move) -> bool:
    """Whether a move would begin a board away from the only cell that is known to be fair."""
    if game.state is not State.READY or not game.targets(move):
        return False
    return awaits_board(stored) or stored.start not in (None, move.cell)


def _follow_on(stored: StoredGame, after: int, moves: Sequence[Move]) -> bool:
    """Whether everything stored since `after` is the start of these same moves."""
    if after == stored.played:
        return True
    if not 0 <= after < stored.played <= after + len(moves):
        return False
    since = stored.moves.filter(number__gt=after).order_by("number")
    return all(
        (old.row, old.column) == move.cell
        # A false start is stored as a wasted chord.
        and (old.action == move.action or (old.action, old.changed) == (Action.CHORD, 0))
        for old, move in zip(since, moves, strict=False)
    )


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
        made.append(
            StoredMove(
                game=stored,
                number=stored.played,
                action=move.action,
                row=move.cell[0],
                column=move.cell[1],
                ms=stored.ms,
                changed=len(changed),
            )
        )
    if made:
        insert(made)
        _summarise(stored, game)
    return changes


def _summarise(stored: StoredGame, game: Game) -> None:
    was, stored.board, stored.state = stored.state, game.board, game.state
    if stored.state == was:
        update([stored], "board", "played", "ms")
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
