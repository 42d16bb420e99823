import random
from itertools import product

import pytest

from goodguess.bulls.colours import SIGNS, Colour, colour, known, overlooked
from goodguess.bulls.rules import score

CODES = ["".join(digits) for digits in product("012", repeat=4)]


@pytest.mark.parametrize(
    ("secret", "guess", "signs"),
    [
        ("4071", "4719", "●◇◇·"),
        ("1123", "1111", "●●··"),
        ("1123", "2211", "◇·◇◇"),
        ("2341", "1101", "···●"),  # The bull takes the only 1, though others come before it.
    ],
)
def test_known_answers(secret, guess, signs):
    assert "".join(SIGNS[each] for each in colour(secret, guess)) == signs


def test_colours_add_up_to_the_reply():
    for secret, guess in product(CODES, repeat=2):
        colours = colour(secret, guess)
        assert (colours.count(Colour.BULL), colours.count(Colour.COW)) == score(secret, guess)


def test_a_key_keeps_its_best_colour():
    assert known("2341", ["1101", "3155"]) == {"0": "miss", "1": "bull", "3": "cow", "5": "miss"}


def test_a_guess_overlooks_a_colour_exactly_when_it_could_not_be_the_secret():
    chance = random.Random(1)
    for _ in range(60):
        secret, before = chance.choices(CODES, k=2)
        for guess in CODES:
            fits = colour(guess, before) == colour(secret, before)
            assert (overlooked(secret, [before], guess) is None) == fits
