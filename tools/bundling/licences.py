"""Credits what a bundle carries, by tracing each of its files to where it came from."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from tools.environment import ROOT

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_COMMON_TEXT = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")
_MICROSOFTS = re.compile(r"vcruntime|msvcp|vcomp|concrt|ucrtbase|api-ms-win-", re.IGNORECASE)

PREFACE = """\
Goodguess is under the MIT licence. This folder also carries the software below, unchanged but for
the removal of debugging symbols. The licence texts of each are in the folder of its name.

frozendict is under the GNU Lesser General Public License, version 3. It is carried as plain source
in _internal/frozendict, and you may change it, or replace it with another version. Native libraries
are separate files in _internal, and can be replaced in the same way.

PyInstaller's licence has an exception for the programs that it builds, so its GPL does not extend
to Goodguess.

"""


class Credit(NamedTuple):
    name: str
    about: str
    texts: dict[str, Path]


def write(folder: Path, sources: Iterable[Path]) -> None:
    lines = []
    for credit in sorted(trace(sources), key=lambda credit: credit.name.lower()):
        if not credit.texts:
            sys.exit(f"No licence text was found for {credit.name}, which the bundle carries.")
        for name, text in credit.texts.items():
            (folder / credit.name / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, folder / credit.name / name)
        lines.append(f"{credit.name} {credit.about}\n")
    (folder / "CREDITS.txt").write_text(PREFACE + "".join(lines), "utf-8")


def trace(sources: Iterable[Path]) -> Iterator[Credit]:
    left = {source.resolve() for source in sources}
    for package in distributions():
        site = Path(package.locate_file("")).resolve()
        files = {site / file for file in package.files or ()}
        if left & files:
            left -= files
            yield _of_package(package)
    yield Credit("Goodguess", "(MIT)", {"LICENSE": ROOT / "LICENSE"})
    yield _of_python()
    # Python's own installers bring their libraries with them, and its licence text covers those.
    home = Path(sys.base_prefix).resolve()
    system = {
        path
        for path in left
        if not path.is_relative_to(ROOT)
        and not path.is_relative_to(Path(sysconfig.get_path("stdlib")).resolve())
        and (home == Path("/usr") or not path.is_relative_to(home))
    }
    yield from {credit.name: credit for credit in map(_of_library, system)}.values()


def _of_package(package: Distribution) -> Credit:
    texts = {
        re.sub(r"^[^/]*\.dist-info/(licenses/)?", "", file.as_posix()): Path(file.locate())
        for file in package.files or ()
        if _LICENCE_FILE.search(file.as_posix()) and file.suffix not in (".py", ".pyc")
    }
    facts = package.metadata
    stated = [facts.get("License-Expression"), facts.get("License")]
    stated += [x.split(" :: ")[-1] for x in facts.get_all("Classifier", []) if "License ::" in x]
    licence = next((x for x in stated if x and len(x) < 80 and x != "UNKNOWN"), "see its text")
    return Credit(package.name, f"{package.version} ({licence})", texts)


def _of_python() -> Credit:
    places = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)]
    texts = {path.name: path for place in places for path in place.glob("LICENSE*.txt")}
    return Credit("Python", f"{platform.python_version()} (PSF-2.0)", texts)


def _of_library(path: Path) -> Credit:
    """A library of the system, credited as its package manager has it."""
    if _MICROSOFTS.match(path.name):  # Python for Windows carries it too, and states its terms.
        return Credit("Microsoft C runtime", "(Distributable Code)", _of_python().texts)
    if name := re.split("[:,]", _ask("dpkg-query", "--search", f"*/{path.name}"))[0]:
        version = _ask("dpkg-query", "--show", "--showformat=${Version}\n", name).split()[0]
        texts = [Path("/usr/share/doc", name, "copyright")]
        if texts[0].exists():
            texts += map(Path, _COMMON_TEXT.findall(texts[0].read_text("utf-8", "replace")))
    elif owner := _ask("rpm", "--query", "--queryformat=%{NAME} %{VERSION}", "--file", str(path)):
        name, version = owner.split()[:2]
        texts = list(map(Path, _ask("rpm", "--query", "--licensefiles", name).splitlines()))
    else:
        # Homebrew keeps the text above `lib`.
        name, version = path.name, ""
        texts = [text for text in path.parents[1].iterdir() if _LICENCE_FILE.search(text.name)]
    about = f"{version} (a library of the system that built this)".strip()
    return Credit(name, about, {text.name: text for text in texts if text.is_file()})


def _ask(*command: str) -> str:
    if not shutil.which(command[0]):
        return ""
    answer = subprocess.run(command, capture_output=True, text=True)
    return "" if answer.returncode else answer.stdout
