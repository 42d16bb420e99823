"""Calling a kernel: compiled if it has been, and else its own source as plain Python."""

import sys
import threading
from collections.abc import Callable
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, TypeVar

import numpy as np

from goodguess import first_use, kernels
from goodguess.mines.solver import engine
from goodguess.mines.solver.engine.space import NODES, SPACE, space
from goodguess.mines.solver.player import Method

T = TypeVar("T")

_CASTS = {kernels.as_int: int, kernels.as_index: int, kernels.as_bool: bool}
# Plain Python takes a second over this much of an endgame. Beyond it the look-ahead chooses.
_ENDGAME_LAYOUTS, _ENDGAME_WORK = 2000, 2_500_000

_modules: dict[str, SimpleNamespace] = {}
_translating = threading.RLock()
_threads = threading.local()


def call(kernel: Callable[..., T], *arguments: object, method: Method | None = None) -> T:
    """For a kernel that takes the working memory first, and relies on nothing left in it."""

    def compiled() -> T:
        return kernel(method.space() if method else space(), *arguments)

    if kernel.overloads:  # type: ignore[attr-defined]
        return compiled()
    return first_use.soonest(compiled, lambda tick: call_plainly(kernel, arguments, method, tick))


def call_plainly(
    kernel: Callable[..., T],
    arguments: tuple[object, ...],
    method: Method | None = None,
    tick: first_use.Tick = lambda: None,
) -> T:
    # A call that is cut short leaves the memory in disorder, and so does not give it back.
    memory = vars(_threads).pop("memory", None) or _Memory()
    memory.tick = tick
    for name, value in method.settings.items() if method else ():
        setattr(memory, name, _plain(value))
    memory.endgame_layouts = min(memory.endgame_layouts, _ENDGAME_LAYOUTS)
    memory.endgame_work = min(memory.endgame_work, _ENDGAME_WORK)
    with _translating:
        function: Callable[..., T] = _plain(kernel)
    with np.errstate(over="ignore"):  # The random numbers rely on it.
        answer = function([memory], *map(_plain, arguments))
    _threads.memory = memory
    return answer


class _Ticking:
    """A number in the memory that every long loop sets, which makes it a place to stop."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, memory: "_Memory", value: int) -> None:
        vars(memory)[self._name] = value
        memory.tick()


class _Memory:
    """A `Space` whose numbers are Python's own, which are quicker here and never overflow."""

    tick: first_use.Tick
    endgame_layouts: int
    endgame_work: int
    work, step_count = _Ticking(), _Ticking()

    def __init__(self) -> None:
        record = np.zeros(1, SPACE)
        for name in SPACE.names or ():
            field = record[name][0]
            vars(self)[name] = _plain(field) if field.shape else field.item()


def _plain(value: Any) -> Any:
    """What stands for a value in plain code."""
    if isinstance(value, np.ndarray):
        # A list is twice as quick to index. No kernel gives its answer in a short, flat array.
        return value.tolist() if value.ndim == 1 and len(value) <= NODES else value.data
    if isinstance(value, ModuleType) and value.__name__.startswith(engine.__name__):
        return _module(value.__name__)
    if source := getattr(value, "py_func", None):
        return getattr(_module(source.__module__), source.__name__)
    if value is kernels.count_bits:
        return int.bit_count
    return _CASTS.get(value, value) if isinstance(value, type) else value


def _module(name: str) -> SimpleNamespace:
    if name not in _modules:
        twin = SimpleNamespace()
        for key, value in vars(sys.modules[name]).items():
            source = getattr(value, "py_func", None)
            own = source and source.__module__ == name
            vars(twin)[key] = (
                FunctionType(value.py_func.__code__, vars(twin)) if own else _plain(value)
            )
        _modules[name] = twin
    return _modules[name]
