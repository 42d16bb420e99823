"""What the replies prove, in words. It needs no search, and so no Numba."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from goodguess.bulls.codes import Array, Codes, codes_of
from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Rules
from goodguess.text import Message, counted

_FEW = 3  # More candidates than this for a place are not worth a sentence.


@dataclass(frozen=True)
class Fact:
    """From `least` to `most` of these places hold one of these digits."""

    places: Sequence[int]
    digits: Sequence[int]
    least: int
    most: int
    words: Message

    def holds(self, codes: Array) -> Array:
        """For each row of digits."""
        count = _count(codes, self.places, self.digits)
        return (self.least <= count) & (count <= self.most)


@dataclass(frozen=True)
class Deduction:
    """`proof` indexes the turns that prove the fact, of which none can be spared."""

    fact: Fact
    proof: list[int]


def tally(rules: Rules, turns: Sequence[Turn]) -> list[list[int]]:
    """For each place and digit, how many of the secrets that fit have it there."""
    codes = codes_of(rules)
    return _tally(codes.digits[codes.fitting(turns)], rules.symbols)


def deduce(rules: Rules, turns: Sequence[Turn]) -> Deduction | None:
    """The strongest fact that the latest reply adds, or else the strongest known before."""
    codes = codes_of(rules)
    secrets = earlier = np.arange(len(codes))
    for turn in turns:
        if len(left := secrets[_fits(codes, turn, secrets)]) < len(secrets):
            earlier, secrets = secrets, left
    facts = list(_facts(rules, turns, codes.digits[secrets]))
    # Comparing with all codes leaves out the facts that follow from the rules alone.
    for among in (codes.digits[earlier], codes.digits):
        if fact := next((fact for fact in facts if not fact.holds(among).all()), None):
            return Deduction(fact, _proof(codes, turns, fact))
    return None


def explain(rules: Rules, turns: Sequence[Turn]) -> Message:
    """The first step of a hint."""
    if not turns:
        return Message("Nothing can be deduced before the first reply.")
    if found := deduce(rules, turns):
        cited = [
            Message("guess {n} ({guess}, {reply})", n=n + 1, guess=guess, reply=str(reply))
            for n, (guess, reply) in enumerate(turns)
            if n in found.proof
        ]
        return Message("{fact} That follows from {turns}.", fact=found.fact.words, turns=cited)
    counts = np.array(tally(rules, turns))
    place, digit = divmod(int(counts.argmax()), rules.symbols)
    return Message(
        "No digit is certain yet. The likeliest is {digit} in place {place}, as in {some} of the "
        "{n} secrets that fit.",
        digit=digit,
        place=place + 1,
        some=int(counts.max()),
        n=int(counts[0].sum()),
    )


def _facts(rules: Rules, turns: Sequence[Turn], secrets: Array) -> Iterator[Fact]:
    """What is true of all these secrets, the most telling first."""
    places, digits = range(rules.length), range(rules.symbols)
    grid = _tally(secrets, rules.symbols)
    options = [[digit for digit in digits if row[digit]] for row in grid]
    copies = [int(_count(secrets, places, [digit]).min()) for digit in digits]
    absent = [digit for digit in digits if not any(row[digit] for row in grid)]

    for place, few in enumerate(options):
        if len(few) == 1:
            words = Message("Place {place} must be {digit}.", place=place + 1, digit=few[0])
            yield Fact([place], few, 1, 1, words)
    for digit, n in enumerate(copies):
        if n:
            words = (
                Message("The secret has {digit} at least {n} times.", digit=digit, n=n)
                if n > 1
                else Message("The secret must contain {digit}.", digit=digit)
            )
            yield Fact(places, [digit], n, rules.length, words)
    if absent:
        words = counted(
            "{digits} is not in the secret.",
            "None of {digits} is in the secret.",
            len(absent),
            digits=absent,
        )
        yield Fact(places, absent, 0, 0, words)
    for place, few in sorted(enumerate(options), key=lambda pair: len(pair[1])):
        if 1 < len(few) <= _FEW:
            words = Message("Place {place} must be one of {digits}.", place=place + 1, digits=few)
            yield Fact([place], few, 1, 1, words)
    undecided = {digit for digit in digits if not copies[digit] and digit not in absent}
    for group in _groups(turns, undecided):
        count = _count(secrets, places, group)
        if (n := int(count.min())) == count.max():
            words = counted(
                "Exactly {n} of the secret’s digits is among {digits}.",
                "Exactly {n} of the secret’s digits are among {digits}.",
                n,
                digits=group,
            )
            yield Fact(places, group, n, n, words)
    for place, few in enumerate(options):
        if barred := [digit for digit in digits if digit not in few and digit not in absent]:
            words = Message("Place {place} cannot be {digits}.", place=place + 1, digits=barred)
            yield Fact([place], barred, 0, 0, words)


def _groups(turns: Sequence[Turn], undecided: set[int]) -> list[list[int]]:
    """Sets of digits that the guesses treat alike, the smallest first."""
    tried = [set(map(int, turn.guess)) for turn in turns]
    groups = [
        undecided.difference(*tried),
        *(one - other for one, other in permutations(tried, 2)),
        *(one ^ other for one, other in permutations(tried, 2)),
        *(undecided - one for one in tried),
        *tried,
    ]
    distinct = dict.fromkeys(tuple(sorted(group & undecided)) for group in groups)
    found = [list(group) for group in distinct if len(group) > 1]
    # The digits of a single guess come last, since its reply already counts those.
    return sorted(found, key=lambda group: (set(group) in tried, len(group)))


def _proof(codes: Codes, turns: Sequence[Turn], fact: Fact) -> list[int]:
    """Turns that between them rule out every code of which the fact is false."""
    against = np.flatnonzero(~fact.holds(codes.digits))
    refutes = np.array([~_fits(codes, turn, against) for turn in turns])
    if len(alone := np.flatnonzero(refutes.all(axis=1))):
        return [int(alone[0])]
    proof = list(range(len(turns)))
    # The weakest are dropped first, which tends to leave the fewest.
    for index in np.argsort(refutes.sum(axis=1), kind="stable"):
        others = [other for other in proof if other != index]
        if refutes[others].any(axis=0).all():
            proof = others
    return proof


def _fits(codes: Codes, turn: Turn, secrets: Array) -> Array:
    fits: Array = codes.scores(codes.index(turn.guess), secrets) == codes.replies.index(turn.reply)
    return fits


def _count(codes: Array, places: Sequence[int], digits: Sequence[int]) -> Array:
    count: Array = np.isin(codes[:, places], digits).sum(axis=1)
    return count


def _tally(secrets: Array, symbols: int) -> list[list[int]]:
    return [np.bincount(column, minlength=symbols).tolist() for column in secrets.T]
