"""Marks on a view, for the guard in `web/access`. They go above `@action`.

A view with none takes a small body, and needs a signed-in device whenever sign-in is on.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

View = TypeVar("View", bound=Callable[..., object])

MB = 2**20
ORDINARY_BYTES = 5 * MB // 2


@dataclass(frozen=True)
class Gate:
    public: bool = False
    owner_only: bool = False
    largest: int = ORDINARY_BYTES


def gate(view: object) -> Gate:
    return getattr(view, "gate", Gate())


def public(view: View) -> View:
    """Open to a browser that has not signed in, so it must show nothing that is stored."""
    return _mark(view, public=True)


def owner_only(view: View) -> View:
    """Refused to a device that has only been paired."""
    return _mark(view, owner_only=True)


def uploads(largest: int) -> Callable[[View], View]:
    """Takes files of this many bytes in all, and the form around them."""
    return lambda view: _mark(view, largest=largest + MB)


def _mark(view: View, **changes: Any) -> View:
    view.__dict__["gate"] = replace(gate(view), **changes)
    return view
