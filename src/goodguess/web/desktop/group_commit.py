"""The thread for marks and clicks. Those that have queued up share one commit.

SQLite has one writer, who waits for the disk at each commit. Sharing that wait makes the server
quicker the further it is behind. No job's result is given out before the commit.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

from django.db import DatabaseError, close_old_connections, connection, transaction

MOST_TOGETHER = 16

Job = Callable[[], object]


class GroupCommits(ThreadPoolExecutor):
    """If a shared transaction fails, its jobs are run again, each alone."""

    def __init__(self) -> None:
        super().__init__(max_workers=1)
        self._waiting: deque[tuple[Job, Future[Any]]] = deque()

    def submit(self, job: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        self._waiting.append((partial(job, *args, **kwargs), future := Future[Any]()))
        super().submit(self._run_waiting)
        return future

    def _run_waiting(self) -> None:
        taken = [self._waiting.popleft() for _ in range(min(len(self._waiting), MOST_TOGETHER))]
        taken = [(job, future) for job, future in taken if future.set_running_or_notify_cancel()]
        if len(taken) > 1 and (results := _together([job for job, _ in taken])):
            for (_, future), result in zip(taken, results, strict=True):
                future.set_result(result)
            return
        for job, future in taken:
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)


def _together(jobs: list[Job]) -> list[object]:
    """Their results, once all is committed. Empty if anything went wrong."""
    with suppress(Exception):  # It will happen again to the job that it concerns.
        close_old_connections()
        results = []
        with transaction.atomic():
            for job in jobs:
                results.append(job())
                # On some errors, such as a full disk, SQLite takes back the whole transaction.
                if transaction.get_rollback() or not connection.connection.in_transaction:
                    raise DatabaseError
        return results
    return []
