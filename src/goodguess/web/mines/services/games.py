"""Starting games and playing moves."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from random import Random
from uuid import UUID

from django.utils import timezone

from goodguess.mines.field import LEVELS, Field
from goodguess.mines.game import Changes, Game, Move, State
from goodguess.mines.layout import Layout
from goodguess.web.mines.models import StoredGame, StoredMove
from goodguess.web.mines.services import records, summaries
from goodguess.web.shared.db import writing
from goodguess.web.shared.preferences import recall, remember

CUSTOM = "mines.custom"


class Overtaken(Exception):
    """Another page has played on in this game, or has started a new one."""


@dataclass(frozen=True)
class Outcome:
    game: StoredGame
    changes: Changes | None
    """None if some of the moves had been played before: then the page needs the whole board."""


@writing()
def current() -> StoredGame:
    """The game in progress, or else a new one like the last."""
    last = StoredGame.objects.filter(source="").last()
    if last and not State(last.state).over:
        return last
    return start(last.field if last else LEVELS["beginner"])


@writing()
def start(field: Field) -> StoredGame:
    last = StoredGame.objects.filter(source="").last()
    if last and last.state == State.READY:
        last.delete()
    if not field.level:
        remember(CUSTOM, asdict(field))
    return StoredGame.objects.create(**asdict(field), board=Game(field, _dealer(field)).board)


def last_custom_field() -> Field:
    return Field(**recall(CUSTOM, {"width": 24, "height": 16, "mines": 70}))


@writing()
def play(key: UUID, after: int, moves: Sequence[Move]) -> Outcome:
    """Play the moves that a page made after move number `after`: all, or on an error none.

    Moves that are already stored are passed over, and so are any made after the game ended.
    """
    stored = StoredGame.objects.filter(source="").last()
    if not stored or stored.key != key or not _follow_on(stored, after, moves):
        raise Overtaken
    repeated = stored.played - after
    changes = _apply(stored, moves[repeated:])
    return Outcome(stored, None if repeated else changes)


@writing()
def pause(key: UUID, ms: int) -> None:
    """Keep the timer of a game whose page is being left."""
    StoredGame.objects.filter(key=key, state=State.PLAYING, paused_ms__lt=ms).update(paused_ms=ms)


def timer_ms(stored: StoredGame) -> int:
    return max(stored.ms, stored.paused_ms) if stored.state == State.PLAYING else stored.ms


def _dealer(field: Field) -> partial[Layout]:
    return partial(Layout.random, field, rng=Random())


def _follow_on(stored: StoredGame, after: int, moves: Sequence[Move]) -> bool:
    """Whether everything stored since `after` is the start of these same moves."""
    if after == stored.played:
        return True
    if not 0 <= after < stored.played <= after + len(moves):
        return False
    since = stored.moves.filter(number__gt=after).order_by("number")
    return all(
        (old.action, (old.row, old.column)) == (move.action, move.cell)
        for old, move in zip(since, moves, strict=False)
    )


def _apply(stored: StoredGame, moves: Sequence[Move]) -> Changes:
    layout = Layout.parse(stored.layout) if stored.layout else None
    game = Game(stored.field, _dealer(stored.field), stored.board, layout)
    changes: Changes = {}
    made = []
    for move in moves:
        if game.state.over:
            break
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
        StoredMove.objects.bulk_create(made)
        _summarise(stored, game)
    return changes


def _summarise(stored: StoredGame, game: Game) -> None:
    stored.board, stored.state = game.board, game.state
    if game.layout and not stored.started:
        stored.layout, stored.started = str(game.layout), timezone.now()
    if game.state.over:
        stored.finished = timezone.now()
    if game.state is State.WON:
        stored.ranked, stored.player = not stored.aided, records.last_player()
    stored.save()
    if game.state.over:
        summaries.summarise(stored)
