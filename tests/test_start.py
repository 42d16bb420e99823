"""`./start`, without its setting up."""

import os
import runpy
import subprocess
import sys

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
    assert invocation.command() == "./start"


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
