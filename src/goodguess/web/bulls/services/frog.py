"""Keeps the game in which the frog guesses, which is the newest one.

A page names the game and the revision that it shows, so that a tab which has fallen behind, or a
request sent twice, changes nothing.
"""

from functools import lru_cache, partial
from typing import NamedTuple

from django.utils import timezone

from goodguess.bulls import replies
from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Reply, Rules
from goodguess.text import BadInput
from goodguess.web.bulls.models import FrogGame
from goodguess.web.bulls.services import frog_jobs
from goodguess.web.bulls.services.engine import ENGINE
from goodguess.web.shared.db import writing

MOST_TURNS = 30


class Seen(NamedTuple):
    id: int
    revision: int


class Kept(NamedTuple):
    id: int
    revision: int
    rules: Rules
    pegs: bool
    turns: tuple[Turn, ...]


class Behind(Exception):
    """The page that asked shows an older state of play. Nothing was stored."""


@writing()
def current() -> Kept:
    row = FrogGame.objects.order_by("id").last()
    return _load(row) if row else start(Rules(), pegs=False)


@writing()
def start(rules: Rules, *, pegs: bool) -> Kept:
    row = FrogGame.objects.create(
        length=rules.length,
        symbols=rules.symbols,
        repeats=rules.repeats,
        pegs=pegs,
        started=timezone.now(),
    )
    return _load(row)


def shown(seen: Seen) -> Kept:
    game = current()
    if (game.id, game.revision) != seen:
        raise Behind
    return game


@writing()
def answer(seen: Seen, index: int, text: str, reply: Reply) -> Kept:
    """Corrects the turn at `index`, or with the next index adds one."""
    game = shown(seen)
    if index != len(game.turns):
        _check_index(game, index)
    elif any(turn.reply.bulls == game.rules.length for turn in game.turns):
        raise BadInput("This game is over.")
    elif index == MOST_TURNS:
        raise BadInput("A game holds {n} guesses at most. Remove one first.", n=MOST_TURNS)
    turn = Turn(game.rules.parse(text), reply)
    replies.check(game.rules, turn)
    return _store(game, (*game.turns[:index], turn, *game.turns[index + 1 :]))


@writing()
def remove(seen: Seen, index: int) -> Kept:
    game = shown(seen)
    _check_index(game, index)
    return _store(game, game.turns[:index] + game.turns[index + 1 :])


@writing()
def rescore(seen: Seen, secret: str) -> Kept:
    """Puts every reply right. The secret is not kept, so the frog still has to find it."""
    game = shown(seen)
    right = mis_scored(game, secret)
    turns = (Turn(guess, right.get(n, reply)) for n, (guess, reply) in enumerate(game.turns))
    return _store(game, tuple(turns))


def mis_scored(game: Kept, secret: str) -> dict[int, Reply]:
    return replies.mis_scored(game.rules.parse(secret), game.turns)


# A search that meets its time limit might choose another guess after a reload.
@lru_cache(maxsize=32)
def think(rules: Rules, turns: tuple[Turn, ...]) -> frog_jobs.Thought:
    return ENGINE.run(partial(frog_jobs.think, rules, turns))


def _check_index(game: Kept, index: int) -> None:
    if index not in range(len(game.turns)):
        raise BadInput("This game has no guess {n}.", n=index + 1)


def _store(game: Kept, turns: tuple[Turn, ...]) -> Kept:
    game = game._replace(revision=game.revision + 1, turns=turns)
    FrogGame.objects.filter(id=game.id).update(
        revision=game.revision, turns=[[guess, *reply] for guess, reply in turns]
    )
    return game


def _load(row: FrogGame) -> Kept:
    turns = tuple(Turn(guess, Reply(bulls, cows)) for guess, bulls, cows in row.turns)
    return Kept(row.id, row.revision, Rules(row.length, row.symbols, row.repeats), row.pegs, turns)
