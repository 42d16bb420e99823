"""The settings of who is let in."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from goodguess.web.access import running
from goodguess.web.shared.actions import Answer, Fields, action


def page(request: HttpRequest) -> HttpResponse:
    return render(request, "shared/settings.html", {"tab": "access"})


@action
def stop(request: HttpRequest, fields: Fields) -> Answer:
    running.stopping.set()
    return {}
