"""The check that every request passes before any view or static file."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse

from goodguess.games import game_at
from goodguess.text import language, t, tn
from goodguess.web.accounts.rate_limits import TooOften
from goodguess.web.accounts.refusals import ask_to_sign_in, refuse_size, wants_page
from goodguess.web.desktop import devices, floods, link
from goodguess.web.desktop.models import Access
from goodguess.web.desktop.running import run
from goodguess.web.desktop.sources import Source, source_of
from goodguess.web.shared.route_rules import rules_at


class Guard:
    def __init__(self, respond: Callable[[HttpRequest], HttpResponse]) -> None:
        self._respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponse:
        source = source_of(request)
        response = (
            _refuse_source(request, source)
            or _refuse_person(request, source)
            or refuse_size(request)
            or self._respond(request)
        )
        if "Cache-Control" in response and not _may_cache(request, source):
            response["Cache-Control"] = "no-store"
        if devices.OLD_COOKIE in request.COOKIES and request.user.is_authenticated:
            response.delete_cookie(devices.OLD_COOKIE)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooOften):
            return None
        words = tn(
            "Too many wrong tries. Try again in {n} second.",
            "Too many wrong tries. Try again in {n} seconds.",
            error.seconds,
        )
        return _later(request, words, error)


def games_are_open(source: Source) -> bool:
    """Behind a proxy, a request from anywhere can seem to be from this computer."""
    return source.local and not run.public_url


def _refuse_source(request: HttpRequest, source: Source) -> HttpResponse | None:
    if not source.served:
        # Another site may be able to read this answer, so it holds nothing of the app.
        words = t("Open Goodguess at the address that it showed when it started.")
        return _brief(request, 400, words)
    follows_link = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
    if source.foreign and not follows_link:
        return _brief(request, 403, t("Another site may not use Goodguess."))
    page_part = request.path.startswith((settings.WHITENOISE_STATIC_PREFIX, "/phrases.js"))
    rules = rules_at(request.path_info)
    if source.student and not (rules.students or page_part):
        if request.path == "/":
            return redirect("student:enter_code")
        return _brief(request, 404, t("This address has only the students’ pages."))
    if source.local or request.is_secure() or page_part or (rules.students and not rules.secure):
        return None
    if source.student and wants_page(request):
        secure = f"https://{source.host}:{run.students.https}{request.get_full_path()}"
        context = {"secure": secure, "language": language()}
        return HttpResponse(render_to_string("desktop/students_certificate.html", context))
    if not wants_page(request):
        return ask_to_sign_in(request)
    # To a browser the other port is another site, whose links open only the front pages.
    page = request.path if request.path == reverse("desktop:sign_in") else "/"
    secure = f"https://{source.host}:{run.https_port}{page}"
    return render(request, "desktop/certificate.html", {"secure": secure})


def _refuse_person(request: HttpRequest, source: Source) -> HttpResponse | None:
    rules, game = rules_at(request.path_info), game_at(request.path)
    for_all = request.path == "/" or (game is not None and not game.private)
    is_open = rules.public or (for_all and games_are_open(source))
    _resume_other_sign_ins(request, source)
    signed_in = not is_open and request.user.is_authenticated
    try:
        # Others may share the address of someone who is signed in, so they are counted apart.
        floods.count((source.address, signed_in))
    except TooOften as error:
        return _later(request, t("Too many requests at once. Wait a moment and try again."), error)
    if not (is_open or signed_in):
        return ask_to_sign_in(request)
    if rules.owner_only and not devices.is_owner(request):
        words = t("A paired device cannot do this. Use the computer that runs Goodguess.")
    elif source.foreign and request.path.count("/") > 2 and not rules.students:
        # A deeper address may deal a game or start a download.
        words = t("A link on another site can open only the front pages of Goodguess.")
    else:
        return None
    if request.method == "POST":
        return JsonResponse({"error": words}, status=403)
    return render(request, "shared/problem.html", {"words": words}, status=403)


def _resume_other_sign_ins(request: HttpRequest, source: Source) -> None:
    if link.KEY_COOKIE in request.COOKIES:
        link.resume(request)
    old = devices.OLD_COOKIE in request.COOKIES and (source.local or request.is_secure())
    if old and not request.user.is_authenticated:
        devices.resume_old(request)


def _may_cache(request: HttpRequest, source: Source) -> bool:
    """A cached photo would outlast a lock, or the signing out of a phone."""
    public = rules_at(request.path_info).public
    return public or (source.local and not Access.current().passphrase_hash)


def _later(request: HttpRequest, words: str, error: TooOften) -> HttpResponse:
    response = _brief(request, 429, words)
    response["Retry-After"] = error.seconds
    return response


def _brief(request: HttpRequest, status: int, words: str) -> HttpResponse:
    if request.method == "POST":
        return JsonResponse({"error": words}, status=status)
    return HttpResponse(words, status=status, content_type="text/plain; charset=utf-8")
