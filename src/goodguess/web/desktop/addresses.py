"""Where another device finds this computer."""

import re
import socket
from urllib.parse import urlsplit

from goodguess.text import BadInput
from goodguess.web.desktop.running import run

LOOPBACK = "127.0.0.1"
SIGN_IN = "sign-in/"
# Adapters of containers, virtual machines and VPNs, which a phone can seldom reach.
VIRTUAL = (
    "br-", "bridge", "docker", "tailscale", "tap", "tun", "utun",
    "vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "wg", "zt",
)  # fmt: skip


def for_devices() -> list[str]:
    """The app's addresses beyond this computer, the likeliest first.

    On the local network, each explains the browser's warning and leads on to HTTPS.
    """
    if run.public_url:
        return [f"{run.public_url}/"]
    if not run.on_network():
        return []
    return [f"http://{number}:{run.port}/" for number in network_numbers()]


def network_numbers() -> list[str]:
    """Read from the system's list of adapters, so no packet is sent and no name looked up."""
    import psutil

    working = {name for name, facts in psutil.net_if_stats().items() if facts.isup}
    found = [
        (name.lower().startswith(VIRTUAL), each.address.startswith("169.254."), each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == socket.AF_INET and not each.address.startswith("127.")
    ]
    return [number for *_, number in sorted(found, key=lambda each: each[:2])]


def pairing_link(address: str, code: str) -> str:
    """The code follows a #, which no GET sends, so a preview of the link cannot use it up."""
    return f"{address}{SIGN_IN}#pair={code}"


def public_origin(url: str) -> str:
    """`--public-url`, as a browser would write it in Origin."""
    try:
        parts = urlsplit(url)
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
        extras = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
        if parts.scheme == "https" and re.fullmatch("[a-z0-9.-]+", name) and not extras:
            return f"https://{name}" + ("" if port in (None, 443) else f":{port}")
    except ValueError:
        pass
    raise BadInput(
        "--public-url must be an HTTPS address with no path, such as https://goodguess.example.org"
    )
