"""Processes for heavy or risky work. They start on demand, and are killed at a deadline.

A native library that crashes or hangs then costs one job, and the server's threads never wait for
the interpreter while something is being solved.
"""

import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from goodguess.text import BadInput

T = TypeVar("T")
Progress = Callable[[int, int], None]

IDLE_SECONDS = 60
BACKGROUND_NICENESS = 10
HURRY_SECONDS = 5
_hurry_ends = 0.0  # In the server.
_to_parent: Connection | None = None  # In a worker, as is the next.
_server_hurries = False


class WorkerLost(Exception):
    """The worker died, ran out of memory, or was killed at the deadline."""


class Pool:
    """Runs jobs in at most `size` processes, each held to `memory` bytes where the system can.

    A process ends when it has had no job for `patience` seconds, by default a minute.
    """

    def __init__(self, size: int, memory: int, patience: float | None = None) -> None:
        self._memory = memory
        self._patience = patience
        self._places = threading.Semaphore(size)
        self._idle: list[_Worker] = []
        self._lock = threading.Lock()

    def run(self, job: Callable[[], T], seconds: float, progress: Progress | None = None) -> T:
        """Call `job`, a picklable function or partial. Each `report` gives it `seconds` anew."""
        with self._places:
            with self._lock:
                worker = self._idle.pop() if self._idle else None
            if worker is None or not worker.wake():
                worker = _Worker(self._memory)
            try:
                failed, result = worker.run(job, seconds, progress)
            except BaseException:
                worker.kill()
                raise
            worker.rest(self._patience or IDLE_SECONDS)
            with self._lock:
                self._idle.append(worker)
        if failed:
            raise result
        answer: T = result
        return answer


def time_limit(seconds: float) -> Callable[[int, int], bool]:
    """A watcher for a search, which ends it in time. Its clock starts when it is first asked, so
    that compiling does not count."""
    deadline = None

    def watch(done: int, total: int) -> bool:
        nonlocal deadline
        deadline = deadline or time.monotonic() + seconds
        return time.monotonic() >= deadline

    return watch


def hurry() -> None:
    """Called by the server for each mark or click, so that long jobs give way to the next ones."""
    global _hurry_ends
    _hurry_ends = time.monotonic() + HURRY_SECONDS


def giving_way(job: Callable[[], T]) -> T:
    """Run a long job in a worker that from now on, with no core to spare, lets marks go first."""
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(max(0, BACKGROUND_NICENESS - os.nice(0)))
    if not _server_hurries:
        return job()
    with ThreadPoolExecutor(1, initializer=_use_only_idle_cores) as thread:
        return thread.submit(job).result()


def _use_only_idle_cores() -> None:
    """Linux lets even the nicest thread finish its turn, and a mark would wait for several.

    An idle thread is interrupted at once. It cannot be raised again, and other programs could
    starve it, so it lasts for one job, and is used only while marks are coming.
    """
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def report(done: int, total: int) -> None:
    """Called by a job, to say how far it is."""
    if _to_parent:
        _to_parent.send(("progress", (done, total)))


class _Worker:
    def __init__(self, memory: int) -> None:
        # Forking would copy the server's threads and open database mid-stride.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs, memory), daemon=True)
        self._process.start()
        theirs.close()

    def run(self, job: object, seconds: float, progress: Progress | None) -> tuple[bool, Any]:
        try:
            self._pipe.send((job, time.monotonic() < _hurry_ends))
            while self._pipe.poll(seconds):
                kind, value = self._pipe.recv()
                if kind != "progress":
                    return kind == "failed", value
                if progress:
                    progress(*value)
        except (EOFError, ConnectionError):
            raise WorkerLost("died") from None
        raise WorkerLost("deadline")

    def rest(self, seconds: float) -> None:
        """Give the memory back unless another job comes soon."""
        self._retirement = threading.Timer(seconds, self.kill)
        self._retirement.daemon = True
        self._retirement.start()

    def wake(self) -> bool:
        self._retirement.cancel()
        self._retirement.join()
        return self._process.is_alive()

    def kill(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def end_with_the_parent() -> None:
    """A parent that is killed cannot stop a job, which would keep a core and the USB stick busy."""
    parent = multiprocessing.parent_process()
    assert parent
    if sys.platform == "linux":
        import fcntl

        # When the parent's end closes, SIGIO ends even native code that holds the interpreter.
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)

    def watch() -> None:
        wait([parent.sentinel])
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _work(pipe: Connection, memory: int) -> None:
    global _to_parent, _server_hurries
    _to_parent = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    end_with_the_parent()
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    with suppress(EOFError, ConnectionError, MemoryError):
        while True:
            job, _server_hurries = pipe.recv()
            try:
                pipe.send(("done", job()))
            except (BadInput, OSError) as error:
                pipe.send(("failed", error))
            except MemoryError:
                raise
            except Exception:
                pipe.send(("failed", RuntimeError(traceback.format_exc())))
