"""The answers that a laptop's guard and a school's both give."""

from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.urls import reverse

from goodguess.text import t
from goodguess.web.shared.route_rules import ORDINARY_BYTES, rules_at

PUBLIC_BYTES = 16 * 1024


def ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    if wants_page(request):
        return HttpResponseRedirect(_sign_in_page(request.get_full_path()[:1000]))
    try:
        page = urlsplit(request.headers.get("Referer", "")).path
    except ValueError:
        page = ""
    words = t("This device is signed out. Sign in again to go on.")
    return JsonResponse({"error": words, "signIn": _sign_in_page(page or "/")}, status=401)


def refuse_size(request: HttpRequest) -> HttpResponse | None:
    rules, size = rules_at(request.path_info), request.META.get("CONTENT_LENGTH", "")
    takes_files = rules.largest != ORDINARY_BYTES
    largest = PUBLIC_BYTES if rules.public and not takes_files else rules.largest
    if not size.isdecimal() or int(size) <= largest:
        return None
    limit = f"{round(largest / 2**20, 2):g}"
    words = t("That is too much to send at once. The limit here is {limit} MB.", limit=limit)
    return JsonResponse({"error": words}, status=413)


def wants_page(request: HttpRequest) -> bool:
    # Over plain HTTP a browser sends no Sec-Fetch headers, and only Accept tells a photo.
    return (
        request.method in ("GET", "HEAD")
        and request.headers.get("Sec-Fetch-Dest", "document") == "document"
        and not request.headers.get("Accept", "").startswith("image/")
    )


def _sign_in_page(then: str) -> str:
    return f"{reverse(settings.LOGIN_URL)}?{urlencode({'next': then})}"
