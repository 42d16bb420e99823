from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]


def secure_cookies(respond: Handler) -> Handler:
    """The computer is served over HTTP and phones over HTTPS, so no one setting would suit."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return middleware
