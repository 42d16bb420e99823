from dataclasses import replace

import pytest

from goodguess.bulls import coach, takeaways
from goodguess.bulls.game import Game
from goodguess.bulls.rules import Reply, Rules
from goodguess.bulls.verdicts import Verdict

SPLIT = {Reply(4, 0): 1, Reply(2, 2): 1}
PLAIN = Verdict("1259", Reply(2, 2), 2, 1, "1295", 0.0, 0.0, True, SPLIT, SPLIT)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("guesses", "praise", "number", "lesson"),
    [
        ("0687", "What a first guess", 1, "from 5040 to 1"),
        ("1024", "narrowed 5040 secrets down to 1440", 1, "from 5040 to 1440"),
        ("1024 1024 0687", "Well done", 2, "had been tried before"),
        ("1024 1234 5678 5670 5608 5078 0678", "So close", 6, "only 0687 fitted"),
    ],
)
def test_a_review_opens_kindly_with_one_move(guesses, praise, number, lesson):
    verdicts = coach.review(Rules(), "0687", guesses.split())
    key = takeaways.key_move(verdicts)
    assert praise in str(takeaways.praise(verdicts))
    assert key.number == number
    assert lesson in str(key.words)


def test_an_estimate_is_never_called_perfect():
    won = replace(PLAIN, reply=Reply(4, 0))
    assert "Perfect" in str(takeaways.praise([PLAIN, won]))
    assert "Well played" in str(takeaways.praise([replace(PLAIN, exact=False), won]))


def test_a_lucky_win_is_not_called_a_mistake():
    lucky = replace(PLAIN, reply=Reply(4, 0), loss=0.5)
    assert not takeaways.key_move([replace(PLAIN, loss=0.0), lucky]).is_mistake


def test_a_verdict_is_stored_whole():
    assert Verdict.from_json(PLAIN.as_json()) == PLAIN


@pytest.mark.parametrize(
    ("loss", "luck", "words"),
    [
        (0.1, -0.1, "An even contest"),
        (0.0, 1.0, "about as well, and Bao had more luck"),
        (1.0, 0.0, "Luck was about even, and Ada chose"),
        (1.0, -1.0, "Ada chose the better guesses, and had more luck too"),
        (1.0, 1.0, "Ada chose the better guesses, and Bao had more luck"),
    ],
)
def test_skill_and_luck_are_compared_over_as_many_turns(loss, luck, words):
    ada, bao = [PLAIN, replace(PLAIN, loss=5.0)], [replace(PLAIN, loss=loss, luck=luck)]
    assert words in str(takeaways.compare(["Ada", "Bao"], [ada, bao]))


def test_the_easy_game_is_judged_by_its_colours():
    game = Game(Rules(), "4071", None).play("1234").play("4719")
    assert not takeaways.easy_key_move(game).is_mistake
    assert "found 3 of its digits" in str(takeaways.easy_praise(game.give_up()))
    key = takeaways.easy_key_move(game.play("4172"))
    assert (key.number, str(key.words)) == (3, "Guess 1 had shown that there is no 2.")
