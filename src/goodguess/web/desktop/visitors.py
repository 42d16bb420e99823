"""Who a request is from, judged by its headers alone. Forwarded headers are never read."""

import socket
import time
from dataclasses import dataclass
from functools import cache
from ipaddress import AddressValueError, IPv4Address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from goodguess.web.desktop import keys, state
from goodguess.web.desktop.running import run
from goodguess.web.desktop.state import Device, State

COOKIE = "goodguess_device"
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


@dataclass
class Visitor:
    state: State
    address: str
    agent: str
    served: bool
    """It came by a name and a way that are served now."""
    local: bool
    """It seems to be at this computer. A proxy can too, so this never lets anyone in."""
    foreign: bool
    """Another site, or another port, made the browser send it."""
    key: str
    device: Device | None
    new_cookie: tuple[str, int | None] | None = None
    """The token and the age that the guard is to set on the answer."""

    @property
    def signed_in(self) -> bool:
        return self.served and (self.device is not None or not run.guarded(self.state))

    @property
    def welcome(self) -> bool:
        return self.signed_in and not self.foreign

    @property
    def owner(self) -> bool:
        if self.device and run.guarded(self.state):
            return self.served and self.device.owner
        return self.signed_in

    @property
    def may_quit(self) -> bool:
        return self.owner and self.local

    def sign_in(self, stored: State, *, owner: bool, remember: bool) -> None:
        stored.devices.pop(self.key, None)
        names = (_first(SYSTEMS, self.agent), _first(BROWSERS, self.agent))
        name = " · ".join(filter(None, names))
        token = keys.add_device(stored, name, self.address, owner=owner, remember=remember)
        self.new_cookie = (token, keys.REMEMBERED_SECONDS if remember else None)


def visitor_of(request: HttpRequest) -> Visitor:
    if "goodguess.visitor" not in request.META:
        request.META["goodguess.visitor"] = _identify(request)
    found: Visitor = request.META["goodguess.visitor"]
    return found


def _identify(request: HttpRequest) -> Visitor:
    meta, stored = request.META, state.current()
    proxied = _came_by_proxy(request)
    host = meta.get("HTTP_HOST", meta["SERVER_NAME"])
    name = split_domain_port(host)[0]
    address = meta["REMOTE_ADDR"]
    loopback = address.startswith("127.")
    local = loopback and name in settings.LOCAL_HOSTS and not proxied
    if run.on_network(stored):
        served = proxied or name in settings.LOCAL_HOSTS or _is_on_network(name)
    else:
        served = local or (loopback and proxied)
    origin = f"{request.scheme}://{host}"
    foreign = meta.get("HTTP_ORIGIN", origin) != origin or (
        meta.get("HTTP_SEC_FETCH_SITE", "none") not in ("none", "same-origin")
    )
    key = keys.digest(request.COOKIES.get(COOKIE, ""))
    device = stored.devices.get(key)
    if device and device.until <= time.time():
        device = None
    agent = meta.get("HTTP_USER_AGENT", "")
    return Visitor(stored, address, agent, served, local, foreign, key, device)


def _came_by_proxy(request: HttpRequest) -> bool:
    """If so, makes the request look as the browser sent it. Some proxies rewrite Host."""
    meta, host = request.META, run.public_url.removeprefix("https://")
    if not host or (meta.get("HTTP_HOST") != host and meta.get("HTTP_ORIGIN") != run.public_url):
        return False
    meta.update({"HTTP_HOST": host, "wsgi.url_scheme": "https"})
    return True


def _is_on_network(name: str) -> bool:
    """Any number will do: DNS rebinding needs a name that a stranger controls."""
    try:
        IPv4Address(name)
    except AddressValueError:
        return name in _own_names()
    return True


@cache
def _own_names() -> set[str]:
    name = socket.gethostname().lower()
    return {name, f"{name.partition('.')[0]}.local"}


def _first(names: dict[str, str], agent: str) -> str:
    return next((name for sign, name in names.items() if sign in agent), "")
