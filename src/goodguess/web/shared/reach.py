"""How students' phones reach the pages that are marked `@for_students`.

A laptop and a school each have their own `Reach`, which the setting `REACH` names.
"""

from abc import ABC, abstractmethod
from functools import cache

from django.conf import settings
from django.dispatch import Signal
from django.http import HttpRequest
from django.utils.module_loading import import_string

from goodguess.text import Message

# A receiver answers True while it needs the students' pages served. No account is in scope.
needed = Signal()


class Reach(ABC):
    @abstractmethod
    def addresses(self, request: HttpRequest) -> list[str]:
        """Origins for links, the likeliest first. They are served for as long as it is `needed`."""

    def problem(self) -> Message | None:
        """What is known to keep every phone out."""
        return None

    @abstractmethod
    def advice(self) -> list[Message]:
        """What to try when no phone gets through."""

    def sign_in_address(self) -> str:
        """Where a student's page posts to use the school's own sign-in, if there is one."""
        return ""

    def site(self, request: HttpRequest) -> str:
        """Which of the server's addresses a phone used, where their cookies differ."""
        return ""

    def is_always_secure(self, request: HttpRequest) -> bool:
        """Whether a student's cookie can be kept from plain HTTP."""
        return request.is_secure()


@cache
def reach() -> Reach:
    found: Reach = import_string(settings.REACH)()
    return found


def is_needed() -> bool:
    return any(answer for _, answer in needed.send(None))
