"""What every request goes through."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import translation

from goodguess.text import speaking

Handler = Callable[[HttpRequest], HttpResponse]

CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def speak_language(respond: Handler) -> Handler:
    """Word everything in the language that Django agreed with the browser."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with speaking(translation.get_language()):
            return respond(request)

    return middleware


def guard_pages(respond: Handler) -> Handler:
    """Allow no foreign or inline code, and no stale game from the browser's cache."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        response.headers.setdefault("Content-Security-Policy", CONTENT_POLICY)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware
