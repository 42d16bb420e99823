"""The pages that belong to no game."""

import json
import sys

from django.core import exceptions
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from goodguess.text import language, t
from goodguess.text.catalogue import phrases
from goodguess.web.shared.faults import diagnose
from goodguess.web.shared.route_rules import public


def home(request: HttpRequest) -> HttpResponse:
    return render(request, "shared/home.html")


@public
def phrase_book(request: HttpRequest) -> HttpResponse:
    """The catalogue as an ES module, for `text.js`."""
    module = f"export default {json.dumps(phrases(language()), ensure_ascii=False)};"
    return HttpResponse(module, content_type="text/javascript; charset=utf-8")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """A request that Django refused before a view could read it."""
    match exception:
        case (
            exceptions.RequestDataTooBig()
            | exceptions.TooManyFieldsSent()
            | exceptions.TooManyFilesSent()
        ):
            words = t("That is too much to send at once. Send it in smaller parts.")
        case _:
            words = t("The request could not be read. Reload the page and try again.")
    return _problem(request, 400, words)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _problem(request, 404, t("There is nothing here. It may have been deleted."))


def stale_page(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _problem(request, 403, t("This page is out of date. Reload it and try again."))


def server_error(request: HttpRequest) -> HttpResponse:
    if fault := diagnose(sys.exception()):
        return _problem(request, fault.status, str(fault))
    words = t("Something went wrong in Goodguess. The window that started it has the details.")
    return _problem(request, 500, words)


def _problem(request: HttpRequest, status: int, words: str) -> HttpResponse:
    if request.method == "POST":
        return JsonResponse({"error": words}, status=status)
    try:
        return render(request, "shared/problem.html", {"words": words}, status=status)
    except (DatabaseError, OSError):  # The page's frame may need the disk that has just failed.
        return HttpResponse(words, status=status, content_type="text/plain; charset=utf-8")
