"""What the views of a student's own pages share."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.crypto import constant_time_compare
from django.views.decorators.csrf import csrf_exempt

from goodguess.classroom import check_in_codes
from goodguess.text import BadInput, language, t
from goodguess.web.accounts.rate_limits import TooOften
from goodguess.web.classroom.check_in.services import phones
from goodguess.web.shared.faults import CannotStore, storing
from goodguess.web.shared.middleware import CONTENT_POLICY
from goodguess.web.shared.route_rules import for_students, https_only

P = ParamSpec("P")

# A student's photo and voice come inside their page, so they have no address to guard.
POLICY = CONTENT_POLICY.replace("blob:", "blob: data:; media-src blob: data:")


def show(request: HttpRequest, template: str, status: int = 200, **context: object) -> HttpResponse:
    """Rendered without the request, so nothing of the teacher's frame comes with it."""
    tag = check_in_codes.tag(phones.key_of(request))
    context |= {"language": language(), "tag": tag, "form_key": _form_key(request)}
    headers = {"Content-Security-Policy": POLICY}
    return HttpResponse(render_to_string(template, context), status=status, headers=headers)


def refuse(request: HttpRequest, words: str, status: int) -> HttpResponse:
    if request.headers.get("Accept") == "application/json":
        return JsonResponse({"error": words}, status=status)
    return show(request, "portraits/student_problem.html", status, error=words)


def private(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """For a phone, over HTTPS. As at check-in, a form carries part of the phone's own key."""

    @wraps(view)
    def respond(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            with storing():
                sent = request.POST.get("phone", "")
                if request.method == "POST" and not constant_time_compare(sent, _form_key(request)):
                    words = t("This browser did not keep its cookie. Allow cookies, then reload.")
                    return refuse(request, words, HTTPStatus.FORBIDDEN)
                return phones.remember(request, view(request, *args, **kwargs))
        except CannotStore as fault:  # Its own words name the teacher's folders.
            return refuse(request, t("That could not be saved. Tell your teacher."), fault.status)
        except BadInput as error:
            return refuse(request, str(error), HTTPStatus.BAD_REQUEST)
        except TooOften:
            words = t("Too many requests at once. Wait a moment and try again.")
            return refuse(request, words, HTTPStatus.TOO_MANY_REQUESTS)

    return for_students(https_only(csrf_exempt(respond)))


def _form_key(request: HttpRequest) -> str:
    return phones.key_of(request)[-24:]
