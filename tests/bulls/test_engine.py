from collections import defaultdict
from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest

from goodguess.bulls import book, coach
from goodguess.bulls.codes import codes_of
from goodguess.bulls.game import Turn
from goodguess.bulls.position import Contradiction, Position
from goodguess.bulls.rules import Reply, Rules, score
from tools.opening_book import positions, turns_of

pytestmark = pytest.mark.slow
CLASSIC = Rules()
AFTER_0123 = {
    "0A0B": 1446,
    "0A1B": 6495,
    "0A2B": 5548,
    "0A3B": 1004,
    "0A4B": 23,
    "1A0B": 1913,
    "1A1B": 2992,
}
AFTER_0123 |= {"1A2B": 804, "1A3B": 22, "2A0B": 659, "2A1B": 240, "2A2B": 15, "3A0B": 73}


def all_codes(rules):
    codes = map("".join, product(rules.digits, repeat=rules.length))
    return [code for code in codes if rules.repeats or len(set(code)) == rules.length]


def exhaustive(rules):
    """The search's plain twin: every guess is tried on every set, with no bound or symmetry."""
    codes, reply = all_codes(rules), cache(score)

    def after(secrets, guess):
        parts = defaultdict(list)
        for secret in secrets:
            parts[reply(secret, guess)].append(secret)
        return frozenset(tuple(part) for part in parts.values() if part != [guess])

    def cost(secrets, parts):
        return len(secrets) + sum(map(least, parts))

    @cache
    def least(secrets):
        if len(secrets) == 1:
            return 1
        splits = {after(secrets, guess) for guess in codes} - {frozenset([secrets])}
        return min(cost(secrets, parts) for parts in splits)

    return least, lambda secrets, guess: cost(secrets, after(secrets, guess))


def guesses_taken(tree, secret):
    reply = str(score(secret, tree["guess"]))
    return 1 if tree["guess"] == secret else 1 + guesses_taken(tree["replies"][reply], secret)


@pytest.fixture
def no_book(monkeypatch):
    monkeypatch.setattr(book, "entries", dict)


@pytest.mark.parametrize("rules", [Rules(3, 3, True), Rules(4, 6), Rules(6, 3, True), Rules(5, 7)])
def test_replies_in_bulk_are_those_of_the_rules(rules):
    codes, rng = codes_of(rules), Random(1)
    assert [codes.text(n) for n in range(len(codes))] == all_codes(rules)
    for guess in rng.sample(range(len(codes)), 4):
        for reply, part in codes.split(guess, codes.fitting([])).items():
            assert {score(codes.text(n), codes.text(guess)) for n in part} == {reply}


@pytest.mark.parametrize(
    ("rules", "most"),
    [
        (Rules(3, 5), 24),
        (Rules(3, 4, True), 20),
        (Rules(4, 5), 14),
        (Rules(4, 3, True), 16),
        (Rules(6, 2, True), 12),
        (Rules(5, 5), 12),
        (Rules(3, 7), 12),
        (Rules(4, 6), 11),
    ],
)
def test_the_search_agrees_with_trying_everything(rules, most):
    rng, codes, (least, with_guess) = Random(2), all_codes(rules), exhaustive(rules)
    for _ in range(6):
        secret, turns, left = rng.choice(codes), [], tuple(codes)
        while len(left) > 1:
            if len(left) <= most:
                position, other = Position(rules, turns), rng.choice(codes)
                best = position.best()
                assert best.expected * len(left) == pytest.approx(least(left))
                assert with_guess(left, best.guess) == least(left)
                assert (best.guess in left) == any(with_guess(left, g) == least(left) for g in left)
                assert position.after(other).expected * len(left) == pytest.approx(
                    with_guess(left, other)
                )
            guess = rng.choice(codes)
            turns.append(Turn(guess, score(secret, guess)))
            left = tuple(code for code in left if score(code, guess) == turns[-1].reply)


@pytest.mark.parametrize(
    ("rules", "total"),
    [
        (CLASSIC, 26274),
        (Rules(4, 9), 14914),
        (Rules(3, 10), 3575),
        (Rules(4, 6, True), 5625),
        (Rules(3, 9, True), 3596),
    ],
)
def test_a_strategy_has_the_known_total_and_its_tree_takes_that_many_guesses(rules, total):
    from goodguess.bulls.strategy import strategy

    found = strategy(rules)
    taken = [guesses_taken(found.tree, secret) for secret in all_codes(rules)]
    assert (found.total, found.exact) == (total, True)
    assert (sum(taken), max(taken), len(taken)) == (total, found.worst, found.secrets)


def test_a_strategy_that_is_cut_short_is_still_a_true_tree():
    from goodguess.bulls.strategy import strategy

    found = strategy(Rules(4, 6, True), lambda done, total: True)
    assert not found.exact
    assert (
        5625
        < found.total
        == sum(guesses_taken(found.tree, s) for s in all_codes(Rules(4, 6, True)))
        < 5801
    )


def test_the_book_has_every_position_and_the_known_totals():
    assert set(book.entries()) == set(positions(codes_of(CLASSIC)))
    assert book.entries()[""] == ("0123", 26274)
    assert {reply: book.entries()[f"0123={reply}"][1] for reply in AFTER_0123} == AFTER_0123


def test_a_sample_of_the_book_is_what_the_search_finds(monkeypatch):
    rng = Random(3)
    games = [[CLASSIC.draw(rng) for _ in range(3)] for _ in range(10)]
    sample = [
        Position(CLASSIC, [Turn(g, score(secret, g)) for g in guesses])
        for secret, *guesses in games
    ]
    plans = [position.best() for position in sample]
    monkeypatch.setattr(book, "entries", dict)
    for position, plan in zip(sample, plans, strict=True):
        assert (
            plan.expected
            == position.best().expected
            == pytest.approx(position.after(plan.guess).expected)
        )


@pytest.mark.parametrize(
    ("game", "losses"),
    [
        ("1234 5678 1278 1250 1259 1295", [0, 0.128, 0.292, 0, 0.5, 0]),
        ("1024 1234 5678 5670 5608 5078 0678 0687", [0, 0.273, 0.2, 0.296, 0.375, 1, 1, 0]),
    ],
)
def test_the_classics_two_games_review_to_their_losses(game, losses):
    guesses = game.split()
    verdicts = coach.review(CLASSIC, guesses[-1], guesses)
    assert [verdict.loss for verdict in verdicts] == pytest.approx(losses, abs=0.0006)
    assert all(verdict.exact for verdict in verdicts)
    # Skill and luck account for the whole difference from the mean.
    assert 26274 / 5040 + sum(v.loss - v.luck for v in verdicts) == pytest.approx(len(guesses))


def test_a_guess_that_cannot_win_says_what_it_buys():
    advice = coach.advise(CLASSIC, turns_of("0123=3A0B 0124=3A0B"))
    assert not advice.could_win
    assert "cannot be the answer" in str(advice.reason)
    assert "fewer than 012" in str(advice.reason)


def test_out_of_time_the_answer_is_marked_as_an_estimate(no_book):
    advice = coach.advise(CLASSIC, turns_of("0123=0A1B"), lambda done, total: True)
    assert not advice.exact
    assert advice.expected == pytest.approx(6495 / 1440, abs=0.2)


def test_a_million_secrets_get_an_estimate_and_later_an_exact_answer():
    rules, turns = Rules(6, 10, True), []
    while (advice := coach.advise(rules, turns, lambda *_: len(turns) < 5)).guess != "271828":
        assert not advice.exact or turns
        turns.append(Turn(advice.guess, score("271828", advice.guess)))
    assert advice.exact
    assert len(turns) < 9


@pytest.mark.parametrize(
    ("turns", "suspects"),
    [
        (turns_of("1234=0A0B 5678=0A0B 1290=0A2B"), (0, 1)),
        ([Turn("1234", Reply(3, 1))], (0,)),
        (turns_of("1234=3A1B 5678=3A1B"), ()),
    ],
)
def test_contradicting_replies_name_those_that_may_be_wrong(turns, suspects):
    with pytest.raises(Contradiction, match="1234=") as raised:
        Position(CLASSIC, turns)
    assert raised.value.suspects == suspects


@pytest.mark.parametrize(
    ("rules", "most"),
    [(CLASSIC, 50), (Rules(4, 6, True), 60), (Rules(5, 7), 16), (Rules(3, 5), 60)],
)
def test_numpy_alone_finds_what_the_kernels_find(rules, most):
    from goodguess.bulls import estimates
    from goodguess.bulls.engine.tables import greedy
    from goodguess.bulls.search import Search
    from goodguess.bulls.small_search import SmallSearch

    rng, codes = Random(8), codes_of(rules)
    for _ in range(12):
        secret, turns = rules.draw(rng), []
        while len(secrets := codes.fitting(turns)) > most:
            turns.append(Turn(guess := rules.draw(rng), score(secret, guess)))
        history = [codes.index(turn.guess) for turn in turns]
        small, other = SmallSearch(codes, secrets, lambda: None), rng.randrange(len(codes))
        best = small.best(secrets, history)
        with Search.of(codes, secrets, lambda done, total: False) as search:
            theirs = search.best(secrets, history)
            assert best.total == theirs.total == search.total(secrets, history, best.guess)
            assert (best.guess in secrets) == (theirs.guess in secrets)
            assert (
                small.best_inside(secrets, history).total
                == search.best_inside(secrets, history).total
            )
            assert small.total(secrets, history, other) == search.total(secrets, history, other)

    tried, judges = np.arange(len(codes))[::7], np.arange(len(codes))[::13]
    words, sizes = codes.words, np.zeros(32, np.int64)
    assert estimates._greedy(codes, tried, judges, 2.5) == greedy(
        words[tried], words[judges], rules.length, 2.5, sizes
    )
