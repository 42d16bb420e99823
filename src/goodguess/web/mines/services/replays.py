"""Games that were played elsewhere, and ours on their way out."""

from dataclasses import asdict
from datetime import timedelta

from django.utils import timezone

from goodguess.mines import replays
from goodguess.mines.generation.modes import Mode
from goodguess.mines.rules.game import State
from goodguess.mines.rules.pointer import Pointer
from goodguess.mines.rules.recording import Conditions
from goodguess.text import BadInput
from goodguess.web.accounts.current import lock_account
from goodguess.web.mines.models import LONGEST_NAME, StoredGame, StoredMove, StoredPointer, Summary
from goodguess.web.mines.services.summaries import summarise
from goodguess.web.shared.db import writing

_MODES = {Conditions.OPENING: Mode.OPENING, Conditions.NO_GUESS: Mode.NO_GUESS}


def take_in(data: bytes, name: str) -> bool:
    """Store a replay's game. False if it is stored already, from any file or from our own page."""
    recording = replays.read(data, name)
    game = recording.new_game()
    made = [(move, len(changes)) for move, changes in recording.replay(game)]
    if not game.state.over:
        raise BadInput("{file}: The game was left unfinished.", file=name)
    field, layout, ms = asdict(game.field), str(recording.layout), recording.moves[-1].ms
    started = recording.played or timezone.now() - timedelta(milliseconds=ms)
    if timezone.is_naive(started):
        started = timezone.make_aware(started)
    with writing():
        lock_account()
        same = Summary.objects.filter(**field, ms=ms, game__layout=layout, game__board=game.board)
        if known := same.first():
            _keep_pointer(known.game, recording.pointer)
            return False
        stored = StoredGame.objects.create(
            **field,
            layout=layout,
            started=started,
            finished=started + timedelta(milliseconds=ms),
            player=recording.player[:LONGEST_NAME],
            source=name,
            mode=_MODES.get(recording.conditions, Mode.CLASSIC),
            hinted=recording.conditions is Conditions.HELPED,
            replayed=recording.conditions is Conditions.SEEN_BEFORE,
            board=game.board,
            state=game.state,
            played=len(made),
            ms=ms,
        )
        StoredMove.objects.bulk_create(
            StoredMove(
                game=stored,
                number=number,
                action=move.action,
                row=move.cell[0],
                column=move.cell[1],
                ms=move.ms,
                changed=changed,
            )
            for number, (move, changed) in enumerate(made, start=1)
        )
        _keep_pointer(stored, recording.pointer)
        summarise(stored)
    return True


def _keep_pointer(game: StoredGame, pointer: Pointer | None) -> None:
    if pointer:
        path = {"points": pointer.pack(), "cells": pointer.cells}
        StoredPointer.objects.get_or_create(game=game, defaults=path)


@writing()
def remove(game: StoredGame | None) -> None:
    """One game that was played elsewhere, or with None all of them."""
    taken_in = StoredGame.objects.exclude(source="").defer("board", "layout")
    (taken_in.filter(pk=game.pk) if game else taken_in).delete()


def as_rawvf(game: StoredGame) -> tuple[str, bytes] | None:
    """A file's name and bytes. Only for a finished game, since they give the layout away."""
    if not State(game.state).over:
        return None
    if game.hinted or game.undone:
        mode = Conditions.HELPED
    elif game.replayed:
        mode = Conditions.SEEN_BEFORE
    elif game.mode in (Mode.NO_GUESS, Mode.DAILY):
        mode = Conditions.NO_GUESS
    else:
        mode = Conditions.OPENING if game.mode == Mode.OPENING else Conditions.CLASSIC
    size = game.field.level or f"{game.width}x{game.height}"
    name = f"{size}-{timezone.localtime(game.started):%Y-%m-%d-%H%M%S}.rawvf"
    return name, replays.to_rawvf(game.recording(), mode)
