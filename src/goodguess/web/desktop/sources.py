"""Where a request came from, judged by its address and headers. Forwarded headers are not read."""

import socket
from dataclasses import dataclass
from functools import cache
from ipaddress import AddressValueError, IPv4Address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from goodguess.web.desktop.running import run

# Added to what comes to the students' ports. Sending it to another port gains a client nothing.
STUDENTS_HEADER = "x-goodguess-students"


@dataclass(frozen=True)
class Source:
    address: str
    host: str
    """The name or number that it asked for, without the port."""
    served: bool
    """It came by a name and a way that are served now."""
    local: bool
    """It seems to be at this computer, as any account here does. This signs nobody in."""
    foreign: bool
    """Another site, or another port, made the browser send it."""
    student: bool = False
    """It came to one of the students' ports."""


def source_of(request: HttpRequest) -> Source:
    if "goodguess.source" not in request.META:
        request.META["goodguess.source"] = _find(request)
    found: Source = request.META["goodguess.source"]
    return found


def _find(request: HttpRequest) -> Source:
    meta = request.META
    proxied = _came_by_proxy(request)
    host = meta.get("HTTP_HOST", meta["SERVER_NAME"])
    name, address = split_domain_port(host)[0], meta["REMOTE_ADDR"]
    known = proxied or name in settings.LOCAL_HOSTS
    loopback = address.startswith("127.") and known
    student = "HTTP_X_GOODGUESS_STUDENTS" in meta
    if student:
        served = bool(run.students.http) and (known or _is_on_network(name))
    else:
        served = loopback or ((known or _is_on_network(name)) and run.on_network())
    origin = f"{request.scheme}://{host}"
    foreign = meta.get("HTTP_ORIGIN", origin) != origin or (
        meta.get("HTTP_SEC_FETCH_SITE", "none") not in ("none", "same-origin")
    )
    return Source(address, name, served, loopback and not (proxied or student), foreign, student)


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
