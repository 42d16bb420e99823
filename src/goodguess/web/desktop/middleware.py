from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from goodguess.web.shared.route_rules import rules_at

Handler = Callable[[HttpRequest], HttpResponse]


def secure_cookies(respond: Handler) -> Handler:
    """The computer is served over HTTP and phones over HTTPS, so no one setting would suit."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        # A student's phone goes from one to the other with the same cookie.
        if request.is_secure() and not rules_at(request.path_info).students:
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return middleware
