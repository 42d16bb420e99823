import json
import time
from contextlib import contextmanager

import pytest

from goodguess import first_use

pytestmark = pytest.mark.slow


@pytest.fixture
def cold(monkeypatch):
    """No kernel is in the cache."""
    from goodguess import kernels

    @contextmanager
    def nothing_cached():
        raise kernels.NotCompiled
        yield

    monkeypatch.setattr(kernels, "cached_only", nothing_cached)
    monkeypatch.setattr(first_use, "_spent", 0.0)
    monkeypatch.setattr(first_use, "EXACT_SECONDS", 0.01)


def endless(tick):
    while True:
        time.sleep(0.001)
        tick()


def answer(plain, estimate=None):
    return first_use.soonest(lambda: "compiled", plain, estimate)


def test_what_is_cached_is_used():
    assert answer(lambda tick: "plain") == "compiled"


def test_plain_python_serves_until_it_has_cost_too_much(cold, monkeypatch):
    assert answer(lambda tick: "plain") == "plain"
    with first_use.compiling():
        assert answer(lambda tick: "plain") == "compiled"
    monkeypatch.setattr(first_use, "PLAIN_SECONDS", 0.02)
    assert answer(endless) == answer(lambda tick: "plain") == "compiled"


def test_only_a_hurry_settles_for_an_estimate(cold):
    assert answer(endless, lambda: "estimate") == "compiled"
    with first_use.hurried(lambda: False):
        assert answer(endless, lambda: "estimate") == "compiled"
    with first_use.hurried():
        assert answer(lambda tick: "plain", lambda: "estimate") == "plain"
        assert not first_use.has_estimated()
        assert answer(endless, lambda: "estimate") == "estimate"
        assert first_use.has_estimated()
    assert not first_use.has_estimated()


def test_a_command_estimates_once_and_is_exact_when_asked_again(
    cold, in_process, monkeypatch, tmp_path
):
    from goodguess.bulls import small_search  # First, so that the kernels keep their real cache.

    monkeypatch.setattr("goodguess.kernels.cache_root", lambda: tmp_path)
    monkeypatch.setattr(small_search, "SmallSearch", lambda *given: endless(given[2]))
    first, again = (in_process("bulls", "solve", "--symbols", 6, "--json") for _ in "12")
    assert not json.loads(first.stdout)["exact"]
    assert "estimate" in first.stderr
    assert json.loads(again.stdout)["exact"]
    patient = in_process("bulls", "solve", "--symbols", 5, "--seconds", 60, "--json")
    assert json.loads(patient.stdout)["exact"]


def test_with_an_empty_cache_a_command_compiles_nothing(goodguess, tmp_path):
    odds = goodguess(
        *("mines", "odds", "-", "--mines", 3, "--json"),
        input="1..\n...\n...",
        NUMBA_CACHE_DIR=str(tmp_path / "cache"),
    )
    assert json.loads(odds.stdout)["odds"][0] == pytest.approx([0, 1 / 3, 0.4])
    assert not (tmp_path / "cache").exists()
