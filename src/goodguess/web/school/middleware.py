"""What every request to a school goes through."""

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse

from goodguess.text import t
from goodguess.web.accounts.refusals import ask_to_sign_in, refuse_size
from goodguess.web.shared.middleware import Handler
from goodguess.web.shared.route_rules import rules_at


def report_health(respond: Handler) -> Handler:
    """This comes first, since a load balancer asks by number and without HTTPS."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path != "/healthz":
            return respond(request)
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
        except Error:
            return _plain("The database is not answering.", 503)
        return _plain("ok", 200)

    return middleware


def explain_unknown_proxy(respond: Handler) -> Handler:
    """Its word that HTTPS was used is not taken, so it would be redirected to itself for ever."""

    def middleware(request: HttpRequest) -> HttpResponse:
        claimed = request.headers.get("X-Forwarded-Proto") == "https"
        if claimed and settings.SECURE_SSL_REDIRECT and not request.is_secure():
            words = t(
                "This came through {address}. If that is your proxy, name it in --proxy.",
                address=request.META["REMOTE_ADDR"],
            )
            return _plain(words, 400)
        return respond(request)

    return middleware


def guard(respond: Handler) -> Handler:
    """Everything needs a sign-in, unless it is `@public`. A disabled account has none."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if rules_at(request.path_info).public:
            return refuse_size(request) or respond(request)
        if not request.user.is_authenticated:
            return ask_to_sign_in(request)
        response = refuse_size(request) or respond(request)
        response["Cache-Control"] = "no-store"  # A cached photo would outlast someone's access.
        return response

    return middleware


def _plain(words: str, status: int) -> HttpResponse:
    headers = {"Cache-Control": "no-store", "Content-Type": "text/plain; charset=utf-8"}
    return HttpResponse(f"{words}\n", status=status, headers=headers)
