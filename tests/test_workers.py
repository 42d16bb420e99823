import os
import subprocess
import sys
import time
from functools import partial

import pytest

from goodguess import workers
from goodguess.encoding import decode
from goodguess.text import BadInput

pytestmark = pytest.mark.slow


@pytest.fixture
def pool():
    return workers.Pool(size=1, memory=300 * 2**20)


def test_jobs_share_a_process_that_is_not_ours(pool):
    assert pool.run(os.getpid, 60) == pool.run(os.getpid, 60) != os.getpid()


def test_progress_and_bad_input_come_back(pool):
    seen = []
    pool.run(partial(workers.report, 1, 4), 60, lambda *step: seen.append(step))
    assert seen == [(1, 4)]
    with pytest.raises(BadInput, match="no encoding called klingon"):
        pool.run(partial(decode, b"Ada", "klingon"), 60)


@pytest.mark.parametrize(
    ("job", "seconds"),
    [
        (partial(time.sleep, 600), 0.5),
        (partial(os._exit, 1), 60),
        pytest.param(
            partial(bytearray, 2**30),
            60,
            marks=pytest.mark.skipif(
                sys.platform != "linux", reason="only Linux holds to the limit"
            ),
        ),
    ],
    ids=["hangs", "dies", "takes too much memory"],
)
def test_a_lost_worker_costs_one_job(pool, job, seconds):
    with pytest.raises(workers.WorkerLost):
        pool.run(job, seconds)
    assert pool.run(partial(abs, -2), 60) == 2


@pytest.mark.parametrize(
    "job",
    [
        "import time; time.sleep(90)",
        pytest.param(
            "import ctypes; ctypes.PyDLL(None).sleep(90)",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="only Linux can end it"),
        ),
    ],
    ids=["python", "native code that holds the interpreter"],
)
def test_a_busy_worker_ends_with_its_killed_parent(job):
    announced = f"import ctypes, os; os.write(1, b'busy\\n'); {job}"
    script = (
        "from functools import partial; from goodguess import workers; "
        f"workers.Pool(1, 2**30).run(partial(exec, {announced!r}), 600)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline() == b"busy\n"
        parent.kill()
        # The output ends when the last process that shares it does.
        assert parent.communicate(timeout=60)[0] == b""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness")
def test_a_long_job_gives_way_once_however_many_follow():
    pool, job = workers.Pool(1, 2**30), partial(workers.giving_way, partial(os.nice, 0))
    assert [pool.run(job, 60) for _ in range(2)] == [max(10, os.nice(0))] * 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has idle threads")
def test_a_long_job_takes_only_idle_cores_while_marks_come_and_no_longer(pool, monkeypatch):
    job = partial(workers.giving_way, partial(os.sched_getscheduler, 0))
    monkeypatch.setattr(workers, "_hurry_ends", 0.0)
    workers.hurry()
    assert pool.run(job, 60) == os.SCHED_IDLE
    monkeypatch.setattr(workers, "HURRY_SECONDS", 0)
    workers.hurry()
    assert pool.run(job, 60) == os.SCHED_OTHER
