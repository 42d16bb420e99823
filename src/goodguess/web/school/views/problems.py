"""A school's error pages."""

import sys

from django.http import HttpRequest, HttpResponse

from goodguess.text import t
from goodguess.web.shared.faults import diagnose
from goodguess.web.shared.views import problem


def stale_page(request: HttpRequest, reason: str = "") -> HttpResponse:
    return problem(request, 403, t("This page is out of date. Reload it and try again."))


def too_often(request: HttpRequest) -> HttpResponse:
    return problem(request, 429, t("Too many requests at once. Wait a moment and try again."))


def server_error(request: HttpRequest) -> HttpResponse:
    fault = diagnose(sys.exception())
    if not fault:
        words = t("Something went wrong in Goodguess. The server’s log has the details.")
        return problem(request, 500, words)
    response = problem(request, fault.status, str(fault))
    if request.method == "GET":
        response["Refresh"] = "3"  # Scripts send again by themselves, and now a page does too.
    return response
