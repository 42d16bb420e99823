import re

import pytest

pytestmark = pytest.mark.slow


def test_a_deduction_costs_no_chance_and_loads_no_numba(goodguess):
    lines = "1234\nHint\n5678\n"
    result = goodguess("bulls", "play", "--secret=0687", input=lines, PYTHONPROFILEIMPORTTIME="1")
    assert "None of 1, 2, 3, 4 is in the secret." in result.stdout
    assert "5678  1A2B  8 chances left" in result.stdout
    assert "numpy" in result.stderr
    assert "numba" not in result.stderr


def test_a_game_without_help_loads_no_numpy(goodguess):
    result = goodguess("bulls", "play", "--secret=0687", input="0687", PYTHONPROFILEIMPORTTIME="1")
    assert "typer" in result.stderr
    assert "numpy" not in result.stderr


def test_the_second_hint_is_the_best_guess_and_the_review_follows_the_game(in_process):
    lines = "1234\n5678\n1278\n?\n？\n1250\n1259\n1295\n"
    output = in_process("bulls", "play", "--secret=1295", "--review", input=lines).stdout
    assert "splits the 8 secrets that fit" in output
    assert re.search(r"1278 +2A0B +72 → 8 +0\.292", output)
