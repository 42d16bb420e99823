"""Asks the engine's worker for the sly frog's next secret."""

import random
from functools import partial

from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Rules
from goodguess.web.bulls.services.engine import ENGINE
from goodguess.workers import time_limit

SECONDS = 1.5


def secret_against(rules: Rules, turns: tuple[Turn, ...], guess: str) -> str:
    return ENGINE.run(partial(_dodge, rules, turns, guess))


def _dodge(rules: Rules, turns: tuple[Turn, ...], guess: str) -> str:
    from goodguess.bulls.sly import dodge

    return dodge(rules, turns, guess, random.SystemRandom(), time_limit(SECONDS))
