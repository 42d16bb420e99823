"""Keeps the game in progress, which is the newest one, and each day's game beside it.

A page says which game it shows and how many turns it has seen. That tells a move from a resent
one, and from one made in a tab that has fallen behind.
"""

import random
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from django.utils import timezone

from goodguess.bulls.daily import secret_of
from goodguess.bulls.game import Game, Outcome, Turn, chances_for
from goodguess.bulls.rules import Reply, Rules
from goodguess.web.bulls.models import Guess, Match, Mode
from goodguess.web.bulls.services import sly
from goodguess.web.shared.db import writing


class Variant(NamedTuple):
    """What the player chooses. The defaults are the classic game."""

    rules: Rules = Rules()
    pegs: bool = False
    sly: bool = False


class Stored(NamedTuple):
    id: int
    game: Game
    variant: Variant
    day: date | None
    hinted: bool


class Behind(Exception):
    """The page that asked shows an older state of play. Nothing was stored."""


def latest(match_id: int) -> Stored:
    """What a page that shows this game should show now: the newest game, even if it is over."""
    match = Match.objects.filter(id=match_id, mode=Mode.DAILY).first() or _newest()
    return load(match) if match else current()


def revisit(match_id: int) -> Stored | None:
    match = Match.objects.filter(id=match_id).first()
    return load(match) if match else None


@writing()
def current() -> Stored:
    """The game in progress. If there is none, one starts now, of the same kind as the last."""
    match = _newest()
    if not match or match.outcome:
        match = _start(load(match).variant if match else Variant())
    return load(match)


@writing()
def choose(variant: Variant) -> Stored:
    """Makes the game in progress one of this kind, unless it has begun."""
    stored = current()
    if stored.variant == variant:
        return stored
    if stored.game.turns:
        raise Behind
    Match.objects.filter(id=stored.id).delete()
    return load(_start(variant))


@writing()
def daily() -> Stored:
    today = timezone.localdate()
    return load(Match.objects.filter(day=today).first() or _start(Variant(), today))


def is_newcomer() -> bool:
    return not Match.objects.filter(outcome__in=[Outcome.WON, Outcome.LOST]).exists()


def guess(match_id: int, seen: int, text: str) -> Stored:
    stored = _find(match_id)
    game, secret = stored.game, stored.game.secret
    # The frog thinks before the write begins, so that it holds up no other page.
    if stored.variant.sly and not game.outcome and seen == len(game.turns):
        secret = sly.secret_against(game.rules, game.turns, game.rules.parse(text))
    elif seen > len(game.turns):
        raise Behind
    return _record(match_id, seen, text, secret)


@writing()
def leave(match_id: int, seen: int) -> Stored:
    """Gives up a game that has begun and is not over, and returns it as it then stands."""
    stored = _find(match_id)
    game = stored.game
    if seen != len(game.turns) and not game.outcome:
        raise Behind
    return _save(stored, game.give_up()) if game.turns and not game.outcome else stored


def load(match: Match) -> Stored:
    rules = Rules(match.length, match.symbols, match.repeats)
    turns = tuple(Turn(row.code, Reply(row.bulls, row.cows)) for row in match.guesses.all())
    game = Game(rules, match.secret, match.chances, turns, match.outcome == Outcome.GIVEN_UP)
    variant = Variant(rules, match.pegs, match.mode == Mode.SLY)
    return Stored(match.id, game, variant, match.day, match.hinted)


@writing()
def _record(match_id: int, seen: int, text: str, secret: str) -> Stored:
    stored = _find(match_id)
    game = stored.game
    if 0 <= seen < len(game.turns) and game.turns[seen].guess == game.rules.parse(text):
        return stored
    if game.outcome or seen != len(game.turns):
        raise Behind
    game = replace(game, secret=secret).play(text)
    code, (bulls, cows) = game.turns[-1]
    Guess.objects.create(
        match_id=match_id, number=seen + 1, code=code, bulls=bulls, cows=cows, made=timezone.now()
    )
    return _save(stored, game)


def _newest() -> Match | None:
    return Match.objects.exclude(mode=Mode.DAILY).order_by("id").last()


def _start(variant: Variant, day: date | None = None) -> Match:
    rules = variant.rules
    return Match.objects.create(
        length=rules.length,
        symbols=rules.symbols,
        repeats=rules.repeats,
        chances=chances_for(rules),
        secret=secret_of(day) if day else rules.draw(random.SystemRandom()),
        started=timezone.now(),
        mode=Mode.DAILY if day else Mode.SLY if variant.sly else Mode.RANDOM,
        day=day,
        pegs=variant.pegs,
    )


def _find(match_id: int) -> Stored:
    if not (stored := revisit(match_id)):
        raise Behind
    return stored


def _save(stored: Stored, game: Game) -> Stored:
    Match.objects.filter(id=stored.id).update(
        secret=game.secret,
        guess_count=len(game.turns),
        outcome=game.outcome or "",
        finished=timezone.now() if game.outcome else None,
    )
    return stored._replace(game=game)
