from itertools import permutations, product
from random import Random

import pytest

from goodguess.bulls import remarks
from goodguess.bulls.deductions import deduce, explain, tally
from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Rules, score


def played(secret, guesses):
    return [Turn(guess, score(secret, guess)) for guess in guesses.split()]


def fitting(rules, turns):
    digits, n = rules.digits, rules.length
    codes = product(digits, repeat=n) if rules.repeats else permutations(digits, n)
    return [c for c in map("".join, codes) if all(score(c, g) == reply for g, reply in turns)]


def holds(fact, code):
    return fact.least <= sum(int(code[p]) in fact.digits for p in fact.places) <= fact.most


@pytest.mark.parametrize(
    "rules", [Rules(3, 7), Rules(4, 5), Rules(3, 3), Rules(4, 4, True), Rules(6, 2, True)], ids=repr
)
def test_a_deduction_follows_from_the_replies_it_names_and_needs_them_all(rules):
    chance, checked = Random(7), 0
    for _ in range(25):
        guesses = " ".join(rules.draw(chance) for _ in range(chance.randint(1, 4)))
        turns = played(rules.draw(chance), guesses)
        secrets = fitting(rules, turns)
        assert tally(rules, turns) == [
            [sum(code[place] == digit for code in secrets) for digit in rules.digits]
            for place in range(rules.length)
        ]
        if found := deduce(rules, turns):
            checked += 1
            proof = [turns[n] for n in found.proof]
            assert all(holds(found.fact, code) for code in fitting(rules, proof))
            for n in range(len(proof)):
                fewer = proof[:n] + proof[n + 1 :]
                assert not all(holds(found.fact, code) for code in fitting(rules, fewer))
    assert checked >= 10


@pytest.mark.parametrize(
    ("rules", "secret", "guesses", "words"),
    [
        (Rules(), "1295", "", "Nothing can be deduced before the first reply."),
        (Rules(), "0687", "1234", "None of 1, 2, 3, 4 is in the secret."),
        (Rules(), "1295", "1234 5678", "Exactly 1 of the secret’s digits is among 0, 9."),
        (Rules(), "1295", "1234 1034", "Place 2 must be 2."),
        (Rules(4, 6, True), "1123", "1111", "The secret has 1 at least 2 times."),
    ],
)
def test_known_deductions(rules, secret, guesses, words):
    assert str(explain(rules, played(secret, guesses))).startswith(words)


def test_the_words_name_only_the_replies_that_are_needed():
    assert str(explain(Rules(), played("1295", "1234 6780 1034"))).endswith(
        "That follows from guess 1 (1234, 2A0B), guess 3 (1034, 1A0B)."
    )


def test_a_contradiction_names_the_reply():
    assert remarks.contradiction(played("1295", "1234 1278")) is None
    assert str(remarks.contradiction(played("1295", "1234 5678 1278"))) == (
        "1278 could not be the answer: guess 2, 5678, would have got 2A0B, but got 0A1B."
    )


def test_an_estimate_is_never_called_the_best():
    assert [str(remarks.grade(0, exact).name) for exact in (True, False)] == [
        "Best guess",
        "Good guess",
    ]
