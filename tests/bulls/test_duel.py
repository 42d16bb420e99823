import random
from statistics import fmean

import pytest

from goodguess.bulls import opponents
from goodguess.bulls.codes import codes_of
from goodguess.bulls.duel import Round, Stage, Strength, wins
from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Rules, score
from goodguess.text import BadInput


def played(guesses, first=0):
    """Side 0 keeps 1295, and so has to find 0687."""
    each = Round(Rules(), first).hide("1295").hide("0687")
    for guess in guesses.split():
        each = each.play(guess)
    return each


@pytest.mark.parametrize(
    ("guesses", "first", "stage", "winner", "last_turn"),
    [
        ("1234 1234", 0, Stage.GUESSING, None, False),
        ("1295 0687", 0, Stage.GUESSING, None, False),  # Each guessed their own.
        ("0687", 0, Stage.GUESSING, None, True),
        ("0687 1234", 0, Stage.OVER, 0, False),
        ("0687 1295", 0, Stage.OVER, None, False),
        ("1234 1295", 0, Stage.OVER, 1, False),
        ("1295", 1, Stage.GUESSING, None, True),
        ("1234 0687", 1, Stage.OVER, 0, False),
    ],
)
def test_the_second_player_gets_the_last_turn(guesses, first, stage, winner, last_turn):
    each = played(guesses, first)
    assert (each.stage, each.winner, each.is_last_turn) == (stage, winner, last_turn)


def test_a_draw_scores_nothing_and_giving_up_loses():
    rounds = [played("0687 1295"), played("0687 1234"), played("").resign(1), played("0687")]
    assert wins(rounds) == [2, 0]


def test_moves_out_of_their_stage_are_refused():
    for move in (
        lambda: Round(Rules()).hide("1295").play("1234"),
        lambda: played("").hide("1234"),
        lambda: played("0687 1295").play("1234"),
        lambda: played("0687 1295").resign(0),
    ):
        with pytest.raises(BadInput):
            move()


def test_a_refused_secret_is_not_quoted():
    with pytest.raises(BadInput) as refusal:
        Round(Rules(4, 6)).hide("1237")
    assert str(refusal.value) == "A secret is 4 different digits from 0 to 5. Type it again."


def guesses_needed(rules, secret, strength, chance):
    turns = []
    while not turns or turns[-1].guess != secret:
        guess = opponents.choose(rules, turns, strength, chance)
        assert guess not in dict(turns)
        turns.append(Turn(guess, score(secret, guess)))
    return len(turns)


def test_the_gentle_frog_is_clearly_weaker_than_the_clever_one():
    chance = random.Random(1)
    gentle, clever = (
        fmean(guesses_needed(Rules(), Rules().draw(chance), strength, chance) for _ in range(40))
        for strength in (Strength.GENTLE, Strength.CLEVER)
    )
    assert 5.5 < clever < 7.5 < gentle < 11.5


@pytest.mark.slow
def test_the_perfect_frog_takes_the_least_total_whatever_its_shuffle():
    class SameShuffle(random.Random):
        def sample(self, population, k):
            return random.Random(7).sample(population, k)

    rules = Rules(3, 6)
    secrets = map(codes_of(rules).text, range(120))
    assert sum(guesses_needed(rules, s, Strength.PERFECT, SameShuffle()) for s in secrets) == 436


def test_the_perfect_frog_varies_its_opening_and_spends_a_last_turn_on_a_possible_secret():
    chance = random.Random(2)
    assert len({opponents.choose(Rules(), [], Strength.PERFECT, chance) for _ in range(5)}) == 5
    turns = [Turn(guess, score("1295", guess)) for guess in ("1234", "5678")]
    for _ in range(10):
        guess = opponents.choose(Rules(), turns, Strength.PERFECT, chance, last_turn=True)
        assert all(score(guess, earlier) == reply for earlier, reply in turns)
