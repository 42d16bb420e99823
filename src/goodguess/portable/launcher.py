"""Where the bundled program starts: the usual command, made fit for a double click on a stick."""

import multiprocessing
import os
import platform
import sys
from pathlib import Path

KERNELS = "kernels"


def main() -> None:
    """Workers run this too, and go no further than `freeze_support`."""
    os.environ.update(kernel_settings(Path(__file__).parents[2] / KERNELS))
    hide_our_libraries()
    supply_streams()
    multiprocessing.freeze_support()
    if sys.argv[1:]:
        _command()
    else:
        from goodguess.portable.failure import run_unwatched

        run_unwatched(_command)


def kernel_settings(cache: Path) -> dict[str, str]:
    """Numba compiles for the oldest processor that NumPy runs on, so that the kernels which come
    with the bundle suit every computer that it is carried to."""
    intel = platform.machine().lower() in ("x86_64", "amd64")
    return {
        "NUMBA_CACHE_DIR": str(cache),
        "NUMBA_CPU_NAME": "x86-64-v2" if intel else "generic",
        "NUMBA_CPU_FEATURES": "+popcnt" if intel else "+neon",
    }


def hide_our_libraries() -> None:
    """A browser that inherited the bundle's libraries in place of the system's could crash."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = usual
        # So a worker must find them for itself, as a program started afresh does.
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def supply_streams() -> None:
    """With no console, Python's standard streams are None."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("r+", encoding="utf-8"))  # noqa: SIM115


def _command() -> None:
    from goodguess.cli import main as cli  # Late, so that a broken import is shown too.

    cli.main()
