import pytest

from goodguess.bulls.rules import Rules
from goodguess.bulls.spreads import optimal_spread
from tools import optimal_spreads


@pytest.mark.parametrize(
    ("rules", "secrets", "total"),
    [(Rules(), 5040, 26274), (Rules(4, 6, True), 1296, 5625), (Rules(3), 720, 3575)],
)
def test_spreads_add_up_to_the_known_optima(rules, secrets, total):
    spread = optimal_spread(rules)
    assert sum(spread) == secrets
    assert sum(guesses * count for guesses, count in enumerate(spread, 1)) == total


@pytest.mark.slow
def test_the_command_finds_a_shipped_spread_again():
    assert optimal_spreads.spread(Rules(3, 6)) == optimal_spread(Rules(3, 6))
