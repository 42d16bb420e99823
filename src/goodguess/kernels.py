"""Compiling with Numba, once for each version of the source. Only the engines import this."""

import hashlib
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numba.core import caching
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])

# Kernels allocate nothing, so they can do without reference counts, which threads would fight over.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}

# Numba compiles a kernel anew for each literal and each width of integer that it is called with.
# An argument that goes through one of these spares it that.
as_int = cast(Callable[[Any], int], np.int64)
as_bool = cast(Callable[[Any], bool], np.bool_)
# Spares the test for a negative index.
as_index = cast(Callable[[Any], int], np.uint64)


def _count_bits(_typing: object, word: Any) -> tuple[Any, Callable[..., Any]]:
    return word(word), lambda _context, builder, _types, args: builder.ctpop(*args)


# `int.bit_count`, which Numba lacks, as one instruction. The count keeps the width of the word.
count_bits = cast(Callable[[int], int], intrinsic(_count_bits))

_numba_cache: Any = caching
_may_compile = ContextVar("may_compile", default=True)


class NotCompiled(Exception):
    """A kernel was called within `cached_only`, and is not in the cache."""


@contextmanager
def cached_only() -> Iterator[None]:
    token = _may_compile.set(False)
    try:
        yield
    finally:
        _may_compile.reset(token)


def kernel(function: F) -> F:
    """Compile on first use, to code that is cached and lets go of the interpreter."""
    compiled: Any = numba.njit(**_OPTIONS)(function)
    compiled._cache = _Cache(function)  # What `cache=True` does, with our cache for Numba's.
    return cast(F, compiled)


def cache_root() -> Path:
    settings: Any = numba.config
    return Path(settings.CACHE_DIR or platformdirs.user_cache_path("goodguess", appauthor=False))


@cache
def _cache_folder(package: Path) -> Path:
    """Named after the package's whole source: Numba misses a change to a callee elsewhere."""
    source = b"".join(path.read_bytes() for path in [Path(__file__), *sorted(package.glob("*.py"))])
    digest = hashlib.sha256(numba.__version__.encode() + source).hexdigest()
    return cache_root() / f"{package.parent.name}-{digest[:12]}"


class _Locator(_numba_cache._CacheLocator):  # type: ignore[misc]
    """Numba's own go by the source's path, and some by its time. A USB stick keeps neither."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._py_file = function.__globals__["__file__"]
        self._line = function.__code__.co_firstlineno

    @classmethod
    def from_function(cls, function: Callable[..., Any], file: str) -> Self:
        return cls(function)

    def get_cache_path(self) -> str:
        return str(_cache_folder(Path(self._py_file).parent))

    def get_source_stamp(self) -> None:
        """The folder's name is the stamp."""

    def get_disambiguator(self) -> str:
        return str(self._line)


class _Entries(_numba_cache.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = [_Locator]


class _Cache(_numba_cache.FunctionCache):  # type: ignore[misc]
    """A cache that is read-only, full or cut short costs a compilation, and is no error.

    Numba files each entry under its processor, so no computer runs code that was made for another.
    """

    _impl_class = _Entries

    def load_overload(self, signature: object, context: object) -> object:
        compiled = None
        try:
            # Numba would load much of itself before it looked.
            if Path(self._cache_file._index_path).exists():
                compiled = super().load_overload(signature, context)
        except (OSError, EOFError, pickle.UnpicklingError):
            with suppress(OSError):
                self.flush()
        if compiled is None and not _may_compile.get():
            raise NotCompiled
        return compiled

    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            super().save_overload(signature, compiled)
