"""The checkout's virtual environments. Runs on a bare Python, so it imports only the stdlib."""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
# Bundles are built apart, so that nothing else that a developer installs can slip into one.
BUNDLE_VENV = ROOT / "build" / "bundle-venv"
_PYTHON_IN_VENV = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = VENV / _PYTHON_IN_VENV


def prepare(extra: str = "", venv: Path = VENV) -> Path:
    """Install the project into `venv`, unless that is done and still current. Gives its Python."""
    python = venv / _PYTHON_IN_VENV
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Goodguess needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    stamp = venv / f"installed-{extra or 'app'}"
    wanted = _fingerprint()
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python
    print("Setting up Goodguess. This takes a minute, and only once.", file=sys.stderr, flush=True)
    # Scripts in an environment hold its absolute path, so one that has moved is made again.
    origin = venv / "origin"
    if not (python.exists() and origin.exists() and origin.read_bytes() == bytes(ROOT)):
        _run(
            [sys.executable, "-m", "venv", "--clear", str(venv)],
            "Python could not make a virtual environment. On Debian or Ubuntu, install "
            "python3-venv.",
        )
        origin.write_bytes(bytes(ROOT))
    install = [str(python), "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt"]
    offline = "The libraries could not be installed. Check the internet connection and try again."
    if extra == "dev":
        # uv is several times quicker. Users keep pip, which knows of a mirror that they have set.
        _run([*install, "--disable-pip-version-check", "uv"], offline)
        install.insert(2, "uv")
    else:
        install.append("--disable-pip-version-check")
    _run([*install, "--editable", f".[{extra}]" if extra else "."], offline)
    for done in (stamp, venv / "installed-app"):
        done.write_text(wanted)
    return python


def become(*arguments: str) -> NoReturn:
    """Hand this process over to the environment's Python."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Ctrl-C reaches the child too. If it raised here, `call` would kill the child in its backup.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def _fingerprint() -> str:
    digest = hashlib.sha256(bytes(ROOT))
    for name in ("pyproject.toml", "constraints.txt"):
        digest.update((ROOT / name).read_bytes())
    return digest.hexdigest()


def _run(command: list[str], advice: str) -> None:
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(advice)
