"""The frog's guess in a duel. It is given the replies, and never the secret."""

import random
from collections.abc import Sequence

from goodguess.bulls.codes import codes_of
from goodguess.bulls.duel import Strength
from goodguess.bulls.game import Turn
from goodguess.bulls.position import Position
from goodguess.bulls.rules import Rules
from goodguess.bulls.watching import Watch, never_stop

# How likely each earlier reply is to be in the frog's mind as it guesses.
_MEMORY = {Strength.GENTLE: 0.35, Strength.CLEVER: 0.75}


def choose(
    rules: Rules,
    turns: Sequence[Turn],
    strength: Strength,
    chance: random.Random,
    *,
    last_turn: bool = False,
    watch: Watch = never_stop,
) -> str:
    if strength is Strength.PERFECT and not last_turn:
        return _best(rules, turns, chance, watch)
    # On the last turn only a guess that could win is any use, and all of those are as likely.
    heeded = [turn for turn in turns if chance.random() < _MEMORY.get(strength, 1)]
    codes = codes_of(rules)
    tried = {codes.index(turn.guess) for turn in turns}
    fitting = [code for code in codes.fitting(heeded).tolist() if code not in tried]
    return codes.text(chance.choice(fitting))


def _best(rules: Rules, turns: Sequence[Turn], chance: random.Random, watch: Watch) -> str:
    """The search always makes the same choice among equals, so a player could learn which secrets
    take it longest. Shuffling the digits and places for it leaves no such secret."""
    digits = "".join(chance.sample(rules.digits, rules.symbols))
    places = chance.sample(range(rules.length), rules.length)
    there, back = str.maketrans(rules.digits, digits), str.maketrans(digits, rules.digits)
    shuffled = [
        Turn("".join(guess[place] for place in places).translate(there), reply)
        for guess, reply in turns
    ]
    best = Position(rules, shuffled).best(watch).guess.translate(back)
    return "".join(best[places.index(place)] for place in range(rules.length))
