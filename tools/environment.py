"""The checkout's virtual environments. Runs on a bare Python, so it imports only the stdlib."""

from __future__ import annotations

import hashlib
import os
import platform
import re
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
# Bundles are built apart, so that nothing else that a developer installs can slip into one.
BUNDLE_VENV = ROOT / "build" / "bundle-venv"
_PYTHON_IN_VENV = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = VENV / _PYTHON_IN_VENV
# With no wheel, pip would try to compile these, and fail after minutes for want of tools.
HARD_TO_BUILD = ("numba", "llvmlite", "numpy", "cryptography", "lxml", "pillow", "pypdfium2")
HARD_TO_BUILD += ("httptools", "uvloop")
# What pip and uv say. Hatchling runs anywhere and comes first, so only a closed network lacks it.
_OFFLINE = r"Retrying \(|Failed to fetch|found for (hatchling|uv)\b|ConnectionError|[Tt]imed out"
_NO_WHEEL = (
    r"(?:No matching distribution found for|Failed building wheel for) ([\w.-]+)"
    r"|ResolutionImpossible|no usable wheels|no wheels"
)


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
    install = [str(python), "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt"]
    install += [f"--only-binary={name}" for name in HARD_TO_BUILD]
    if extra in ("dev", "everywhere"):
        # uv is several times quicker. Users keep pip, which knows of a mirror that they have set.
        _install([*install, "--disable-pip-version-check", "uv"])
        install.insert(2, "uv")
    else:
        install.append("--disable-pip-version-check")
    _install([*install, "--editable", f".[{extra}]" if extra else "."])
    origin.write_bytes(bytes(ROOT))  # Only now, so that another Python can follow a failure.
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


def advice_on(complaints: str) -> str:
    """Why an installer failed, from what it printed."""
    if re.search(r"Long Path|WinError 206", complaints):
        return "This folder's path is too long for Windows. Move it nearer the top of the drive."
    if re.search(r"Errno 28|No space left", complaints):
        return "The disk is full. Make room on it, and try again."
    if re.search(_OFFLINE, complaints):
        return "The libraries could not be installed. Check the internet connection and try again."
    if lack := re.search(_NO_WHEEL, complaints):
        return (
            f"{lack[1] or 'A library'} has no ready-made package (wheel) for Python "
            f"{platform.python_version()} on {sysconfig.get_platform()}. Install 64-bit Python "
            "3.13, and run this again with that."
        )
    return "The libraries could not be installed. The lines above say why."


def _install(command: list[str]) -> None:
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "errors": "replace"}
    with subprocess.Popen(command, cwd=ROOT, **output) as installer:
        complaints = ""
        for line in installer.stdout:
            print(line, end="", file=sys.stderr, flush=True)
            complaints += line
    if installer.returncode:
        sys.exit(advice_on(complaints))


def _run(command: list[str], advice: str) -> None:
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(advice)
