"""An engine's jobs, run in worker processes so that the server never loads or waits for Numba.

A game makes one `Engine`, from a function that calls each of its kernels once:

    ENGINE = Engine(warm_up)
    advice = ENGINE.run(partial(advise, position))     # Someone is waiting: a hint, a new board.
    reviews = ENGINE.run_long(partial(review, games))  # In a second process, so hints go on.

A job is a module-level function or a `partial` of one, and its module must import without Django's
models. What it returns or raises as `BadInput` comes back. It returns `Message`s, not strings,
since only the server knows the reader's language.

No process starts before the first job. That one starts the warm-up in the background and raises
`Warming`, as does every job until the warm-up ends. `@action` turns that into an answer which
`askEngine` in shared/engines.js waits out, by sending the request again. So run the job before
writing anything, and never inside `writing()`. Code that may block, such as a test or a background
thread, calls `ENGINE.wait()` first. If a worker dies or overruns, that one job raises `Lost`.
"""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from goodguess.text import BadInput
from goodguess.workers import Pool, Progress, WorkerLost, giving_way

T = TypeVar("T")

MEMORY = 3 * 2**30
COMPILING_SECONDS = 900
# Longer than anyone thinks about one move.
PATIENCE_SECONDS = 2 * 3600

# Set in a worker, once it has run the warm-up.
_warmed = False


class Warming(Exception):
    """The engine is being compiled or loaded, and has been for `seconds`. Or it is just busy."""

    def __init__(self, seconds: float) -> None:
        self.seconds = round(seconds, 1)


class Lost(BadInput):
    """The worker died or overran. The next job starts another."""


class _Lane:
    """A worker, for one job and one that waits. Any more ask again later, so that a worker which
    hangs cannot take up all of the server's threads."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self._room = threading.Semaphore(2)

    def run(self, job: Callable[[], T], seconds: float, progress: Progress | None = None) -> T:
        if not self._room.acquire(blocking=False):
            raise Warming(0)
        try:
            return self.pool.run(job, seconds, progress)
        finally:
            self._room.release()


class Engine:
    def __init__(self, warm_up: Callable[[], object]) -> None:
        self._warm_up = warm_up
        self._quick = _Lane(Pool(1, MEMORY, PATIENCE_SECONDS))
        self._long = _Lane(Pool(1, MEMORY))
        self._lock = threading.Lock()
        self._warming: Future[None] | None = None
        self._began = 0.0

    def run(self, job: Callable[[], T], seconds: float = 30) -> T:
        self._check_warm()
        try:
            answer = self._quick.run(partial(_if_warmed, job), seconds)
        except WorkerLost as lost:
            self._warming = None
            raise _worded(lost) from None
        if not answer:  # The warm worker has retired, and this is a new one.
            self._warming = None
            return self.run(job, seconds)
        return answer[0]

    def run_long(
        self, job: Callable[[], T], seconds: float = 120, progress: Progress | None = None
    ) -> T:
        """The same in a process of its own. Each `workers.report` gives it `seconds` anew."""
        self._check_warm()  # Then this process finds the kernels compiled, and only loads them.
        try:
            return self._long.run(partial(giving_way, job), seconds, progress)
        except WorkerLost as lost:
            raise _worded(lost) from None

    def wait(self) -> None:
        """Block until the engine is warm."""
        self._start().exception()
        self._check_warm()

    def _check_warm(self) -> None:
        warming = self._start()
        if not warming.done():
            raise Warming(time.monotonic() - self._began)
        if error := warming.exception():
            self._warming = None
            raise _worded(error) if isinstance(error, WorkerLost) else error

    def _start(self) -> Future[None]:
        with self._lock:
            warming = self._warming
            if warming is None:
                warming = self._warming = Future()
                self._began = time.monotonic()
                # An executor's thread would hold up Ctrl-C until the compiler had finished.
                threading.Thread(target=self._warm, args=[warming], daemon=True).start()
            return warming

    def _warm(self, warming: Future[None]) -> None:
        try:
            self._quick.pool.run(partial(_become_warm, self._warm_up), COMPILING_SECONDS)
        except Exception as error:
            warming.set_exception(error)
        else:
            warming.set_result(None)


def _become_warm(warm_up: Callable[[], object]) -> None:
    global _warmed
    warm_up()
    _warmed = True


def _if_warmed(job: Callable[[], T]) -> list[T]:
    return [job()] if _warmed else []


def _worded(lost: WorkerLost) -> Lost:
    if lost.args == ("deadline",):
        return Lost("The solver took too long and was stopped. Nothing was lost.")
    return Lost("The solver stopped, perhaps for lack of memory. Nothing was lost: try again.")
