import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from itertools import islice

import psutil
import pytest

from goodguess import first_use, workers
from goodguess.mines import Field
from goodguess.text import BadInput, Message
from goodguess.web.shared.engines import Engine, EngineBusy, Lost

pytestmark = pytest.mark.slow


@pytest.fixture
def engine():
    engine = Engine(os.getpid)
    engine.wait()
    return engine


def until_there_is(file):
    while not file.exists():
        time.sleep(0.01)


def is_hurried():
    return first_use._hurry.get() is not None


def test_jobs_are_hurried_during_the_warm_up_and_do_not_wait_for_it(tmp_path):
    engine = Engine(partial(until_there_is, tmp_path / "go"))
    assert not engine.is_compiling
    assert engine.run(is_hurried)
    assert engine.run_long(is_hurried)
    assert engine.is_compiling
    (tmp_path / "go").touch()
    engine.wait()
    assert not engine.is_compiling
    assert not engine.run(is_hurried)


def test_messages_and_bad_input_come_back(engine):
    assert engine.run(partial(Message, "Hint")) == Message("Hint")
    with pytest.raises(BadInput, match="width"):
        engine.run(partial(Field, 0, 1, 1))


@pytest.mark.parametrize(
    ("job", "seconds", "words"),
    [(partial(os._exit, 1), 30, "solver stopped"), (partial(time.sleep, 60), 0.05, "too long")],
)
def test_a_lost_worker_costs_one_job(engine, job, seconds, words):
    with pytest.raises(Lost, match=words):
        engine.run(job, seconds)
    engine.wait()
    assert engine.run(partial(abs, -1)) == 1


def test_jobs_behind_a_hung_one_do_not_all_wait_for_it(engine):
    worker = psutil.Process(engine.run(os.getpid))
    worker.suspend()
    with ThreadPoolExecutor(6) as threads:
        jobs = [threads.submit(engine.run, os.getpid, 60) for _ in range(6)]
        turned_away = list(islice(as_completed(jobs, 60), 4))
        worker.kill()
    assert all(isinstance(job.exception(), EngineBusy) for job in turned_away)
    assert sum(isinstance(job.exception(), Lost) for job in jobs) == 1


def test_a_failed_warm_up_is_reported():
    with pytest.raises(Lost):
        Engine(partial(os._exit, 1)).wait()


def test_a_quick_job_runs_in_the_middle_of_a_long_one(engine):
    answers = []

    def meanwhile(done, total):
        thread = threading.Thread(target=lambda: answers.append(engine.run(os.getpid)), daemon=True)
        thread.start()
        thread.join(20)
        assert answers

    engine.run_long(partial(workers.report, 1, 2), progress=meanwhile)
    assert answers != [engine.run_long(os.getpid)]
    assert len(answers) == 1
