from functools import reduce

import pytest

from goodguess.bulls.game import Game, Outcome
from goodguess.bulls.rules import Rules
from goodguess.text import BadInput
from tests.bulls.classics import CLASSICS


def after(*guesses, secret="1295"):
    return reduce(Game.play, guesses, Game(Rules(), secret))


@pytest.mark.parametrize(("secret", "turns"), CLASSICS.items())
def test_the_classic_games(secret, turns):
    game = after(*(guess for guess, _ in turns), secret=secret)
    assert [(guess, str(reply)) for guess, reply in game.turns] == turns
    assert game.outcome is Outcome.WON


def test_the_tenth_guess_wins_or_loses():
    game = after(*["1234"] * 9)
    assert (game.outcome, game.ending(), game.chances_left) == (None, None, 1)
    assert game.play("1295").outcome is Outcome.WON
    assert str(game.play("5678").ending()) == "No chances left. The answer was 1295."


def test_a_repeat_costs_a_chance_and_is_noted():
    game = after("5678", "1234", "9012", "１２３４")
    assert game.chances_left == 6
    assert "1234, as guess 2" in str(game.note())
    assert game.play("3456").note() is None


@pytest.mark.parametrize("game", [after("1295"), after(*["1234"] * 10), after().give_up()])
def test_a_finished_game_takes_no_guess(game):
    with pytest.raises(BadInput, match="over"):
        game.play("5678")
