"""Scripts, styles and drawings: compressed, and cached under an address that changes with them."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from whitenoise.middleware import WhiteNoiseMiddleware

PREFIX = "/static/"
FOR_EVER = "max-age=31536000, immutable"

Handler = Callable[[HttpRequest], HttpResponseBase]


def sources(*suffixes: str) -> list[Path]:
    """The files of every app that end in one of these."""
    return sorted(path for path in Path(__file__).parents[1].rglob("*") if path.suffix in suffixes)


def version() -> str:
    """It goes in the path, not the query, so that a module's relative imports carry it too."""
    return sha256(b"".join(map(Path.read_bytes, sources(".js", ".css", ".svg")))).hexdigest()[:10]


def unversioned(path: str) -> str:
    return path.replace(settings.STATIC_URL, PREFIX, 1)


def serve(respond: Handler) -> Handler:
    """Middleware. Pages are not compressed, since their size could give a secret in them away."""
    files, compressor = WhiteNoiseMiddleware(respond), GZipMiddleware(respond)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith(PREFIX):
            return respond(request)
        request.path_info = unversioned(request.path_info)
        response: HttpResponseBase = files(request)
        if request.path_info == request.path or response.status_code != 200:
            return response
        response["Cache-Control"] = FOR_EVER
        if request.method == "HEAD":
            return response
        return compressor.process_response(request, response)

    return middleware
