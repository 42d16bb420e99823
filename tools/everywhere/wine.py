"""The real Windows Python under Wine, with what Wine 8 lacks worked round."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.everywhere import supplies

PREFIX = supplies.FOLDER / "wine"
CHECKOUT = PREFIX / "drive_c" / "好猜 code"
WINE, SERVER = "/usr/lib/wine/wine64", "/usr/lib/wine/wineserver"
SETTINGS = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "LANG": "C.UTF-8",
    # Wine's WMI crashes when Python asks it for the version, its C library lacks functions that
    # NumPy calls, and its desktop would hold the pipes of whichever program first needed it.
    "WINEDLLOVERRIDES": "wbemprox,explorer.exe,winedbg.exe,mscoree,mshtml=;ucrtbase=n,b",
}
# Libraries that are written in Rust get their random bytes here. The other function is the same.
RANDOM = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def python() -> Path:
    return supplies.from_conda_forge("python=3.12", "win-64") / "python.exe"


@contextmanager
def running() -> Iterator[None]:
    """Wine's services are started first, or they would hold the first program's pipes for ever."""
    supplies.from_debian("wine", "wine64", "binutils-mingw-w64-x86-64")
    environment = os.environ | SETTINGS
    PREFIX.mkdir(parents=True, exist_ok=True)
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    subprocess.run([SERVER, "--persistent"], env=environment, **quiet)
    try:
        subprocess.run([WINE, "winecfg", "-v", "win10"], env=environment, check=True, **quiet)
        _fill_gaps(python().parent, PREFIX / "drive_c/windows/system32")
        supplies.copy_checkout(CHECKOUT)
        yield
    finally:
        subprocess.run([SERVER, "--kill"], env=environment)


def run(*command: object) -> int:
    """In the copy of the checkout. Python cannot start under Wine with a file for its output."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    # PyInstaller looks on the path for the libraries of conda-forge's Python.
    environment = os.environ | SETTINGS | {"WINEPATH": f"Z:{python().parent}/Library/bin"}
    for name in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):
        environment.pop(name, None)
    with subprocess.Popen([WINE, *map(str, command)], cwd=CHECKOUT, env=environment, **pipes) as it:
        while output := it.stdout.read1():
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return it.returncode


def _fill_gaps(home: Path, system: Path) -> None:
    # Linux's micromamba puts pip in `lib`, which Wine would confuse with `Lib`.
    shutil.rmtree(home / "lib", ignore_errors=True)
    if not (library := system / "bcryptprimitives.dll").exists():
        shutil.copy(home / "ucrtbase.dll", system)
        (exports := PREFIX / "random.def").write_text(RANDOM)
        subprocess.run(["x86_64-w64-mingw32-as", "-o", PREFIX / "empty.o"], input=b"", check=True)
        link = ["x86_64-w64-mingw32-ld", "--shared", "-e0", "-o", library, PREFIX / "empty.o"]
        subprocess.run([*link, exports], check=True)
    # Wine has no CopyFile2, so shutil is told to copy as it does in Python 3.11.
    copying = home / "Lib" / "shutil.py"
    source = copying.read_bytes()
    if (asks := b'hasattr(_winapi, "CopyFile2")') in source:
        copying.unlink()  # It is a link into micromamba's cache.
        copying.write_bytes(source.replace(asks, b"False"))
