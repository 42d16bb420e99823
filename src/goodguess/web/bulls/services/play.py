"""Keeps the game in progress, which is the newest one.

A page says which game it shows and how many turns it has seen. That tells a move from a resent
one, and from one made in a tab that has fallen behind.
"""

import random
from typing import NamedTuple

from django.utils import timezone

from goodguess.bulls.game import CHANCES, Game, Outcome, Turn
from goodguess.bulls.rules import Reply, Rules
from goodguess.web.bulls.models import Guess, Match
from goodguess.web.shared.db import writing


class Stored(NamedTuple):
    id: int
    game: Game


class Behind(Exception):
    """The page that asked shows an older state of play. Nothing was stored."""


def latest() -> Stored:
    """The newest game, even if it is over."""
    match = Match.objects.order_by("id").last()
    return load(match) if match else current()


@writing()
def current() -> Stored:
    """The game in progress, started now if there is none."""
    match = Match.objects.filter(outcome="").order_by("id").last()
    return load(match or _start(Rules()))


def is_newcomer() -> bool:
    return not Match.objects.filter(outcome__in=[Outcome.WON, Outcome.LOST]).exists()


@writing()
def guess(match_id: int, seen: int, text: str) -> Stored:
    game = _find(match_id)
    if 0 <= seen < len(game.turns) and game.turns[seen].guess == game.rules.parse(text):
        return Stored(match_id, game)
    if game.outcome or seen != len(game.turns):
        raise Behind
    game = game.play(text)
    code, (bulls, cows) = game.turns[-1]
    Guess.objects.create(
        match_id=match_id, number=seen + 1, code=code, bulls=bulls, cows=cows, made=timezone.now()
    )
    _summarise(match_id, game)
    return Stored(match_id, game)


@writing()
def leave(match_id: int, seen: int) -> Game:
    """Gives up a game that has begun and is not over, and returns it as it then stands."""
    game = _find(match_id)
    if seen != len(game.turns) and not game.outcome:
        raise Behind
    if game.turns and not game.outcome:
        game = game.give_up()
        _summarise(match_id, game)
    return game


def _start(rules: Rules) -> Match:
    return Match.objects.create(
        length=rules.length,
        symbols=rules.symbols,
        repeats=rules.repeats,
        chances=CHANCES,
        secret=rules.draw(random.SystemRandom()),
        started=timezone.now(),
    )


def _find(match_id: int) -> Game:
    match = Match.objects.filter(id=match_id).first()
    if not match:
        raise Behind
    return load(match).game


def load(match: Match) -> Stored:
    rules = Rules(match.length, match.symbols, match.repeats)
    turns = tuple(Turn(row.code, Reply(row.bulls, row.cows)) for row in match.guesses.all())
    given_up = match.outcome == Outcome.GIVEN_UP
    return Stored(match.id, Game(rules, match.secret, match.chances, turns, given_up))


def _summarise(match_id: int, game: Game) -> None:
    Match.objects.filter(id=match_id).update(
        guess_count=len(game.turns),
        outcome=game.outcome or "",
        finished=timezone.now() if game.outcome else None,
    )
