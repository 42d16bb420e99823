import json
import os
import signal
import subprocess
import time

import psutil
import pytest

from tools.server import GOODGUESS

pytestmark = pytest.mark.slow


def test_solve_gives_the_best_guess_and_its_worth(in_process):
    found = json.loads(
        in_process("bulls", "solve", "1234=2A0B", "5678=0a1b", "1278=2A0B", "--json").stdout
    )
    assert (found["remaining"], found["expected"], found["exact"]) == (8, 2.25, True)
    assert found["guess"] in found["reason"]


def test_review_gives_loss_and_luck(in_process):
    first, second, _ = json.loads(
        in_process("bulls", "review", "--secret", 1295, 1234, 5678, 1295, "--json").stdout
    )["moves"]
    assert (first["reply"], first["before"], first["after"], first["loss"]) == (
        "2A0B",
        5040,
        180,
        0,
    )
    assert (first["luck"], second["loss"]) == pytest.approx((0.552, 0.128), abs=0.001)


def test_strategy_is_exact_unless_its_time_runs_out(in_process):
    command = ["bulls", "strategy", "--symbols", 6, "--repeats", "--json"]
    whole, hurried = (
        json.loads(in_process(*command, *more).stdout) for more in ([], ["--seconds", 0])
    )
    assert (whole["secrets"], whole["total"], whole["exact"]) == (1296, 5625, True)
    assert (hurried["total"] > 5625, hurried["exact"]) == (True, False)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve 1234", "as in 1234=2A0B"),
        ("solve 1123=0A0B", "1123 cannot be used"),
        ("solve 1234=0A0B 1235=2A0B", "1234=0A0B, 1235=2A0B"),
        ("review --secret 1234 1234 5678", "ended with guess 1"),
        ("strategy --length 5 --symbols 4", "No secret fits"),
    ],
)
def test_bad_input_is_named(in_process, arguments, cause):
    done = in_process("bulls", *arguments.split(), "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_ends_a_long_search_cleanly(in_process):
    in_process("bulls", "strategy", "--symbols", 5)  # So that it is searching, and not compiling.
    process = psutil.Popen(
        [*GOODGUESS, "bulls", "strategy", "--symbols", "9", "--repeats"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
    while process.poll() is None and process.cpu_times().user < 3:
        time.sleep(0.05)
    process.send_signal(signal.SIGINT)
    output, errors = process.communicate(timeout=30)
    assert (process.returncode, output, errors.strip()) == (130, b"", b"")
