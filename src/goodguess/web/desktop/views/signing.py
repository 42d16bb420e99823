"""Signing in, by passphrase or by code, and signing out."""

from contextlib import AbstractContextManager, nullcontext, suppress

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import path
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from goodguess.text import BadInput
from goodguess.web.desktop import addresses, keys, rates, state
from goodguess.web.desktop.visitors import Visitor, visitor_of
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.route_rules import public


@public
@require_safe
def sign_in(request: HttpRequest) -> HttpResponse:
    visitor, then = visitor_of(request), _safe(request.GET.get("next", ""))
    if visitor.owner:
        return HttpResponseRedirect(then)
    response = render(request, "desktop/sign_in.html", {"next": then})
    if visitor.state.passphrase and visitor.local and not visitor.foreign:
        # Photos were cached before there was a passphrase. Storage stays, for unsent marks.
        response["Clear-Site-Data"] = '"cache"'
    return response


@public
@action
def by_passphrase(request: HttpRequest, fields: Fields) -> Answer:
    visitor = visitor_of(request)
    with _guessing(visitor):
        if not keys.is_passphrase(fields.text("passphrase"), visitor.state.passphrase):
            raise BadInput("That is not the passphrase.")
    with state.changing() as stored:
        if stored.passphrase != visitor.state.passphrase:  # It was changed during the slow hash.
            raise BadInput("That is not the passphrase.")
        visitor.sign_in(stored, owner=True, remember=fields.flag("remember"))
    return {"redirect": _safe(fields.text("next"))}


@public
@action
def by_code(request: HttpRequest, fields: Fields) -> Answer:
    visitor, typed = visitor_of(request), fields.text("code")
    known = keys.waiting_code(visitor.state, typed)
    # The owner's code is too long to guess, so it works even while guessing is held up.
    with nullcontext() if known and known.owner else _guessing(visitor):
        if not known or not _redeem(visitor, typed, fields.flag("remember")):
            raise BadInput("That code is wrong, used or too old. Get a new one on the computer.")
    return {"redirect": _safe(fields.text("next"))}


@action
def sign_out(request: HttpRequest, fields: Fields) -> Answer:
    """Also the lock. Even on a full disk, the browser loses its token."""
    visitor = visitor_of(request)
    with suppress(BadInput), state.changing() as stored:
        stored.devices.pop(visitor.key, None)
    visitor.new_cookie = ("", 0)
    return go_to("desktop:sign_in")


def _redeem(visitor: Visitor, typed: str, remember: bool) -> bool:
    with state.changing() as stored:
        if code := stored.codes.pop(keys.code_key(typed), None):
            visitor.sign_in(stored, owner=code.owner, remember=remember)
    return code is not None


def _guessing(visitor: Visitor) -> AbstractContextManager[None]:
    client = "this computer" if visitor.local else visitor.address
    return rates.guessing(client, from_network=not visitor.local)


def _safe(target: str) -> str:
    ours = target.startswith("/") and url_has_allowed_host_and_scheme(target, allowed_hosts=None)
    return target if ours and target.isprintable() and len(target) <= 1000 else "/"


urlpatterns = [
    path(addresses.SIGN_IN, sign_in, name="sign_in"),
    path("sign-in/passphrase/", by_passphrase, name="by_passphrase"),
    path("sign-in/code/", by_code, name="by_code"),
    path("sign-out/", sign_out, name="sign_out"),
]
