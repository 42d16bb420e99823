"""The link that `serve` prints and opens. It signs in any browser, for as long as that run lasts.

With a passphrase set there is no such link, since starting Goodguess again must not undo a lock.
"""

import threading
import webbrowser
from html import escape
from pathlib import Path

from django.conf import settings
from django.contrib.sessions.backends.base import UpdateError
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare

from goodguess import home
from goodguess.web.accounts.current import built_in_account
from goodguess.web.accounts.session_store import SessionStore
from goodguess.web.desktop import devices
from goodguess.web.desktop.addresses import LOOPBACK, SIGN_IN
from goodguess.web.desktop.models import Access
from goodguess.web.desktop.running import run

# Holds the link's key, in place of a session that a full or read-only disk could not store.
KEY_COOKIE = f"{settings.SESSION_COOKIE_NAME}_key"


def address() -> str:
    front = f"http://{LOOPBACK}:{run.port}/"
    return front if Access.current().passphrase_hash else f"{front}{SIGN_IN}?key={run.key}"


def accepts(key: str) -> bool:
    return constant_time_compare(key, run.key) and not Access.current().passphrase_hash


def sign_in(request: HttpRequest, response: HttpResponse) -> None:
    try:
        if devices.is_owner(request) and request.session.session_key:
            request.session.set_expiry(devices.REMEMBERED_SECONDS)
        else:
            devices.sign_in(request, owner=True, remember=True)
        request.session.save()
    except (DatabaseError, UpdateError):
        request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
        response.set_cookie(KEY_COOKIE, run.key, httponly=True, samesite="Lax")


def resume(request: HttpRequest) -> None:
    """Sign this one request in, if it has the cookie that stands in for a session."""
    if accepts(request.COOKIES[KEY_COOKIE]):
        request.user = built_in_account()
        request.META[devices.HAS_KEY] = True


def open_in_browser() -> None:
    """Other accounts can read a browser's command line, so it is given a private file that leads
    on to the link."""
    page = f'<!doctype html><meta http-equiv="refresh" content="0;url={escape(address())}">'
    try:
        home.write(redirect_file(), page.encode())
        target = redirect_file().as_uri()
    except OSError:
        target = f"http://{LOOPBACK}:{run.port}/"
    # A text-mode browser would not return until it was closed.
    threading.Thread(target=webbrowser.open, args=[target]).start()


def redirect_file() -> Path:
    """Ubuntu's browsers are snaps, which may read the home folder, but no hidden folder in it."""
    folder = Path.home() if (Path.home() / "snap").is_dir() else home.folder()
    return folder / "open-goodguess.html"
