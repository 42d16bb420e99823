"""Checks on replies that a person gives."""

from collections import Counter
from collections.abc import Sequence

from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Reply, Rules, score
from goodguess.text import BadInput

_OTHER = "x"  # Stands for every digit that is not in the guess.


def possible(rules: Rules, guess: str) -> set[Reply]:
    """The replies that some secret gives to this guess."""
    tried = Counter(guess)
    others = rules.symbols - len(tried)
    stock = dict.fromkeys(tried, 1) | {_OTHER: others}
    if rules.repeats:
        stock = {digit: count * rules.length for digit, count in stock.items()}
    # A reply depends only on a secret's bulls and on which digits it holds, in any order.
    starts = {(0, "")}
    for wanted in guess:
        starts = {
            (bulls + (digit == wanted), "".join(sorted(held + digit)))
            for bulls, held in starts
            for digit, count in stock.items()
            if held.count(digit) < count
        }
    return {Reply(bulls, (Counter(held) & tried).total() - bulls) for bulls, held in starts}


def check(rules: Rules, turn: Turn) -> None:
    """Refuses, with the reason, a reply that is wrong whatever the secret."""
    guess, reply = turn
    if reply in possible(rules, guess):
        return
    if min(reply) < 0 or sum(reply) > rules.length:
        raise BadInput(
            "{reply} is impossible: A and B together count from 0 to {length} places.",
            reply=str(reply),
            length=rules.length,
        )
    if reply == (rules.length - 1, 1):
        raise BadInput(
            "{reply} is impossible: with {bulls} in the right place, the last has no other "
            "place to go.",
            reply=str(reply),
            bulls=reply.bulls,
        )
    if not rules.repeats and sum(reply) < (least := 2 * rules.length - rules.symbols):
        raise BadInput(
            "{reply} is impossible: with only {symbols} symbols, A and B add up to {least} or "
            "more.",
            reply=str(reply),
            symbols=rules.symbols,
            least=least,
        )
    raise BadInput(
        "{reply} is impossible: under these rules no secret gives it to {guess}.",
        reply=str(reply),
        guess=guess,
    )


def mis_scored(secret: str, turns: Sequence[Turn]) -> dict[int, Reply]:
    """The index of each turn whose reply was wrong, and what it should have been."""
    right = [score(secret, turn.guess) for turn in turns]
    return {n: reply for n, reply in enumerate(right) if reply != turns[n].reply}
