"""Views that change something. They take a form or JSON, and answer in JSON.

An answer is the view's own document, `{"redirect": url}`, or with status 400 `{"error": words}`.
The page shows an error beside what was typed, so nothing is lost. While an engine warms, the
answer is `{"warming": seconds so far}` with status 202: see `engines`. When the disk is full or
read-only, the error has status 507 or 503, and the page may send the same request again.
"""

import json
import unicodedata
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.forms import Form
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from goodguess.text import BadInput
from goodguess.web.shared.conflicts import Conflict
from goodguess.web.shared.engines import Warming
from goodguess.web.shared.faults import CannotStore, storing

P = ParamSpec("P")
Answer = Mapping[str, object]
LARGEST_INTEGER = 2**53


class Fields:
    """What a request sent, read by type. `label` is the field's name in an error."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, Mapping):
            raise BadInput("The request could not be read. Reload the page and try again.")
        self._values: Mapping[str, Any] = values

    def __contains__(self, name: str) -> bool:
        return self._values.get(name) not in (None, "")

    def cleaned_by(self, form_class: type[Form], files: Any = None) -> dict[str, Any]:
        """The form's `cleaned_data`. Its first error becomes `BadInput`."""
        form = form_class(self._values, files)
        for errors in form.errors.values():
            raise BadInput("{cause}", cause=str(errors[0]))
        return form.cleaned_data

    def text(self, name: str) -> str:
        value = self._values.get(name, "")
        if not isinstance(value, str):
            raise BadInput("{label} must be text.", label=name)
        # JSON can carry half of a surrogate pair, which SQLite cannot store.
        return value.encode(errors="replace").decode()

    def integer(self, name: str, label: str = "") -> int:
        value = self._values.get(name)
        digits = unicodedata.normalize("NFKC", str(value)).strip()
        if not digits.removeprefix("-").isdecimal():
            raise BadInput("{label} must be a whole number.", label=label or name)
        if len(digits) > 20 or abs(int(digits)) > LARGEST_INTEGER:
            raise BadInput("{label} is too large.", label=label or name)
        return int(digits)

    def flag(self, name: str) -> bool:
        return self._values.get(name) in (True, "on", "true", "1")

    def each(self, name: str) -> list["Fields"]:
        """The objects in a JSON list."""
        value = self._values.get(name, [])
        if not isinstance(value, list):
            raise BadInput("{label} must be a list.", label=name)
        return [Fields(item) for item in value]


def action(
    view: Callable[Concatenate[HttpRequest, Fields, P], Answer],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    @wraps(view)
    def respond(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            with storing():
                return JsonResponse(view(request, _read(request), *args, **kwargs))
        except CannotStore as fault:
            return JsonResponse({"error": str(fault)}, status=fault.status)
        except Conflict as conflict:
            return JsonResponse({"error": str(conflict), "seen": conflict.seen}, status=400)
        except BadInput as error:
            return JsonResponse({"error": str(error)}, status=400)
        except Warming as warming:
            return JsonResponse({"warming": warming.seconds}, status=202)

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
