"""The sly frog, which keeps no secret and gives whichever reply leaves the most work."""

import random
from collections.abc import Sequence

from goodguess.bulls.game import Turn
from goodguess.bulls.position import Position
from goodguess.bulls.rules import Reply, Rules
from goodguess.bulls.watching import Watch, never_stop

# Guesses times secrets. A larger table of replies takes more than a moment just to fill.
_LARGEST_TABLE = 20_000_000


def dodge(
    rules: Rules,
    turns: Sequence[Turn],
    guess: str,
    chance: random.Random,
    watch: Watch = never_stop,
) -> str:
    """A secret that fits the turns, and gives the guess its most awkward reply."""
    position = Position(rules, turns)
    groups = position.codes.split(position.codes.index(guess), position.secrets)
    groups.pop(Reply(rules.length, 0), None)
    if not groups:
        return guess
    sizes = {reply: len(group) for reply, group in groups.items()}
    reply = max(sizes, key=sizes.__getitem__)
    if len(sizes) > 1 and sizes[reply] * len(position.codes) <= _LARGEST_TABLE:
        reply = _hardest(rules, turns, guess, sizes, watch) or reply
    return position.codes.text(chance.choice(groups[reply].tolist()))


def _hardest(
    rules: Rules, turns: Sequence[Turn], guess: str, sizes: dict[Reply, int], watch: Watch
) -> Reply | None:
    """The reply that leaves most guesses under best play: of equals, the one with most secrets.

    None unless that is proved, since an estimate cannot be compared with an exact figure.
    """
    hardest, most = None, 0.0
    for reply in sorted(sizes, key=sizes.__getitem__, reverse=True):
        # Trying secrets one by one is the slowest way, so this group and smaller ones are easier.
        if (sizes[reply] + 1) / 2 <= most:
            break
        plan = Position(rules, [*turns, Turn(guess, reply)]).best(watch)
        if not plan.exact:
            return None
        if plan.expected > most:
            hardest, most = reply, plan.expected
    return hardest
