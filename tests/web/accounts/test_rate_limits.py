from contextlib import ExitStack, suppress
from datetime import timedelta

import pytest

from goodguess.web.accounts.models import TokenBucket
from goodguess.web.accounts.rate_limits import Limit, TooOften, attempt

TWO = Limit(burst=2, seconds=30)


@pytest.fixture(autouse=True)
def still(db, time_machine):
    time_machine.move_to("2026-09-14", tick=False)


def wrong(**limits):
    with suppress(KeyError), attempt(limits):
        raise KeyError


def test_only_wrong_tries_count_and_time_gives_them_back(time_machine):
    for _ in range(3):
        with attempt({"ada": TWO}):
            pass
    wrong(ada=TWO)
    wrong(ada=TWO)
    time_machine.shift(timedelta(seconds=15))
    with pytest.raises(TooOften) as refused:
        wrong(ada=TWO)
    assert refused.value.seconds == 15
    time_machine.shift(timedelta(seconds=15))
    wrong(ada=TWO)


def test_tries_that_are_still_being_checked_count():
    with ExitStack() as unfinished:
        for _ in range(2):
            unfinished.enter_context(attempt({"ada": TWO}))
        with pytest.raises(TooOften):
            wrong(ada=TWO)


def test_a_try_that_one_limit_refuses_costs_the_others_nothing():
    wrong(bo=TWO)
    wrong(bo=TWO)
    with pytest.raises(TooOften):
        wrong(ada=TWO, bo=TWO)
    wrong(ada=TWO)
    wrong(ada=TWO)


def test_old_rows_are_forgotten(time_machine):
    wrong(ada=TWO)
    time_machine.shift(timedelta(days=2))
    wrong(bo=TWO)
    assert [bucket.key for bucket in TokenBucket.objects.all()] == ["bo"]
