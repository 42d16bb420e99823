"""What templates know, as `access`, of who is looking. Each fact is found only if it is used."""

from dataclasses import dataclass
from functools import cached_property

from django.http import HttpRequest

from goodguess.web.desktop import devices
from goodguess.web.desktop.guard import games_are_open
from goodguess.web.desktop.models import Access
from goodguess.web.desktop.running import run
from goodguess.web.desktop.sources import source_of


@dataclass
class PageAccess:
    request: HttpRequest

    def signed_in(self) -> bool:
        return self.request.user.is_authenticated

    def owner(self) -> bool:
        return devices.is_owner(self.request)

    def local(self) -> bool:
        return source_of(self.request).local

    def may_play(self) -> bool:
        return games_are_open(source_of(self.request)) or self.signed_in()

    @cached_property
    def has_passphrase(self) -> bool:
        return bool(Access.current().passphrase_hash)

    @cached_property
    def reachable(self) -> bool:
        return run.reachable()


def access(request: HttpRequest) -> dict[str, object]:
    return {"access": PageAccess(request)}
