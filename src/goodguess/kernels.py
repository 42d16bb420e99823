"""Compiling with Numba, once for each version of the source. Only the engines import this."""

import hashlib
import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs

F = TypeVar("F", bound=Callable[..., Any])

# Kernels allocate nothing, so they can do without reference counts, which threads would fight over.
_OPTIONS: dict[str, Any] = {"cache": True, "nogil": True, "error_model": "numpy", "_nrt": False}

# Numba compiles a kernel anew for each literal and each width of integer that it is called with.
# An argument that goes through one of these spares it that.
as_int = cast(Callable[[Any], int], np.int64)
as_bool = cast(Callable[[Any], bool], np.bool_)


def kernel(function: F) -> F:
    """Compile on first use, to code that is cached and lets go of the interpreter."""
    # Numba reads this setting only here, so other users of Numba in the process keep their own.
    settings: Any = numba.config
    usual = settings.CACHE_DIR
    settings.CACHE_DIR = _cache_folder(Path(inspect.getfile(function)).parent, usual)
    try:
        return cast(F, numba.njit(**_OPTIONS)(function))
    finally:
        settings.CACHE_DIR = usual


@cache
def _cache_folder(package: Path, chosen: str) -> str:
    """Named after the package's whole source: Numba misses a change to a callee elsewhere."""
    source = b"".join(path.read_bytes() for path in [Path(__file__), *sorted(package.glob("*.py"))])
    root = Path(chosen) if chosen else platformdirs.user_cache_path("goodguess", appauthor=False)
    return str(root / f"{package.parent.name}-{hashlib.sha256(source).hexdigest()[:12]}")
