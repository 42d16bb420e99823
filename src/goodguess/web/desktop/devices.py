"""The browsers that are signed in. Each is a Django session of the built-in account."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from hashlib import sha256

from django.contrib import auth
from django.contrib.sessions.models import Session
from django.db import DatabaseError
from django.http import HttpRequest
from django.utils import timezone

from goodguess.web.accounts.current import built_in_account
from goodguess.web.accounts.session_store import SessionStore

REMEMBERED_SECONDS = 180 * 24 * 3600
OLD_COOKIE = "goodguess_device"
HAS_KEY = "goodguess.has_key"  # In the META of a request that `link.resume` signed in.
# The first that a User-Agent holds: an iPhone also claims to be a Mac, and Edge to be Chrome.
SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}
BROWSERS = {
    "MicroMessenger": "WeChat",
    "Edg": "Edge",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}


@dataclass(frozen=True)
class Device:
    name: str
    address: str
    owner: bool
    """It had the link or the passphrase, so it may change who is let in."""
    since: float

    @property
    def signed_in_at(self) -> datetime:
        return datetime.fromtimestamp(self.since, UTC)

    @property
    def on_network(self) -> bool:
        return not self.address.startswith("127.")


def sign_in(request: HttpRequest, *, owner: bool, remember: bool) -> None:
    agent = request.headers.get("User-Agent", "")
    name = " · ".join(filter(None, (_first(SYSTEMS, agent), _first(BROWSERS, agent))))
    device = Device(name, request.META["REMOTE_ADDR"], owner, time.time())
    _start_session(request, device, REMEMBERED_SECONDS if remember else 0)


def sign_out(request: HttpRequest) -> None:
    """Even on a full disk, the browser loses its cookie."""
    with suppress(DatabaseError):
        auth.logout(request)
    request.session = SessionStore()


def is_owner(request: HttpRequest) -> bool:
    owner = request.META.get(HAS_KEY) or request.session.get("device", {}).get("owner")
    return request.user.is_authenticated and bool(owner)


def label(session_key: str | None) -> str:
    """Names a session on a page, where its key would let the reader take it over."""
    return sha256(str(session_key).encode()).hexdigest()


def signed_in() -> dict[str, Device]:
    """By label, the earliest first."""
    found = _by_session_key().items()
    return {label(key): device for key, device in sorted(found, key=lambda each: each[1].since)}


def sign_out_where(condition: Callable[[str, Device], bool]) -> None:
    """The condition is given each device's label, and the device."""
    keys = [key for key, device in _by_session_key().items() if condition(label(key), device)]
    Session.objects.filter(pk__in=keys).delete()


def carry_over(token_hash: str, device: Device, until: datetime) -> None:
    """List a device that 0.1.0 signed in. It becomes a real session in `resume_old`."""
    Session(_old_key(token_hash), SessionStore().encode({"device": asdict(device)}), until).save()


def resume_old(request: HttpRequest) -> None:
    """Exchange 0.1.0's cookie for a session, once."""
    token_hash = sha256(request.COOKIES[OLD_COOKIE].encode()).hexdigest()
    old = Session.objects.filter(pk=_old_key(token_hash), expire_date__gt=timezone.now()).first()
    if old:
        _start_session(request, Device(**old.get_decoded()["device"]), old.expire_date)
        old.delete()


def _start_session(request: HttpRequest, device: Device, expiry: datetime | int) -> None:
    SessionStore.clear_expired()
    request.session.flush()
    auth.login(request, built_in_account())
    request.session["device"] = asdict(device)
    request.session.set_expiry(expiry)


def _by_session_key() -> dict[str, Device]:
    live = Session.objects.filter(expire_date__gt=timezone.now())
    stored = {session.pk: session.get_decoded().get("device") for session in live}
    return {key: Device(**device) for key, device in stored.items() if device}


def _old_key(token_hash: str) -> str:
    return token_hash[:40]


def _first(names: dict[str, str], agent: str) -> str:
    return next((name for sign, name in names.items() if sign in agent), "")
