"""`./start`, without its setting up."""

import os
import runpy
import subprocess
import sys

import pytest

from goodguess import invocation
from tools import environment
from tools.environment import ROOT


def test_it_runs_any_command_and_messages_name_it(monkeypatch):
    ran = []
    monkeypatch.setattr(environment, "prepare", lambda extra: None)
    monkeypatch.setattr(environment, "become", lambda *arguments: ran.extend(arguments))
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(sys, "argv", ["./start", "passphrase", "--remove"])
    monkeypatch.chdir(ROOT)
    assert invocation.command() == "goodguess"
    runpy.run_path("./start")
    assert ran == ["-m", "goodguess", "passphrase", "--remove"]
    assert invocation.command() == ("py ./start" if os.name == "nt" else "./start")


@pytest.mark.parametrize(
    ("complaints", "advice"),
    [
        ("ERROR: No matching distribution found for numba<0.63,>=0.61", "numba has no ready-made"),
        ("ERROR: Failed building wheel for pyyaml", "pyyaml has no ready-made"),
        ("ERROR: ResolutionImpossible: for help visit", "A library has no ready-made"),
        ("WARNING: Retrying (Retry(total=0))\nNo matching distribution found for lxml", "internet"),
        ("ERROR: No matching distribution found for hatchling>=1.27", "internet"),
        ("HINT: this system does not have Windows Long Path support enabled.", "too long"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("ERROR: Failed building editable for goodguess", "lines above"),
    ],
)
def test_only_a_failed_connection_is_blamed_on_the_connection(complaints, advice):
    assert advice in environment.advice_on(complaints)


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="it stands in for Windows with a POSIX signal")
def test_on_windows_ctrl_c_leaves_the_child_time_to_finish():
    child = (
        "import os, signal, time; os.kill(os.getppid(), signal.SIGINT); time.sleep(1);"
        "print('backed up'); raise SystemExit(7)"
    )
    start = (
        "import os, sys; from tools import environment; environment.PYTHON = sys.executable;"
        f"os.name = 'nt'; environment.become('-c', {child!r})"
    )
    done = subprocess.run([sys.executable, "-c", start], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (7, "backed up\n")
