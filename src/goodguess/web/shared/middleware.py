"""What every request goes through."""

import re
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from goodguess.text import speaking
from goodguess.web.shared.static_files import unversioned

Handler = Callable[[HttpRequest], HttpResponse]

CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
SAFETY_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": CONTENT_POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def speak_language(respond: Handler) -> Handler:
    """Word everything in the language that Django agreed with the browser."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with speaking(translation.get_language()):
            return respond(request)

    return middleware


def protect_answers(respond: Handler) -> Handler:
    """Allow no foreign or inline code, no use by other sites, and no stale game from the cache."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        drawing = re.fullmatch(r"/static/(\w+/[\w-]+\.svg)", unversioned(request.path))
        if drawing and response.status_code in (200, 304):
            response["Content-Security-Policy"] = _drawing_policy(drawing[1])
        for name, value in SAFETY_HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    return middleware


@cache
def _drawing_policy(name: str) -> str:
    """A drawing's <style> gives it its dark colours, so its policy allows that one by its hash."""
    drawing = Path(str(finders.find(name))).read_text("utf-8")
    styles = re.findall("<style>(.*?)</style>", drawing, re.DOTALL)
    hashes = (f"'sha256-{b64encode(sha256(style.encode()).digest()).decode()}'" for style in styles)
    return " ".join([f"{CONTENT_POLICY}; style-src 'self'", *hashes])
