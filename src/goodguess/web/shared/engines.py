"""An engine's jobs, run in worker processes so that the server never loads or waits for Numba.

A game makes one `Engine`, from a function that calls each of its kernels once:

    ENGINE = Engine(warm_up)
    advice = ENGINE.run(partial(advise, position))     # Someone is waiting: a hint, a new board.
    reviews = ENGINE.run_long(partial(review, games))  # In a second process, so hints go on.

A job is a module-level function or a `partial` of one, and its module must import without Django's
models. What it returns or raises as `BadInput` comes back. It returns `Message`s, not strings,
since only the server knows the reader's language.

No process starts before the first job. That one also starts the warm-up, in a process of its own
at low priority, and until it ends jobs are `first_use.hurried`.

A job that finds two others ahead of it raises `EngineBusy`. `@action` turns that into an answer
which `askEngine` in shared/engines.js waits out, by sending the request again. So run the job
before writing anything, and never inside `writing()`. If a worker dies or overruns, that one job
raises `Lost`.
"""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from goodguess import first_use
from goodguess.text import BadInput
from goodguess.workers import Pool, Progress, WorkerLost, giving_way

T = TypeVar("T")

MEMORY = 3 * 2**30
WARM_UP_SECONDS = 900
# What a job gets on top during the warm-up, in case it is so large that it has to compile.
COMPILING_SECONDS = 180
# Longer than anyone thinks about one move.
PATIENCE_SECONDS = 2 * 3600


class EngineBusy(Exception):
    """The worker is starting or busy, and another job already waits for it."""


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
            raise EngineBusy
        try:
            return self.pool.run(job, seconds, progress)
        except WorkerLost as lost:
            raise _worded(lost) from None
        finally:
            self._room.release()


class Engine:
    def __init__(self, warm_up: Callable[[], object]) -> None:
        self._warm_up = partial(_compile, warm_up)
        self._quick = _Lane(Pool(1, MEMORY, PATIENCE_SECONDS))
        self._long = _Lane(Pool(1, MEMORY))
        self._lock = threading.Lock()
        self._warming: Future[None] | None = None

    @property
    def is_compiling(self) -> bool:
        warming = self._warming
        return bool(warming and not warming.done())

    def run(self, job: Callable[[], T], seconds: float = 30) -> T:
        return self._quick.run(*self._prepared(job, seconds))

    def run_long(
        self, job: Callable[[], T], seconds: float = 120, progress: Progress | None = None
    ) -> T:
        """The same in a process of its own. Each `workers.report` gives it `seconds` anew."""
        job, seconds = self._prepared(job, seconds)
        return self._long.run(partial(giving_way, job), seconds, progress)

    def wait(self) -> None:
        """Block until the engine is compiled, and raise if it cannot be."""
        if error := self._start().exception():
            self._warming = None
            raise _worded(error) if isinstance(error, WorkerLost) else error

    def _prepared(self, job: Callable[[], T], seconds: float) -> tuple[Callable[[], T], float]:
        if self._start().done():
            return job, seconds
        return partial(_hurry, job), seconds + COMPILING_SECONDS

    def _start(self) -> Future[None]:
        with self._lock:
            warming = self._warming
            if warming is None:
                warming = self._warming = Future()
                # An executor's thread would hold up Ctrl-C until the compiler had finished.
                threading.Thread(target=self._warm, args=[warming], daemon=True).start()
            return warming

    def _warm(self, warming: Future[None]) -> None:
        try:
            once = Pool(1, MEMORY, patience=0.01)
            once.run(partial(giving_way, self._warm_up), WARM_UP_SECONDS)
            # This only loads the kernels, unless the cache could not be written.
            self._quick.pool.run(self._warm_up, WARM_UP_SECONDS)
        except Exception as error:
            warming.set_exception(error)
        else:
            warming.set_result(None)


def _compile(warm_up: Callable[[], object]) -> None:
    with first_use.compiling():
        warm_up()


def _hurry(job: Callable[[], T]) -> T:
    with first_use.hurried():
        return job()


def _worded(lost: WorkerLost) -> Lost:
    if lost.args == ("deadline",):
        return Lost("The solver took too long and was stopped. Nothing was lost.")
    return Lost("The solver stopped, perhaps for lack of memory. Nothing was lost: try again.")
