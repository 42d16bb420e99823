import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from itertools import islice
from pathlib import Path

import psutil
import pytest

from goodguess import workers
from goodguess.mines import Field
from goodguess.text import BadInput, Message
from goodguess.web.shared.engines import Engine, Lost, Warming

pytestmark = pytest.mark.slow


@pytest.fixture
def engine():
    engine = Engine(os.getpid)
    engine.wait()
    return engine


def test_the_first_job_starts_the_warm_up_and_does_not_wait_for_it(tmp_path):
    engine = Engine(partial(Path.touch, tmp_path / "warm"))
    assert not (tmp_path / "warm").exists()
    with pytest.raises(Warming):
        engine.run(os.getpid)
    engine.wait()
    assert (tmp_path / "warm").exists()
    assert engine.run(os.getpid) != os.getpid()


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
    assert all(isinstance(job.exception(), Warming) for job in turned_away)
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
