"""Keeps requests from data that is damaged, or that a restore has replaced under them."""

import threading
from collections.abc import Callable

from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect

from goodguess.backups import restoring
from goodguess.games import game_at
from goodguess.text import t
from goodguess.web.backups import rescue

Handler = Callable[[HttpRequest], HttpResponse]


def guard_data(respond: Handler) -> Handler:
    this_thread = threading.local()

    def middleware(request: HttpRequest) -> HttpResponse:
        edition = restoring.edition()
        if getattr(this_thread, "edition", edition) != edition:
            connection.close()  # A damaged database is replaced by another file.
        this_thread.edition = edition
        if game_at(request.path) or request.path == "/":
            if finding := rescue.finding():
                if request.method == "POST":
                    return JsonResponse({"error": str(finding)}, status=503)
                return redirect("backups:page")
            if request.headers.get("X-Goodguess-Edition", edition) != edition:
                words = t("A backup has been restored since this page was opened. Reload the page.")
                return JsonResponse({"error": words}, status=409)
        return respond(request)

    return middleware
