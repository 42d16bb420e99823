"""Keeps requests from data that is damaged, or that a restore has replaced under them."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect

from goodguess.games import game_at
from goodguess.web.desktop.backups import edition, rescue
from goodguess.web.shared.middleware import Handler
from goodguess.web.shared.route_rules import rules_at


def guard_data(respond: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not (game_at(request.path) or request.path == "/"):
            return respond(request)
        if finding := rescue.finding():
            if request.method == "POST":
                return JsonResponse({"error": str(finding)}, status=HTTPStatus.SERVICE_UNAVAILABLE)
            return redirect("backups:page")
        # A mark or a click reads nothing before its transaction, which checks the edition itself.
        now = "" if rules_at(request.path_info).express else edition.current()
        if now and request.headers.get("X-Goodguess-Edition", now) != now:
            return JsonResponse({"error": str(edition.RESTORED)}, status=HTTPStatus.CONFLICT)
        with edition.expecting(request.headers.get("X-Goodguess-Edition", now)):
            return respond(request)

    return middleware
