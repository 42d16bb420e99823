"""Keeps the game in which the frog guesses, which is the player's newest one."""

from functools import lru_cache, partial
from typing import Any, NamedTuple

from django.utils import timezone

from goodguess.bulls import replies
from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Reply, Rules
from goodguess.text import BadInput, language, speaking
from goodguess.text.catalogue import LANGUAGES
from goodguess.web.accounts.current import lock_account
from goodguess.web.bulls.models import FrogGame
from goodguess.web.bulls.services import frog_jobs
from goodguess.web.bulls.services.engine import ENGINE
from goodguess.web.shared.db import writing
from goodguess.web.shared.moves import Behind, lock

MOST_TURNS = 30


class Seen(NamedTuple):
    """The game that a page shows, and how many changes to its turns the page has seen."""

    id: int
    revision: int


class State(NamedTuple):
    id: int
    revision: int
    rules: Rules
    pegs: bool
    turns: tuple[Turn, ...]


@writing()
def current() -> State:
    lock_account()
    row = FrogGame.objects.order_by("id").last()
    return _load(row) if row else start(Rules(), pegs=False)


@writing()
def start(rules: Rules, *, pegs: bool) -> State:
    row = FrogGame.objects.create(
        length=rules.length,
        symbols=rules.symbols,
        repeats=rules.repeats,
        pegs=pegs,
        started=timezone.now(),
    )
    return _load(row)


@writing()
def shown(seen: Seen) -> State:
    """The game that a page shows, if it is still the newest and has not changed."""
    return _load(_locked(seen))


@writing()
def answer(seen: Seen, index: int, text: str, reply: Reply) -> State:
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
def remove(seen: Seen, index: int) -> State:
    game = shown(seen)
    _check_index(game, index)
    return _store(game, game.turns[:index] + game.turns[index + 1 :])


@writing()
def rescore(seen: Seen, secret: str) -> State:
    """Puts every reply right. The secret is not kept, so the frog still has to find it."""
    game = shown(seen)
    right = mis_scored(game, secret)
    turns = (Turn(guess, right.get(n, reply)) for n, (guess, reply) in enumerate(game.turns))
    return _store(game, tuple(turns))


def mis_scored(game: State, secret: str) -> dict[int, Reply]:
    return replies.mis_scored(game.rules.parse(secret), game.turns)


def think(seen: Seen) -> dict[str, Any]:
    """The frog's `Thought` about the turns that a page shows, worded for its reader."""
    with writing():
        row = _locked(seen)
    if row.thought is None:
        game = _load(row)
        thought = _search(game.rules, game.turns)
        words = {}
        for code in LANGUAGES:
            with speaking(code):
                words[code] = str(thought.words)
        with writing():
            row = _locked(seen)
            row.thought = row.thought or thought._asdict() | {"words": words}
            row.save(update_fields=["thought"])
    return {**row.thought, "words": row.thought["words"][language()]}


@lru_cache(maxsize=32)
def _search(rules: Rules, turns: tuple[Turn, ...]) -> frog_jobs.Thought:
    return ENGINE.run(partial(frog_jobs.think, rules, turns))


def _locked(seen: Seen) -> FrogGame:
    if FrogGame.objects.filter(id__gt=seen.id).exists():
        raise Behind
    return lock(FrogGame.objects.filter(**seen._asdict()))


def _check_index(game: State, index: int) -> None:
    if index not in range(len(game.turns)):
        raise BadInput("This game has no guess {n}.", n=index + 1)


def _store(game: State, turns: tuple[Turn, ...]) -> State:
    game = game._replace(revision=game.revision + 1, turns=turns)
    FrogGame.objects.filter(id=game.id).update(
        revision=game.revision, thought=None, turns=[[guess, *reply] for guess, reply in turns]
    )
    return game


def _load(row: FrogGame) -> State:
    turns = tuple(Turn(guess, Reply(bulls, cows)) for guess, bulls, cows in row.turns)
    return State(row.id, row.revision, Rules(row.length, row.symbols, row.repeats), row.pegs, turns)
