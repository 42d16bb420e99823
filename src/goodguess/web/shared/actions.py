"""Views that change something. They take a form or JSON, and answer in JSON.

An answer is the view's own document, `{"redirect": url}`, or with status 400 `{"error": words}`.
The page shows an error beside what was typed, so nothing is lost. While an engine is busy, the
answer is `{"engineBusy": true}` with status 202: see `engines`. When the disk is full or
read-only, the error has status 507 or 503, and the page may send the same request again.
"""

import json
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.core.exceptions import PermissionDenied
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from goodguess.text import BadInput
from goodguess.web.shared.conflicts import Conflict
from goodguess.web.shared.engines import EngineBusy
from goodguess.web.shared.faults import CannotStore, storing

P = ParamSpec("P")
Answer = Mapping[str, object]


class Fields:
    """What a request sent, as a form or as JSON. A Django form reads it."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, Mapping):
            raise BadInput("The request could not be read. Reload the page and try again.")
        self._values: Mapping[str, Any] = values

    def cleaned_by(self, form_class: type[Form], files: Any = None) -> dict[str, Any]:
        """The form's `cleaned_data`. Its first error becomes `BadInput`."""
        form = form_class(self._values, files)
        for errors in form.errors.values():
            raise BadInput("{cause}", cause=str(errors[0]))
        return form.cleaned_data


def action(
    view: Callable[Concatenate[HttpRequest, Fields, P], Answer | bytes],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    @wraps(view)
    def respond(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            with storing():
                answer = view(request, _read(request), *args, **kwargs)
            if isinstance(answer, bytes):  # A worker has encoded it already.
                return HttpResponse(answer, content_type="application/json")
            return JsonResponse(answer)
        except CannotStore as fault:
            return JsonResponse({"error": str(fault)}, status=fault.status)
        except Conflict as conflict:
            return JsonResponse({"error": str(conflict), "seen": conflict.seen}, status=400)
        except BadInput as error:
            status = (
                404
                if isinstance(error, Http404)
                else 403
                if isinstance(error, PermissionDenied)
                else 400
            )
            return JsonResponse({"error": str(error)}, status=status)
        except EngineBusy:
            return JsonResponse({"engineBusy": True}, status=202)

    return require_POST(respond)


def go_to(route: str, *arguments: object) -> Answer:
    return {"redirect": reverse(route, args=arguments)}


def _read(request: HttpRequest) -> Fields:
    if request.content_type != "application/json":
        return Fields(request.POST)
    try:
        document = json.loads(request.body)
    except (ValueError, RecursionError):
        document = None
    return Fields(document)
