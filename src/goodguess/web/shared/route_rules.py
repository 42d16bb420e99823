"""Marks on a view, for the guard and for the server. They go above `@action`.

A view with none takes a small body, and needs a sign-in unless it is part of an open game.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, TypeVar

from django.conf import settings
from django.urls import Resolver404, resolve

View = TypeVar("View", bound=Callable[..., object])

ORDINARY_BYTES = 5 * 2**20 // 2


@dataclass(frozen=True)
class RouteRules:
    public: bool = False
    owner_only: bool = False
    largest: int = ORDINARY_BYTES
    express: bool = False
    students: bool = False
    secure: bool = False
    heavy: bool = False


def rules_of(view: object) -> RouteRules:
    return getattr(view, "route_rules", RouteRules())


@lru_cache(maxsize=256)
def rules_at(path: str) -> RouteRules:
    if path.startswith(settings.WHITENOISE_STATIC_PREFIX):
        return RouteRules(public=True)
    try:
        return rules_of(resolve(path).func)
    except Resolver404:
        return RouteRules()


def public(view: View) -> View:
    """Open to a browser that has not signed in, so it must show nothing that is stored."""
    return _mark(view, public=True)


def for_students(view: View) -> View:
    """Public, and among the only pages that a laptop serves to students' phones. See `reach`."""
    return _mark(view, public=True, students=True)


def https_only(view: View) -> View:
    """A student's page that carries a name, photo, voice or mark. A school has no plain HTTP."""
    return _mark(view, secure=True)


def owner_only(view: View) -> View:
    """Refused to a device that has only been paired."""
    return _mark(view, owner_only=True)


def express(view: View) -> View:
    """A small write that comes many times a second, and never waits for a worker.

    These have one thread to themselves, since they take turns at the database anyway. Spread over
    many threads, they spent more time handing the interpreter round than working.
    """
    return _mark(view, express=True)


def heavy(view: View) -> View:
    """May take many seconds, so a school runs it on threads that no roll needs."""
    return _mark(view, heavy=True)


def uploads(largest: int) -> Callable[[View], View]:
    """Takes files of this many bytes in all, and the form around them."""
    return lambda view: _mark(view, largest=largest + 2**20, heavy=True)


def _mark(view: View, **changes: Any) -> View:
    view.__dict__["route_rules"] = replace(rules_of(view), **changes)
    return view
