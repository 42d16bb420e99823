"""Runs the docs' examples, and says which print something else: `python -m tools.examples`.

A `python` block is a doctest. A `console` block may hold `goodguess`, with or without a `printf`
piped into it, `cat` and `echo $?`. They run in a copy of docs/examples, on a new data folder.

`--release FOLDER` runs the examples that a release stored there. Their JSON may have gained keys.
"""

import argparse
import doctest
import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import connections

from tools.environment import ROOT
from tools.user import run

FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page: Path, kind: str) -> str:
    return "\n".join(re.findall(rf"^```{kind}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S))


def python_faults(page: Path) -> list[str]:
    reports: list[str] = []
    test = doctest.DocTestParser().get_doctest(blocks(page, "python"), {}, page.name, None, 0)
    doctest.DocTestRunner(verbose=False, optionflags=FLAGS).run(test, out=reports.append)
    return reports


def console_faults(page: Path, more_keys: bool = False) -> Iterator[str]:
    status = 0
    for example in re.split(r"^\$ ", blocks(page, "console"), flags=re.M)[1:]:
        line, _, wanted = example.partition("\n")
        if more_keys and wanted.startswith("{"):
            wanted = re.sub(r'([{,]\s*)(?=")|(?=})', r"\1...", wanted)
        status, printed = _shell(shlex.split(line), status)
        if not doctest.OutputChecker().check_output(wanted.strip(), printed.strip(), FLAGS):
            yield f"{page.name}: $ {line}\nExpected:\n{wanted}\nGot:\n{printed}"


def _shell(words: list[str], status: int, typed: str = "") -> tuple[int, str]:
    match words:
        case ["goodguess", *arguments]:
            done = run(*arguments, stdin=typed)
            return done.returncode, done.stderr + done.stdout
        case ["printf", text, "|", *command]:
            return _shell(command, status, text.replace("\\n", "\n"))
        case ["cat", file]:
            return 0, Path(file).read_text("utf-8")
        case ["echo", "$?"]:
            return 0, str(status)
    raise ValueError(f"This example cannot be run: {shlex.join(words)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", type=Path)
    parser.add_argument("--release", type=Path)
    options = parser.parse_args()
    files = (options.release or ROOT / "docs" / "examples").resolve()
    usual = files.glob("*.md") if options.release else ROOT.glob("docs/**/*.md")
    pages = [page.resolve() for page in options.pages] or sorted(usual)
    faults: list[str] = []
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch, chdir(scratch):
        shutil.copytree(files, scratch, dirs_exist_ok=True)
        os.environ |= {"GOODGUESS_HOME": str(Path(scratch, "data")), "LANGUAGE": "en"}
        for page in pages:
            faults += [*python_faults(page), *console_faults(page, bool(options.release))]
        connections.close_all()  # Windows deletes no file that is open.
    sys.exit("\n".join(faults) or 0)
