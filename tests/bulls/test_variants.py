import random
from collections import defaultdict
from datetime import date
from functools import cache
from itertools import product

import pytest

from goodguess.bulls import daily
from goodguess.bulls.game import Game, Turn, chances_for
from goodguess.bulls.rules import Rules, score
from goodguess.bulls.sly import dodge

SMALL = Rules(3, 4, repeats=True)
CODES = tuple(map("".join, product("0123", repeat=3)))
reply_to = cache(score)


@pytest.mark.parametrize(
    ("day", "secret"), [("2026-12-25", "2079"), ("2027-01-01", "9238"), ("2028-02-29", "9715")]
)
def test_the_daily_number_never_changes(day, secret):
    assert daily.secret_of(date.fromisoformat(day)) == secret


def test_a_daily_result_shows_replies_and_no_guess():
    game = Game(Rules(), "4071", chances=2).play("4719")
    assert daily.picture(game.play("2356")) == ["●◇◇·", "····"]
    assert (daily.tally(game.play("2356")), daily.tally(game.play("4071"))) == ("X/2", "2/2")


def test_harder_rules_get_more_chances():
    rules = Rules(3), Rules(), Rules(4, 6, repeats=True), Rules(5), Rules(6, 10, repeats=True)
    assert [chances_for(each) for each in rules] == [9, 10, 10, 11, 14]


def groups(secrets, guess):
    """The secrets by their reply, without the win."""
    found = defaultdict(tuple)
    for secret in secrets:
        if secret != guess:
            found[reply_to(secret, guess)] += (secret,)
    return found


@cache
def least_total(secrets):
    if len(secrets) <= 2:
        return 2 * len(secrets) - 1
    splits = (groups(secrets, guess).values() for guess in CODES)
    return len(secrets) + min(
        sum(map(least_total, parts)) for parts in splits if secrets not in parts
    )


@pytest.mark.slow
def test_the_sly_frog_leaves_the_most_work_by_a_plain_search():
    chance, not_the_largest = random.Random(1), 0
    for first in "001", "012":
        for reply, secrets in groups(CODES, first).items():
            for guess in CODES:
                if not (parts := groups(secrets, guess)):
                    continue
                secret = dodge(SMALL, [Turn(first, reply)], guess, chance)
                left = parts[score(secret, guess)]
                assert secret in left
                work = {part: (least_total(part) / len(part), len(part)) for part in parts.values()}
                assert work[left] == max(work.values())
                not_the_largest += len(left) < max(map(len, parts.values()))
    assert not_the_largest


def test_the_sly_frog_gives_the_win_only_when_cornered():
    two_left = [Turn("012", score("120", "012"))]
    assert dodge(Rules(3), two_left, "120", random.Random(1)) == "201"
    one_left = [*two_left, Turn("120", score("201", "120"))]
    assert dodge(Rules(3), one_left, "201", random.Random(1)) == "201"


def test_out_of_reach_the_sly_frog_keeps_the_largest_group():
    # Of 30,240 secrets, 0A2B leaves 7,800 and no other reply more than 6,400.
    assert str(score(dodge(Rules(5), [], "01234", random.Random(1)), "01234")) == "0A2B"
