"""The pages that belong to no game."""

import sys

from django.core import exceptions
from django.db import DatabaseError, InterfaceError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.gzip import gzip_page

from goodguess.text import language, t
from goodguess.text.catalogue import LANGUAGES
from goodguess.web.shared import phrase_book
from goodguess.web.shared.faults import diagnose
from goodguess.web.shared.route_rules import public
from goodguess.web.shared.static_files import FOR_EVER


def home(request: HttpRequest) -> HttpResponse:
    return render(request, "shared/home.html")


@public
@gzip_page
def phrases(request: HttpRequest) -> HttpResponse:
    code = request.GET.get("language", language())
    if code not in LANGUAGES:
        raise Http404
    response = HttpResponse(phrase_book.script(code), content_type="text/javascript; charset=utf-8")
    if request.get_full_path() == phrase_book.address(code):
        response["Cache-Control"] = FOR_EVER
    return response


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
    return problem(request, 400, words)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 404, t("There is nothing here. It may have been deleted."))


def not_allowed(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 403, str(exception) or t("You may not do that."))


def stale_page(request: HttpRequest, reason: str = "") -> HttpResponse:
    if _is_plain_form(request):
        words = t(
            "Nothing was saved, because this form needs JavaScript. Switch it on and go back."
        )
        return problem(request, 403, words)
    return problem(request, 403, t("This page is out of date. Reload it and try again."))


def server_error(request: HttpRequest) -> HttpResponse:
    if fault := diagnose(sys.exception()):
        return problem(request, fault.status, str(fault))
    words = t("Something went wrong in Goodguess. The window that started it has the details.")
    return problem(request, 500, words)


def problem(request: HttpRequest, status: int, words: str) -> HttpResponse:
    if request.method == "POST" and not _is_plain_form(request):
        return JsonResponse({"error": words}, status=status)
    try:
        return render(request, "shared/problem.html", {"words": words}, status=status)
    except (DatabaseError, InterfaceError, OSError):  # The frame may need what has just failed.
        return HttpResponse(words, status=status, content_type="text/plain; charset=utf-8")


def _is_plain_form(request: HttpRequest) -> bool:
    """Whether the browser itself sent this, and will show the answer as a page."""
    return request.headers.get("Accept", "").startswith("text/html")
