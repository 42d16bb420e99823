"""Signing in, by the link, the passphrase or a pairing code, and signing out."""

from contextlib import AbstractContextManager

from django.db import router, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess import invocation
from goodguess.text import BadInput
from goodguess.web.accounts.rate_limits import Limit, attempt
from goodguess.web.desktop import addresses, devices, link, pairing, passphrase
from goodguess.web.desktop.forms import SignInForm, safe_target
from goodguess.web.desktop.guard import games_are_open
from goodguess.web.desktop.models import Access
from goodguess.web.desktop.sources import source_of
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.route_rules import public

TRIES = Limit(burst=5, seconds=30)
TRIES_OF_THE_NETWORK = Limit(burst=20, seconds=10)


@public
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    source, then = source_of(request), safe_target(request.GET.get("next", ""))
    response: HttpResponse = HttpResponseRedirect(then)
    if link.accepts(request.GET.get("key", "")):
        link.sign_in(request, response)
        return response
    if devices.is_owner(request):
        return response
    context = {
        "next": then,
        "old_link": "key" in request.GET,
        # The program's path can hold the name of the user's account.
        "command": invocation.command() if games_are_open(source) else "goodguess",
    }
    response = render(request, "desktop/sign_in.html", context)
    if source.local and not source.foreign and Access.current().passphrase_hash:
        # Photos were cached before there was a passphrase. Storage stays, for unsent marks.
        response["Clear-Site-Data"] = '"cache"'
    return response


@public
@action
def by_passphrase(request: HttpRequest, fields: Fields) -> Answer:
    sent, hashed = fields.cleaned_by(SignInForm), Access.current().passphrase_hash
    with _limited(request):
        right = passphrase.matches(sent["passphrase"], hashed)
        with transaction.atomic(using=router.db_for_write(Access)):
            # It may have been changed during the slow hash.
            if not right or Access.current().passphrase_hash != hashed:
                raise BadInput("That is not the passphrase.")
            devices.sign_in(request, owner=True, remember=sent["remember"])
    return {"redirect": sent["next"]}


@public
@action
def by_code(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(SignInForm)
    with _limited(request):
        if not pairing.use(sent["code"]):
            raise BadInput("That code is wrong, used or too old. Get a new one on the computer.")
    devices.sign_in(request, owner=False, remember=sent["remember"])
    return {"redirect": sent["next"]}


@action
def sign_out(request: HttpRequest, fields: Fields) -> Answer:
    """Also the lock."""
    devices.sign_out(request)
    return go_to("desktop:sign_in")


def _limited(request: HttpRequest) -> AbstractContextManager[None]:
    """Wrong tries from the network cannot use up the computer's own."""
    source = source_of(request)
    if source.local:
        return attempt({"sign-in:computer": TRIES})
    return attempt({f"sign-in:{source.address}": TRIES, "sign-in:network": TRIES_OF_THE_NETWORK})


urlpatterns = [
    path(addresses.SIGN_IN, page, name="sign_in"),
    path("sign-in/passphrase/", by_passphrase, name="by_passphrase"),
    path("sign-in/code/", by_code, name="by_code"),
    path("sign-out/", sign_out, name="sign_out"),
]
