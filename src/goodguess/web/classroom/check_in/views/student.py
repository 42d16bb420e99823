"""What a student's phone opens to check in. It needs no script, and learns nothing of the class."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import wraps
from http import HTTPStatus
from typing import Concatenate, ParamSpec

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import path
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET, require_http_methods

from goodguess.classroom import check_in_codes, names
from goodguess.text import language, t, tn
from goodguess.web.accounts.rate_limits import Limit, TooOften, attempt
from goodguess.web.classroom.check_in.services import arriving, phone_queries, phones
from goodguess.web.classroom.models import CheckIn, Phone
from goodguess.web.shared.db import writing
from goodguess.web.shared.faults import CannotStore
from goodguess.web.shared.route_rules import express, for_students

P = ParamSpec("P")

SCAN_COOKIE = "goodguess_scan"
FINISH_SECONDS = 300
LONGEST_TYPED = 254
WRONG_CODES_OF_A_PHONE = Limit(burst=8, seconds=10)
# A room may share an address. Scanning is never limited, nor is a phone that is confirmed.
WRONG_CODES_OF_AN_ADDRESS = Limit(burst=300, seconds=0.5)


class _WrongCode(Exception):
    pass


def page(template: str, status: int = HTTPStatus.OK, **context: object) -> HttpResponse:
    """Rendered without the request, so the teacher's frame adds no query, cookie or weight."""
    context["language"] = language()
    return HttpResponse(render_to_string(template, context), status=status)


def _of_a_phone(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    @wraps(view)
    def respond(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return phones.remember(request, view(request, *args, **kwargs))
        except CannotStore as fault:  # Its own words name the teacher's folders.
            return _ask_for_code(t("That could not be saved. Tell your teacher."), fault.status)

    return for_students(express(respond))


@_of_a_phone
@require_GET
def enter_code(request: HttpRequest) -> HttpResponse:
    if not (code := request.GET.get("code", "")[:50]):
        return _ask_for_code()
    try:
        with attempt(_limits(request)):
            check_in_id = arriving.with_typed_code(code)
            if not (check_in := check_in_id and phone_queries.open_check_in(check_in_id)):
                raise _WrongCode
    except _WrongCode:
        words = t("That code is wrong, or has changed. Type the one that is on the screen now.")
        return _ask_for_code(words, HTTPStatus.BAD_REQUEST)
    except TooOften as error:
        words = tn(
            "Too many wrong codes. Scan the QR code, or try again in {n} second.",
            "Too many wrong codes. Scan the QR code, or try again in {n} seconds.",
            error.seconds,
        )
        return _ask_for_code(words, HTTPStatus.TOO_MANY_REQUESTS)
    if (answer := _scanned(request, check_in)).status_code != HTTPStatus.OK:
        return answer
    # A reload would send the old code again, so the phone moves on to an address without it.
    onward = redirect("student:say_who", check_in.pk)
    onward.cookies = answer.cookies
    return onward


@_of_a_phone
@require_GET
def scan(request: HttpRequest, check_in_id: int, code: str) -> HttpResponse:
    if not (check_in := phone_queries.open_check_in(check_in_id)):
        return _closed()
    if check_in_codes.is_fresh(check_in.secret, timezone.now().timestamp(), code, typed=False):
        return _scanned(request, check_in)
    return _as_it_stands(request, check_in)


# The form carries part of the phone's key, which no other site can know. Django's own token would
# be lost to a phone that has also been to a laptop's HTTPS pages, whose cookie HTTP cannot read.
@_of_a_phone
@csrf_exempt
@require_http_methods(["GET", "POST"])
def say_who(request: HttpRequest, check_in_id: int) -> HttpResponse:
    if request.method == "GET":
        check_in = phone_queries.open_check_in(check_in_id)
        return _as_it_stands(request, check_in) if check_in else _closed()
    if request.POST.get("phone") != _form_key(phones.key_of(request)):
        words = t("This browser did not keep its cookie. Allow cookies, then scan the code again.")
        return _ask_for_code(words, HTTPStatus.FORBIDDEN)
    if not (scanned := _time_of_scan(request, check_in_id)):
        return _too_old()
    return _arrive(request, check_in_id, scanned, names.tidy(request.POST.get("who", "")))


def _scanned(request: HttpRequest, check_in: CheckIn) -> HttpResponse:
    now, phone = timezone.now(), _phone(request, check_in)
    if phone.typed:
        response = _arrive(request, check_in.pk, now, phone.typed)
    else:
        response = _form(check_in, phone, arrived=False)
    ticket = _signer(request, check_in.pk).sign(str(now.timestamp()))
    phones.set_cookie(request, response, SCAN_COOKIE, ticket, FINISH_SECONDS)
    return response


def _arrive(request: HttpRequest, check_in_id: int, scanned: datetime, typed: str) -> HttpResponse:
    with writing():
        if not (check_in := phone_queries.open_check_in(check_in_id, lock=True)):
            return _closed()
        phone = _phone(request, check_in)
        if not 0 < len(typed) <= LONGEST_TYPED:
            error = t("Type who you are, as the class list has it.")
            return _form(check_in, phone, False, error, HTTPStatus.BAD_REQUEST)
        try:
            arriving.arrive(check_in, phone, scanned, typed)
        except arriving.TooManyTries:
            error = t("This phone has changed its answer too often. Tell your teacher.")
            return _form(check_in, phone, False, error, HTTPStatus.TOO_MANY_REQUESTS)
    return _form(check_in, phone, arrived=True)


def _as_it_stands(request: HttpRequest, check_in: CheckIn) -> HttpResponse:
    """For a reload, or a code that is no longer fresh."""
    phone = _phone(request, check_in)
    arrived = arriving.has_arrived(check_in, phone)
    if arrived or _time_of_scan(request, check_in.pk):
        return _form(check_in, phone, arrived)
    return _too_old()


def _time_of_scan(request: HttpRequest, check_in_id: int) -> datetime | None:
    """When this phone had a fresh code, if that was in the last few minutes."""
    try:
        ticket = request.COOKIES.get(SCAN_COOKIE, "")
        seconds = _signer(request, check_in_id).unsign(ticket, max_age=FINISH_SECONDS)
    except signing.BadSignature:
        return None
    return datetime.fromtimestamp(float(seconds), UTC)


def _signer(request: HttpRequest, check_in_id: int) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"scan {check_in_id} {phones.key_of(request)}")


def _limits(request: HttpRequest) -> dict[str, Limit]:
    key = phones.key_of(request)
    limits = {} if phones.is_new(request) else {f"code {key}": WRONG_CODES_OF_A_PHONE}
    if not Phone.of_any_owner.filter(key=key).exclude(proof="").exists():
        limits[f"code {request.META['REMOTE_ADDR']}"] = WRONG_CODES_OF_AN_ADDRESS
    return limits


def _phone(request: HttpRequest, check_in: CheckIn) -> Phone:
    owner = check_in.lesson.course.owner_id
    assert owner
    return phones.of(request, owner)


def _form_key(key: str) -> str:
    return key[-24:]


def _form(
    check_in: CheckIn, phone: Phone, arrived: bool, error: str = "", status: int = HTTPStatus.OK
) -> HttpResponse:
    return page(
        "check_in/student_arrived.html" if arrived else "check_in/student_asked.html",
        status,
        check_in=check_in,
        course=check_in.lesson.course,
        phone=phone,
        form_key=_form_key(phone.key),
        error=error,
    )


def _ask_for_code(error: str = "", status: int = HTTPStatus.OK) -> HttpResponse:
    return page("check_in/student_code.html", status, error=error)


def _too_old() -> HttpResponse:
    words = t("That code is too old. Scan the one that is on the screen now.")
    return _ask_for_code(words, HTTPStatus.GONE)


def _closed() -> HttpResponse:
    words = t("This check-in has closed. If you are in the room and missed it, tell your teacher.")
    return _ask_for_code(words, HTTPStatus.GONE)


urlpatterns = [
    path("<int:check_in_id>/<slug:code>", scan, name="scan"),
    path("<int:check_in_id>/", say_who, name="say_who"),
    path("", enter_code, name="enter_code"),
]
