import random
from itertools import product

import pytest

from goodguess.bulls.challenges import ALPHABET, Challenge, read, write
from goodguess.bulls.rules import LENGTHS, SYMBOLS, Rules
from goodguess.text import BadInput

CODE = "1CE16-DZJ0X"


def test_a_code_means_the_same_in_every_release():
    assert read(CODE) == Challenge(Rules(), "0687", pegs=False, easy=True)


def test_every_set_of_rules_travels():
    chance, flags = random.Random(1), [(False, True)] * 3
    for length, symbols, repeats, pegs, easy in product(LENGTHS, SYMBOLS, *flags):
        if repeats or length <= symbols:
            rules = Rules(length, symbols, repeats)
            for secret in [rules.draw(chance), *[rules.digits[-1] * length] * repeats]:
                challenge = Challenge(rules, secret, pegs, easy)
                assert read(write(challenge, chance)) == challenge


def test_a_secret_has_many_codes_and_shows_in_none():
    chance = random.Random(1)
    codes = {write(Challenge(Rules(), "1295"), chance) for _ in range(1000)}
    assert len(codes) == 64
    assert not any("1295" in code.replace("-", "") for code in codes)
    assert all(len({code[place] for code in codes}) > 8 for place in range(5))


def test_case_spacing_and_lookalikes_do_not_matter():
    wide = "".join(chr(ord(mark) + 0xFEE0) for mark in CODE)
    lookalikes = CODE.replace("0", "O").replace("1", "l")
    assert lookalikes != CODE
    for typed in (CODE.lower(), f" “{CODE.replace('-', ' ')}”\n", wide, lookalikes):
        assert read(typed) == read(CODE)


def test_every_wrong_character_and_every_swap_of_neighbours_is_caught():
    code = CODE.replace("-", "")
    slips = {code[:n] + mark + code[n + 1 :] for n in range(10) for mark in ALPHABET}
    slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(9)}
    for slip in slips - {code}:
        with pytest.raises(BadInput, match="has a mistake"):
            read(slip)


@pytest.mark.parametrize(
    ("typed", "words"), [("", "has 0"), (CODE[:-1], "has 9"), (f"{CODE[:-1]}u", "“U”")]
)
def test_an_error_names_the_fault(typed, words):
    with pytest.raises(BadInput, match=words):
        read(typed)
