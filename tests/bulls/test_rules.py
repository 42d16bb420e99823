import random
from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goodguess.bulls.rules import BadCode, Rules, score
from goodguess.text import BadInput
from tests.bulls.classics import DUPLICATE, WRONG_NUMBER

codes = st.text("0123", min_size=5, max_size=5)


def score_by_crossing_out(secret, guess):
    misses = [(a, b) for a, b in zip(secret, guess, strict=True) if a != b]
    unclaimed = [hidden for hidden, _ in misses]
    for _, tried in misses:
        if tried in unclaimed:
            unclaimed.remove(tried)
    return len(secret) - len(misses), len(misses) - len(unclaimed)


@given(codes, codes)
def test_scoring_agrees_with_crossing_out_on_paper(secret, guess):
    assert score(secret, guess) == score_by_crossing_out(secret, guess)


@pytest.mark.parametrize(
    "case", ["1123 1111 2A0B", "1234 2222 1A0B", "1122 2211 0A4B", "0012 1100 0A3B"]
)
def test_a_repeated_digit_counts_once_for_each_in_the_secret(case):
    secret, guess, reply = case.split()
    assert str(score(secret, guess)) == reply


def test_a_first_guess_splits_the_classic_secrets_into_the_known_parts():
    parts = Counter(str(score("".join(code), "0123")) for code in permutations("0123456789", 4))
    assert sorted(parts.values()) == [1, 6, 8, 9, 24, 72, 180, 216, 264, 360, 480, 720, 1260, 1440]


@pytest.mark.parametrize(
    "text", ["0687", " 0687\r\n", "０６８７", "\u3000０6８7\u00a0", "٠٦٨٧", "\ufeff0687"]
)
def test_digits_of_any_script_and_surrounding_spaces_are_accepted(text):
    assert Rules().parse(text) == "0687"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", WRONG_NUMBER),
        ("123", WRONG_NUMBER),
        ("12345", WRONG_NUMBER),
        ("1123", DUPLICATE),
        ("1１23", DUPLICATE),
        ("-123", f"{WRONG_NUMBER} Leave out the sign “-”."),
        ("+1234", f"{WRONG_NUMBER} Leave out the sign “+”."),
        ("12 34", f"{WRONG_NUMBER} Leave out the spaces between digits."),
        ("12a4", f"{WRONG_NUMBER} “a” is not a digit."),
        ("1_23", f"{WRONG_NUMBER} “_” is not a digit."),
        ("1²34", f"{WRONG_NUMBER} “²” is not a plain digit."),
        ("⑫34", f"{WRONG_NUMBER} “⑫” is not a plain digit."),
        ("12\u200b34", f"{WRONG_NUMBER} “\\u200b” is not a digit."),
        ("\x1b[2J", f"{WRONG_NUMBER} “\\x1b” is not a digit."),
    ],
)
def test_each_refusal_has_its_reason(text, reason):
    with pytest.raises(BadCode) as refusal:
        Rules().parse(text)
    assert str(refusal.value) == reason


def test_a_guess_follows_the_rules_in_play():
    rules = Rules(5, 6, repeats=True)
    assert rules.parse("00555") == "00555"
    with pytest.raises(BadCode, match="no 6 in this game"):
        rules.parse("01236")
    with pytest.raises(BadCode, match="5 digits should be entered"):
        rules.parse("0123")


@pytest.mark.parametrize(
    ("length", "symbols", "cause"),
    [(2, 10, "length"), (7, 10, "length"), (4, 1, "from 2"), (4, 11, "to 10"), (4, 3, "No secret")],
)
def test_impossible_rules_name_the_cause(length, symbols, cause):
    with pytest.raises(BadInput, match=cause):
        Rules(length, symbols)


@pytest.mark.parametrize(("rules", "count"), [(Rules(3, 4), 24), (Rules(3, 3, repeats=True), 27)])
def test_every_code_and_nothing_else_can_be_the_secret(rules, count):
    chance = random.Random(1)
    drawn = {rules.draw(chance) for _ in range(500)}
    assert len(drawn) == count
    assert {rules.parse(secret) for secret in drawn} == drawn
