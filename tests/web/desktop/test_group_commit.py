"""Jobs that have queued up share a commit, and none is reported as stored unless it is."""

import threading
from contextlib import suppress

import pytest
from django.core.signals import request_finished
from django.db import DatabaseError, connection, transaction

from goodguess.web.desktop.group_commit import GroupCommits
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import Preference

pytestmark = pytest.mark.django_db(transaction=True)


def store(key):
    with writing():
        Preference._base_manager.create(key=key, value=1, owner_id=1)
    request_finished.send(None)
    return connection.in_atomic_block


def stored():
    return sorted(Preference.objects.values_list("key", flat=True))


def queued(*jobs):
    """Their futures, when they have all waited behind another and then ended."""
    busy, free = threading.Event(), threading.Event()
    with GroupCommits() as thread:
        thread.submit(lambda: (busy.set(), free.wait()))
        busy.wait()
        futures = [thread.submit(*job) for job in jobs]
        free.set()
    return futures


def test_a_job_alone_has_its_own_transaction():
    assert [each.result() for each in queued((store, "a"))] == [False]


def test_results_wait_for_the_shared_commit():
    order = []
    busy, free = threading.Event(), threading.Event()
    with GroupCommits() as thread:
        thread.submit(lambda: (busy.set(), free.wait()))
        busy.wait()
        first = thread.submit(store, "a")
        first.add_done_callback(lambda _: order.append("answered"))
        thread.submit(transaction.on_commit, lambda: order.append("committed"))
        free.set()
    assert (first.result(), order, stored()) == (True, ["committed", "answered"], ["a"])


def test_a_refused_job_takes_back_only_its_own_writes():
    def refused():
        with suppress(ValueError), writing():
            store("refused")
            raise ValueError

    first, _, last = queued((store, "a"), (refused,), (store, "b"))
    assert (first.result(), last.result(), stored()) == (True, True, ["a", "b"])


def test_a_job_that_raises_fails_alone():
    first, failed, last = queued((store, "a"), (int, "x"), (store, "b"))
    assert isinstance(failed.exception(), ValueError)
    assert (first.result(), last.result(), stored()) == (False, False, ["a", "b"])


def test_jobs_are_run_again_if_sqlite_takes_the_transaction_back():
    def as_on_a_full_disk():
        with suppress(DatabaseError), writing(), connection.cursor() as cursor:
            cursor.execute("INSERT OR ROLLBACK INTO shared_preference (id) VALUES (NULL)")

    first, _, last = queued((store, "a"), (as_on_a_full_disk,), (store, "b"))
    assert (first.result(), last.result(), stored()) == (False, False, ["a", "b"])
