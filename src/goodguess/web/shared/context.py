"""What the frame around every page needs."""

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import get_token

from goodguess import __version__
from goodguess.games import game_at
from goodguess.text import language
from goodguess.web.shared import phrase_book

THEME_COOKIE = "goodguess_theme"
PROJECTOR_COOKIE = "goodguess_projector"


def frame(request: HttpRequest) -> dict[str, object]:
    theme = request.COOKIES.get(THEME_COOKIE)
    return {
        "frame": {
            "here": game_at(request.path),
            "language": language(),
            "parts": settings.FRAME_TEMPLATES,
            "phrases": phrase_book.address(language()),
            "projector": request.COOKIES.get(PROJECTOR_COOKIE) == "on",
            "theme": theme if theme in ("light", "dark") else "",
            "token": get_token(request),
            "version": __version__,
        }
    }
