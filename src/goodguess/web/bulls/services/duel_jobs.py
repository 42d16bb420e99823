"""The duel's jobs. They run in a worker, so this module loads no model."""

import random
from dataclasses import replace
from typing import Any

from goodguess.bulls.duel import SIDES, Round, Strength
from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Rules
from goodguess.web.bulls.services import coach_jobs
from goodguess.workers import time_limit


def frog_guess(rules: Rules, turns: tuple[Turn, ...], strength: Strength, last_turn: bool) -> str:
    from goodguess.bulls.opponents import choose

    watch = time_limit(coach_jobs.HINT_SECONDS)
    return choose(rules, turns, strength, random.SystemRandom(), last_turn=last_turn, watch=watch)


def review(played: Round) -> list[list[dict[str, Any]]]:
    from goodguess.bulls import coach

    sides = [
        coach.review(
            played.rules,
            played.secrets[1 - side],
            [turn.guess for turn in played.turns(side)],
            time_limit(coach_jobs.REVIEW_SECONDS),
        )
        for side in SIDES
    ]
    if played.has_found(played.first) and played.resigned is None:
        # On the last turn, any guess that could win is as good as another.
        second = sides[1 - played.first]
        if any(reply.bulls == played.rules.length for reply in second[-1].split):
            second[-1] = replace(second[-1], loss=0.0)
    return [[verdict.as_json() for verdict in side] for side in sides]
