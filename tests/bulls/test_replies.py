from itertools import product

import pytest

from goodguess.bulls import replies
from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Reply, Rules, score
from goodguess.text import BadInput


@pytest.mark.parametrize(
    "rules", [Rules(3, 3), Rules(3, 5), Rules(4, 6), Rules(4, 2, True), Rules(3, 4, True)]
)
def test_possible_replies_are_those_that_some_secret_gives(rules):
    codes = ["".join(code) for code in product(rules.digits, repeat=rules.length)]
    codes = [code for code in codes if rules.repeats or len(set(code)) == rules.length]
    for guess in codes[:22]:
        assert replies.possible(rules, guess) == {score(secret, guess) for secret in codes}


@pytest.mark.parametrize(
    ("rules", "guess", "reply", "reason"),
    [
        (Rules(), "0123", (3, 1), "no other place to go"),
        (Rules(), "0123", (2, 3), "from 0 to 4 places"),
        (Rules(), "0123", (-1, 0), "from 0 to 4 places"),
        (Rules(4, 6), "0123", (1, 0), "add up to 2 or more"),
        (Rules(4, 6, True), "0000", (0, 1), "no secret gives it to 0000"),
    ],
)
def test_an_impossible_reply_is_refused_with_its_reason(rules, guess, reply, reason):
    with pytest.raises(BadInput, match=reason):
        replies.check(rules, Turn(guess, Reply(*reply)))
