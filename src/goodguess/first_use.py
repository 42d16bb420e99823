"""Answering before the engines are compiled, which takes up to a minute after installing.

A kernel that is in the cache is always used. Otherwise plain Python does the work, and only what
proves too slow for that waits for the compiler, or within `hurried` makes do with an estimate.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
# Plain code calls this often. It raises once the time is up.
Tick = Callable[[], None]

# A process that has spent so long in plain Python is better off compiling.
PLAIN_SECONDS = 15.0
# Where an estimate would do, the exact answer gets this long, and each later one a moment.
EXACT_SECONDS, _MOMENT = 1.0, 0.02

_spent = 0.0


class _OutOfTime(Exception):
    pass


@dataclass
class Hurry:
    """`may_estimate` is asked once, when an exact answer first takes too long."""

    may_estimate: Callable[[], bool]
    seconds_left: float
    estimated: bool = False


_hurry = ContextVar[Hurry | None]("hurry", default=None)
_compiling = ContextVar("compiling", default=False)


@contextmanager
def hurried(may_estimate: Callable[[], bool] = lambda: True) -> Iterator[Hurry]:
    """Somebody is waiting, and would rather have an estimate than wait for the compiler."""
    hurry = Hurry(may_estimate, EXACT_SECONDS)
    with _set(_hurry, hurry):
        yield hurry


@contextmanager
def compiling() -> Iterator[None]:
    """Compile each kernel that is reached, as a warm-up or a long job should."""
    with _set(_compiling, True):
        yield


def has_estimated() -> bool:
    """Whether this hurry has cost an exact answer that the compiled engine might give."""
    hurry = _hurry.get()
    return bool(hurry and hurry.estimated)


def soonest(
    compiled: Callable[[], T], plain: Callable[[Tick], T], estimate: Callable[[], T] | None = None
) -> T:
    """The answer by either of two ways. Each must be able to start afresh when cut short."""
    global _spent
    from goodguess.kernels import NotCompiled, cached_only

    if _compiling.get():
        return compiled()
    with suppress(NotCompiled), cached_only():
        return compiled()
    hurry, seconds = _hurry.get() if estimate else None, PLAIN_SECONDS - _spent
    if estimate:
        seconds = max(hurry.seconds_left, _MOMENT) if hurry else min(seconds, EXACT_SECONDS)
    started = time.monotonic()

    def tick() -> None:
        if time.monotonic() - started >= seconds:
            raise _OutOfTime

    try:
        tick()
        return plain(tick)
    except _OutOfTime:
        pass
    finally:
        taken = time.monotonic() - started
        _spent += taken
        if hurry:
            hurry.seconds_left -= taken
    if estimate and hurry and (hurry.estimated or hurry.may_estimate()):
        hurry.estimated = True
        return estimate()
    return compiled()


@contextmanager
def _set(variable: ContextVar[T], value: T) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)
