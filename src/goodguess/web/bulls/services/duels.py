"""Keeps a duel's match, round by round. Every move names its round and the moves it has seen."""

import random
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from django.utils import timezone

from goodguess.bulls.duel import Round, Stage, Strength, parse_secret, wins
from goodguess.bulls.rules import Rules
from goodguess.bulls.verdicts import Verdict
from goodguess.text import BadInput
from goodguess.web.bulls.models import Duel, DuelRound
from goodguess.web.bulls.services import duel_jobs
from goodguess.web.bulls.services.engine import ENGINE
from goodguess.web.bulls.services.reviews import stands
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import NotFound
from goodguess.web.shared.moves import Behind, lock, unplayed

FROG = 1
GOALS = (1, 2, 3, 5)
LONGEST_NAME = 16
RECENT = 6


class Terms(NamedTuple):
    """What the players agree on. Without a `frog`, side 1 is a friend."""

    rules: Rules = Rules()
    pegs: bool = False
    frog: Strength | None = Strength.GENTLE
    names: tuple[str, str] = ("", "")
    goal: int = 2


class Standing(NamedTuple):
    """A match as it stands. `rounds` are by their keys, the one in play last."""

    id: int
    terms: Terms
    rounds: dict[int, Round]

    @property
    def round_id(self) -> int:
        return next(reversed(self.rounds))

    @property
    def round(self) -> Round:
        return self.rounds[self.round_id]

    @property
    def score(self) -> list[int]:
        return wins(self.rounds.values())

    @property
    def champion(self) -> int | None:
        return self.score.index(self.terms.goal) if self.terms.goal in self.score else None

    @property
    def is_frogs_turn(self) -> bool:
        guessing = self.round.stage is Stage.GUESSING
        return bool(self.terms.frog) and guessing and self.round.mover == FROG


@writing()
def start(terms: Terms) -> int:
    names = [" ".join(name.split()) for name in terms.names]
    if max(map(len, names)) > LONGEST_NAME:
        raise BadInput("A name can have up to {n} characters.", n=LONGEST_NAME)
    if names[0] and names[0].casefold() == names[1].casefold() and not terms.frog:
        raise BadInput("Give the two players different names.")
    if terms.goal not in GOALS:
        raise BadInput("A match is played to one of these: {goals}.", goals=GOALS)
    duel = Duel.objects.create(
        **vars(terms.rules),
        pegs=terms.pegs,
        frog=terms.frog or "",
        names=names,
        goal=terms.goal,
        started=timezone.now(),
    )
    _deal(duel, terms, 1)
    return duel.id


def newest(match_id: int = 0) -> Standing | None:
    """The match with this key, or else the last that was started."""
    duel = Duel.objects.filter(id=match_id).first() or Duel.objects.order_by("started").last()
    return _load(duel) if duel else None


def recent() -> list[Standing]:
    """Those in which a guess was made, the latest first."""
    duels = Duel.objects.order_by("-started").prefetch_related("rounds")[: 3 * RECENT]
    begun = [each for each in map(_load, duels) if any(r.guesses for r in each.rounds.values())]
    return begun[:RECENT]


def of_round(round_id: int) -> Standing:
    if duel := Duel.objects.filter(rounds=round_id).first():
        return _load(duel)
    raise NotFound("This game is no longer stored. Reload the page.")


def moves(played: Round) -> list[str]:
    """What a page counts as it says how much it has seen: the secrets, and then the guesses."""
    return [*filter(None, played.secrets), *played.guesses]


@writing()
def hide(round_id: int, seen: int, text: str | None) -> None:
    """Without a text, the secret is drawn at random."""
    row, played = _lock(round_id)
    secret = _draw(played.rules) if text is None else parse_secret(played.rules, text)
    # The frog's secret is there from the start, so the player's is the second move of the round.
    stored = played.secrets[0 if row.duel.frog else seen % 2]
    if unplayed([secret], seen, len(moves(played)), lambda _, sent: text is None or sent == stored):
        row.secrets = played.hide(secret).secrets
        row.save()


@writing()
def guess(round_id: int, seen: int, text: str, *, by_frog: bool = False) -> None:
    row, played = _lock(round_id)
    code, made = played.rules.parse(text), moves(played)
    # A secret never counts as a guess that was sent before, or a guess could be tried against it.
    if not unplayed([code], seen, len(made), lambda n, sent: n >= 2 and made[n] == sent):
        return
    if played.stage is Stage.OVER:
        raise Behind
    if row.duel.frog and played.stage is Stage.GUESSING and by_frog != (played.mover == FROG):
        raise BadInput("It is the frog’s turn.")
    row.guesses.append([played.play(code).guesses[-1], timezone.now().isoformat()])
    row.save()


def let_frog_guess(round_id: int) -> None:
    """If it is the frog's turn. It thinks before the write, and may raise `EngineBusy`."""
    match = of_round(round_id)
    played, strength = match.round, match.terms.frog
    if not (strength and match.is_frogs_turn):
        return
    job = partial(
        duel_jobs.frog_guess, played.rules, played.turns(FROG), strength, played.is_last_turn
    )
    code = ENGINE.run(job)
    with suppress(Behind):
        guess(match.round_id, len(moves(played)), code, by_frog=True)


@writing()
def resign(round_id: int, seen: int) -> None:
    """For the side whose turn it is, and never for the frog."""
    row, played = _lock(round_id)
    if played.stage is Stage.OVER:
        return
    if seen != len(moves(played)):
        raise Behind
    row.resigned = played.resign(0 if row.duel.frog else played.mover).resigned
    row.save()


@writing()
def next_round(round_id: int) -> None:
    row, played = _lock(round_id)
    match = _load(row.duel)
    if played.stage is Stage.OVER and match.round_id == round_id and match.champion is None:
        _deal(row.duel, match.terms, row.number + 1)


def finished(round_id: int) -> Round:
    played = of_round(round_id).rounds[round_id]
    if played.stage is not Stage.OVER:
        raise NotFound("This round is not over yet.")
    return played


def verdicts(round_id: int) -> list[list[Verdict]] | None:
    """Each side's, if they have been worked out."""
    sides = DuelRound.objects.get(id=round_id).review
    if not (sides and all(map(stands, sides))):
        return None
    return [[Verdict.from_json(move) for move in side] for side in sides]


def review(round_id: int) -> None:
    """It may be slow or raise `EngineBusy`, so call it from an action, outside `writing()`."""
    played = finished(round_id)
    if not verdicts(round_id):
        sides = ENGINE.run_long(partial(duel_jobs.review, played))
        with writing():
            DuelRound.objects.filter(id=round_id).update(review=sides)


def _draw(rules: Rules) -> str:
    return rules.draw(random.SystemRandom())


def _deal(duel: Duel, terms: Terms, number: int) -> None:
    duel.rounds.create(number=number, secrets=["", _draw(terms.rules) if terms.frog else ""])


def _lock(round_id: int) -> tuple[DuelRound, Round]:
    row = lock(DuelRound.objects.filter(id=round_id))
    return row, _round(_rules(row.duel), row)


def _rules(duel: Duel) -> Rules:
    return Rules(duel.length, duel.symbols, duel.repeats)


def _round(rules: Rules, row: DuelRound) -> Round:
    guesses = tuple(code for code, _ in row.guesses)
    return Round(rules, (row.number - 1) % 2, tuple(row.secrets), guesses, row.resigned)


def _load(duel: Duel) -> Standing:
    frog = Strength(duel.frog) if duel.frog else None
    terms = Terms(_rules(duel), duel.pegs, frog, tuple(duel.names), duel.goal)
    return Standing(duel.id, terms, {row.id: _round(terms.rules, row) for row in duel.rounds.all()})
