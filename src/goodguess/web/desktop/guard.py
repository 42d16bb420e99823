"""The check that every request passes before any view or static file."""

from collections.abc import Callable
from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import render
from django.urls import reverse

from goodguess.text import t, tn
from goodguess.web.desktop import rates
from goodguess.web.desktop.running import run
from goodguess.web.desktop.visitors import COOKIE, Visitor, visitor_of
from goodguess.web.shared.route_rules import MB, rules_at

STRANGERS_BYTES = 16 * 1024


class Guard:
    def __init__(self, respond: Callable[[HttpRequest], HttpResponse]) -> None:
        self._respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponse:
        visitor = visitor_of(request)
        if response := _refusal(request, visitor):
            response["Content-Length"] = len(response.content)  # Or waitress would hang up.
        else:
            response = self._respond(request)
        if run.guarded(visitor.state) and not _is_static(request):
            response["Cache-Control"] = "no-store"  # Or photos would outlast a lock.
        if visitor.new_cookie:
            token, age = visitor.new_cookie
            response.set_cookie(COOKIE, token, max_age=age, httponly=True, samesite="Lax")
        if request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, rates.TooOften):
            return None
        words = tn(
            "Too many wrong tries. Try again in {n} second.",
            "Too many wrong tries. Try again in {n} seconds.",
            error.seconds,
        )
        return _later(request, words, error)


def largest_body(request: HttpRequest) -> int:
    """How many bytes this client may send to this route."""
    visitor, rules = visitor_of(request), rules_at(request.path_info)
    permitted = visitor.welcome and (visitor.owner or not rules.owner_only)
    return rules.largest if permitted else STRANGERS_BYTES


def page_context(request: HttpRequest) -> dict[str, object]:
    visitor = visitor_of(request)
    return {"visitor": visitor, "reachable": run.reachable(visitor.state)}


def _refusal(request: HttpRequest, visitor: Visitor) -> HttpResponse | None:
    try:
        (rates.REQUESTS if visitor.welcome else rates.STRANGERS_REQUESTS).take(visitor.address)
    except rates.TooOften as error:
        return _later(request, t("Too many requests at once. Wait a moment and try again."), error)
    if not visitor.served:
        # Another site may be able to read this answer, so it holds nothing of the app.
        return _brief(
            request, 400, t("Open Goodguess at the address that it showed when it started.")
        )
    if visitor.foreign and not _follows_link(request):
        return _brief(request, 403, t("Another site may not use Goodguess."))
    if visitor.state.damage:
        return _brief(request, 503, str(visitor.state.damage))
    if not (visitor.owner and visitor.welcome) and (refusal := _at_gate(request, visitor)):
        return refusal
    size = request.META.get("CONTENT_LENGTH", "")
    if size.isdecimal() and int(size) > STRANGERS_BYTES and int(size) > largest_body(request):
        limit = f"{round(largest_body(request) / MB, 2):g}"
        words = t("That is too much to send at once. The limit here is {limit} MB.", limit=limit)
        return JsonResponse({"error": words}, status=413)
    return None


def _at_gate(request: HttpRequest, visitor: Visitor) -> HttpResponse | None:
    rules = rules_at(request.path_info)
    if rules.public:
        return None
    if not visitor.signed_in:
        return _to_sign_in(request)
    if rules.owner_only and not visitor.owner:
        words = t("A paired device cannot do this. Use the computer that runs Goodguess.")
    elif visitor.foreign and request.path.count("/") > 2:
        # A deeper address may deal a game or start a download.
        words = t("A link on another site can open only the front pages of Goodguess.")
    else:
        return None
    if request.method == "POST":
        return JsonResponse({"error": words}, status=403)
    return render(request, "shared/problem.html", {"words": words}, status=403)


def _is_static(request: HttpRequest) -> bool:
    return request.path.startswith(settings.STATIC_URL)


def _follows_link(request: HttpRequest) -> bool:
    return request.method == "GET" and request.META.get("HTTP_SEC_FETCH_DEST") == "document"


def _to_sign_in(request: HttpRequest) -> HttpResponse:
    def sign_in(then: str) -> str:
        return f"{reverse('desktop:sign_in')}?{urlencode({'next': then})}"

    # Over plain HTTP a browser sends no Sec-Fetch headers, and only Accept tells a photo.
    if (
        request.method in ("GET", "HEAD")
        and request.headers.get("Sec-Fetch-Dest", "document") == "document"
        and not request.headers.get("Accept", "").startswith("image/")
    ):
        return HttpResponseRedirect(sign_in(request.get_full_path()[:1000]))
    try:
        page = urlsplit(request.headers.get("Referer", "")).path
    except ValueError:
        page = ""
    words = t("This device is signed out. Sign in again to go on.")
    return JsonResponse({"error": words, "signIn": sign_in(page or "/")}, status=401)


def _later(request: HttpRequest, words: str, error: rates.TooOften) -> HttpResponse:
    response = _brief(request, 429, words)
    response["Retry-After"] = error.seconds
    return response


def _brief(request: HttpRequest, status: int, words: str) -> HttpResponse:
    if request.method == "POST":
        return JsonResponse({"error": words}, status=status)
    return HttpResponse(words, status=status, content_type="text/plain; charset=utf-8")
