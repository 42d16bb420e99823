"""Reading how the school is set up, and refusing what is unsafe. The settings import this."""

import os
import re
from dataclasses import dataclass
from ipaddress import ip_network
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

import dj_database_url

from goodguess import home
from goodguess.backups.database import BUSY_SECONDS, PRAGMAS
from goodguess.text import BadInput

LOOPBACK = ("127.0.0.1", "localhost")


@dataclass(frozen=True)
class MailServer:
    host: str = ""
    port: int = 0
    user: str = ""
    password: str = ""
    ssl: bool = False
    starttls: bool = False
    sender: str = ""


def database() -> dict[str, Any]:
    if not home.database_url():
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": home.folder() / home.DATABASE,
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": BUSY_SECONDS,
                "init_command": ";".join(f"PRAGMA {pragma}" for pragma in PRAGMAS),
            },
        }
    try:
        found = dj_database_url.parse(home.database_url(), conn_max_age=None)
    except ValueError:
        found = {}
    if found.get("ENGINE") != "django.db.backends.postgresql" or not found.get("NAME"):
        raise BadInput("GOODGUESS_DATABASE_URL must be like postgresql://user:password@host/name")
    # Without these, a database that vanishes from the network would hold threads for minutes.
    patience = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 15_000}
    preparing = {"prepare_threshold": 1}  # Only the queries of `plain_sql` can be prepared.
    return {**found, "OPTIONS": patience | preparing | found.get("OPTIONS", {})}


def public_origin(url: str, host: str) -> str:
    """`--public-url` as a browser would write it, if it is safe to serve that on `host`."""
    parts = _split(url)
    name = parts.hostname or ""
    extras = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
    if parts.scheme not in ("http", "https") or not re.fullmatch("[a-z0-9.-]+", name) or extras:
        raise BadInput(
            "--public-url must be an HTTPS address with no path, such as https://goodguess.example.org"
        )
    if parts.scheme == "http" and not (name in LOOPBACK and host in LOOPBACK):
        raise BadInput(
            "Without HTTPS, passwords and students’ photos would cross the network unprotected. "
            "Put a proxy such as Caddy in front, and give its https:// address as --public-url."
        )
    usual = 443 if parts.scheme == "https" else 80
    return f"{parts.scheme}://{name}" + ("" if parts.port in (None, usual) else f":{parts.port}")


def proxies(listed: str) -> list[str]:
    """The addresses whose forwarded headers are believed."""
    try:
        networks = [ip_network(each.strip()) for each in (listed or "127.0.0.1,::1").split(",")]
    except ValueError:
        raise BadInput("--proxy takes IP addresses or networks, with commas between.") from None
    if any(network.prefixlen == 0 for network in networks):
        raise BadInput("--proxy must name your proxy. Otherwise anyone could fake an address.")
    return list(map(str, networks))


def sign_in_providers() -> list[dict[str, Any]]:
    issuer, client, secret, name = (
        os.environ.get(f"GOODGUESS_OIDC_{part}", "")
        for part in ("ISSUER", "CLIENT_ID", "CLIENT_SECRET", "NAME")
    )
    if not (issuer or client or secret):
        return []
    parts = _split(issuer)
    if not (client and secret and (parts.scheme == "https" or parts.hostname in LOOPBACK)):
        raise BadInput(
            "The school’s own sign-in needs GOODGUESS_OIDC_ISSUER, which must be an HTTPS address, "
            "GOODGUESS_OIDC_CLIENT_ID and GOODGUESS_OIDC_CLIENT_SECRET."
        )
    return [
        {
            "provider_id": "school",
            "name": name or parts.hostname,
            "client_id": client,
            "secret": secret,
            "settings": {"server_url": issuer.rstrip("/"), "oauth_pkce_enabled": True},
        }
    ]


def mail_server() -> MailServer:
    url, sender = (os.environ.get(f"GOODGUESS_{name}", "") for name in ("SMTP_URL", "EMAIL_FROM"))
    if not url:
        return MailServer()
    parts = _split(url)
    if parts.scheme not in ("smtp", "smtps") or not parts.hostname or "@" not in sender:
        raise BadInput(
            "Email needs GOODGUESS_SMTP_URL, like smtp://user:password@host:587, and a sender’s "
            "address in GOODGUESS_EMAIL_FROM."
        )
    ssl = parts.scheme == "smtps"
    return MailServer(
        parts.hostname,
        parts.port or (465 if ssl else 587),
        unquote(parts.username or ""),
        unquote(parts.password or ""),
        ssl,
        starttls=not ssl and parts.hostname not in LOOPBACK,
        sender=sender,
    )


def _split(url: str) -> SplitResult:
    """An address that cannot be read has no parts."""
    try:
        parts = urlsplit(url)
        _ = parts.port
    except ValueError:
        return urlsplit("")
    return parts
