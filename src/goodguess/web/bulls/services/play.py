"""Keeps a player's game in progress, which is their newest, and daily games and challenges."""

import random
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone

from goodguess.bulls.challenges import Challenge
from goodguess.bulls.daily import secret_of
from goodguess.bulls.game import Game, Outcome, Turn, chances_for
from goodguess.bulls.rules import Reply, Rules
from goodguess.web.accounts.current import lock_account
from goodguess.web.bulls.models import Guess, Match, Mode
from goodguess.web.bulls.services import sly
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import NotFound
from goodguess.web.shared.moves import Behind, lock, unplayed

_APART = (Mode.DAILY, Mode.CHALLENGE)


class Variant(NamedTuple):
    """What the player chooses. The defaults are the classic game."""

    rules: Rules = Rules()
    pegs: bool = False
    sly: bool = False
    easy: bool = False


class Stored(NamedTuple):
    id: int
    game: Game
    variant: Variant
    day: date | None
    hinted: bool
    challenge: bool


def find(match_id: int) -> Match:
    """A game of the player who is asking."""
    if match := Match.objects.filter(id=match_id).first():
        return match
    raise NotFound("This game is no longer stored. Reload the page.")


def latest(match_id: int) -> Stored:
    """What a page that shows this game should show now: the newest game, even if it is over."""
    match = Match.objects.filter(id=match_id, mode__in=_APART).first() or _newest()
    return load(match) if match else current()


@writing()
def current() -> Stored:
    """The game in progress. If there is none, one starts now, of the same kind as the last."""
    lock_account()
    match = _newest()
    if not match or match.outcome:
        match = _start(load(match).variant if match else Variant())
    return load(match)


@writing()
def choose(variant: Variant | None) -> Stored:
    """Makes the game in progress a fresh one of this kind, or of its own, unless it has begun."""
    stored = current()
    if stored.game.turns:
        raise Behind
    variant = variant or stored.variant
    if stored.variant == variant and not stored.hinted:
        return stored
    lock(Match.objects.filter(id=stored.id, guess_count=0)).delete()
    return load(_start(variant))


@writing()
def daily() -> Stored:
    lock_account()
    today = timezone.localdate()
    return load(
        Match.objects.filter(day=today).first()
        or _start(Variant(), Mode.DAILY, secret_of(today), today)
    )


@writing()
def take_up(challenge: Challenge) -> Stored:
    """Starts the challenge, or goes on with it if it was left unfinished."""
    lock_account()
    rules, secret, pegs, easy = challenge
    same = unfinished_challenges().filter(**vars(rules), secret=secret, pegs=pegs, easy=easy)
    return load(same.first() or _start(Variant(rules, pegs, easy=easy), Mode.CHALLENGE, secret))


def unfinished_challenges() -> QuerySet[Match]:
    return Match.objects.filter(mode=Mode.CHALLENGE, outcome="").order_by("-started")


def is_newcomer() -> bool:
    return not Match.objects.filter(outcome__in=[Outcome.WON, Outcome.LOST]).exists()


def guess(match_id: int, seen: int, text: str) -> Stored:
    # The sly frog thinks before the write begins, so that it holds up no other page.
    secret = None
    if match := Match.objects.filter(id=match_id, mode=Mode.SLY, outcome="").first():
        game = load(match).game
        if _unplayed(game, seen, text):
            secret = sly.secret_against(game.rules, game.turns, game.rules.parse(text))
    return _record(match_id, seen, text, secret)


@writing()
def leave(match_id: int, seen: int) -> Stored:
    """Gives up a game that has begun and is not over, and returns it as it then stands."""
    stored = load(lock(Match.objects.filter(~Q(outcome="") | Q(guess_count=seen), id=match_id)))
    game = stored.game
    return _save(stored, game.give_up()) if game.turns and not game.outcome else stored


def load(match: Match) -> Stored:
    rules = Rules(match.length, match.symbols, match.repeats)
    turns = tuple(Turn(row.code, Reply(row.bulls, row.cows)) for row in match.guesses.all())
    game = Game(rules, match.secret, match.chances, turns, match.outcome == Outcome.GIVEN_UP)
    variant = Variant(rules, match.pegs, match.mode == Mode.SLY, match.easy)
    return Stored(match.id, game, variant, match.day, match.hinted, match.mode == Mode.CHALLENGE)


def _unplayed(game: Game, seen: int, text: str) -> Sequence[str]:
    return unplayed(
        [text], seen, len(game.turns), lambda n, sent: game.turns[n].guess == game.rules.parse(sent)
    )


@writing()
def _record(match_id: int, seen: int, text: str, secret: str | None) -> Stored:
    stored = load(lock(Match.objects.filter(id=match_id)))
    game = stored.game
    if not _unplayed(game, seen, text):
        return stored
    if game.outcome:
        raise Behind
    game = replace(game, secret=secret or game.secret).play(text)
    code, (bulls, cows) = game.turns[-1]
    Guess.objects.create(
        match_id=match_id, number=seen + 1, code=code, bulls=bulls, cows=cows, made=timezone.now()
    )
    return _save(stored, game)


def _newest() -> Match | None:
    return Match.objects.exclude(mode__in=_APART).order_by("id").last()


def _start(
    variant: Variant, mode: Mode = Mode.RANDOM, secret: str = "", day: date | None = None
) -> Match:
    rules = variant.rules
    return Match.objects.create(
        length=rules.length,
        symbols=rules.symbols,
        repeats=rules.repeats,
        chances=None if variant.easy else chances_for(rules),
        secret=secret or rules.draw(random.SystemRandom()),
        started=timezone.now(),
        mode=Mode.SLY if variant.sly else mode,
        day=day,
        pegs=variant.pegs,
        easy=variant.easy,
    )


def _save(stored: Stored, game: Game) -> Stored:
    Match.objects.filter(id=stored.id).update(
        secret=game.secret,
        guess_count=len(game.turns),
        outcome=game.outcome or "",
        finished=timezone.now() if game.outcome else None,
    )
    return stored._replace(game=game)
