"""Runs the parts that are named, or all of them. Other arguments go to pytest."""

import os
import subprocess
import sys

from tools import chromium
from tools.environment import ROOT
from tools.everywhere import supplies, wine

NEWEST_PYTHON = "3.15"
SET_UP = "from tools import environment; environment.prepare('dev')"
PYTEST = ("-m", "pytest", "-q")


def workflow(_: list[str]) -> int:
    return subprocess.call([supplies.from_conda_forge("actionlint") / "bin/actionlint"], cwd=ROOT)


def browsers(chosen: list[str]) -> int:
    supplies.from_debian("firefox-esr", "webkit2gtk-driver", "xvfb", "xdotool", "fonts-noto-cjk")
    supplies.from_debian("python3-gi", "gir1.2-webkit2-4.1")  # For printing.
    os.environ["PATH"] += f"{os.pathsep}{supplies.from_conda_forge('geckodriver') / 'bin'}"
    journeys = "tests/everywhere/journeys.py"
    return subprocess.call([sys.executable, *PYTEST, journeys, *chosen], cwd=ROOT)


def python(chosen: list[str]) -> int:
    newest = supplies.from_conda_forge(f"python={NEWEST_PYTHON}") / "bin/python"
    copy = supplies.copy_checkout(supplies.FOLDER / "checkout")
    chromium.install_by_apt()
    tests = [copy / ".venv/bin/python", *PYTEST]
    school = [*tests, "--ds=tests.school.settings", "tests/school"]
    steps = [[newest, "-c", SET_UP], [*tests, *chosen], *([] if chosen else [school])]
    return any(subprocess.call(step, cwd=copy) for step in steps)


def windows(chosen: list[str]) -> int:
    tests = [*PYTEST, "--ignore=tests/browser", *chosen]
    tests += ["--ignore=tests/test_scripts.py"]  # Node crashes under Wine 8.
    with wine.running():
        return (
            wine.run(wine.python(), "start", "--version")
            or wine.run(wine.python(), "-c", SET_UP)
            or wine.run(".venv/Scripts/python.exe", *tests)
        )


def portable(chosen: list[str]) -> int:
    chromium.install_by_apt()
    trial = [sys.executable, *PYTEST, "tests/everywhere/windows_stick.py", *chosen]
    with wine.running():
        return wine.run(wine.python(), "bundle") or subprocess.call(trial, cwd=ROOT)


PARTS = {part.__name__: part for part in (workflow, browsers, python, windows, portable)}

if __name__ == "__main__":
    names = [word for word in sys.argv[1:] if word in PARTS]
    failed = []
    for name in names or PARTS:
        print(f"\n== {name}", flush=True)
        if PARTS[name]([word for word in sys.argv[1:] if word not in names]):
            failed.append(name)
    sys.exit(f"\nFailed: {', '.join(failed)}" if failed else 0)
