"""The "Phone and lock" tab of the settings, and Quit."""

from datetime import UTC, datetime

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.text import BadInput, t
from goodguess.web.desktop import addresses, keys, rates, state
from goodguess.web.desktop.running import run
from goodguess.web.desktop.visitors import Visitor, visitor_of
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.route_rules import owner_only


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    context: dict[str, object] = {"tab": "access"}
    if visitor.owner:
        devices = state.unexpired(visitor.state.devices).items()
        context |= {
            "run": run,
            "on": run.on_network(visitor.state),
            "addresses": addresses.for_devices(run),
            "devices": [(key, x, datetime.fromtimestamp(x.since, UTC)) for key, x in devices],
            "minutes": keys.CODE_SECONDS // 60,
            "shortest": keys.SHORTEST_PASSPHRASE,
        }
    return render(request, "desktop/page.html", context)


@owner_only
@action
def switch(request: HttpRequest, fields: Fields) -> Answer:
    visitor, on = visitor_of(request), fields.flag("on")
    with state.changing() as stored:
        stored.lan = on
        if not on:
            stored.codes = {}
        elif not run.guarded(visitor.state):
            visitor.sign_in(stored, owner=True, remember=True)
    run.lan = False
    run.follow_switch()
    return {}


@owner_only
@action
def pairing_code(request: HttpRequest, fields: Fields) -> Answer:
    """A new code, and for each of the computer's addresses the modules of its QR code."""
    import segno

    code = keys.new_pairing_code()
    symbols = {
        address: segno.make_qr(addresses.pairing_link(address, code), error="m")
        for address in addresses.for_devices(run)
    }
    return {
        "code": code,
        "symbols": {
            address: ["".join(map(str, row)) for row in symbol.matrix_iter()]
            for address, symbol in symbols.items()
        },
    }


@owner_only
@action
def pairing_progress(request: HttpRequest, fields: Fields) -> Answer:
    return {"waiting": bool(keys.waiting_code(state.current(), fields.text("code")))}


@owner_only
@action
def cancel_pairing(request: HttpRequest, fields: Fields) -> Answer:
    with state.changing() as stored:
        stored.codes = {}
    return {}


@owner_only
@action
def sign_out_devices(request: HttpRequest, fields: Fields) -> Answer:
    """One `device`, or with none named all but this one."""
    own = visitor_of(request).key
    with state.changing() as stored:
        if "device" in fields:
            stored.devices.pop(fields.text("device"), None)
        else:
            stored.devices = {key: device for key, device in stored.devices.items() if key == own}
            stored.codes = {}
    return {}


@owner_only
@action
def set_passphrase(request: HttpRequest, fields: Fields) -> Answer:
    if fields.text("new") != fields.text("again"):
        raise BadInput("The two passphrases differ.")
    _replace_passphrase(visitor_of(request), fields.text("old"), fields.text("new"))
    messages.info(request, t("The passphrase is set."))
    return {}


@owner_only
@action
def remove_passphrase(request: HttpRequest, fields: Fields) -> Answer:
    _replace_passphrase(visitor_of(request), fields.text("old"), None)
    messages.info(request, t("The passphrase is removed."))
    return {}


@owner_only
@action
def stop(request: HttpRequest, fields: Fields) -> Answer:
    if not visitor_of(request).may_quit:
        raise BadInput("Goodguess can be quit only at the computer that runs it.")
    run.stopping.set()
    return {}


def _replace_passphrase(visitor: Visitor, old: str, new: str | None) -> None:
    was = visitor.state.passphrase
    if was:
        with rates.guessing(visitor.key, from_network=False):
            if not keys.is_passphrase(old, was):
                raise BadInput("The current passphrase is wrong.")
    hashed = "" if new is None else keys.hash_passphrase(new)
    with state.changing() as stored:
        if stored.passphrase != was:
            raise BadInput("The current passphrase is wrong.")
        # A first passphrase leaves the phones paired. A later one may replace one that leaked.
        kept = {} if was else {key: x for key, x in stored.devices.items() if not x.owner}
        stored.passphrase, stored.devices, stored.codes = hashed, kept, {}
        visitor.sign_in(stored, owner=True, remember=not hashed)


urlpatterns = [
    path("settings/access/", page, name="page"),
    path("settings/access/switch/", switch, name="switch"),
    path("settings/access/code/", pairing_code, name="code"),
    path("settings/access/code/progress/", pairing_progress, name="progress"),
    path("settings/access/code/cancel/", cancel_pairing, name="cancel"),
    path("settings/access/sign-out/", sign_out_devices, name="sign_out_devices"),
    path("settings/access/passphrase/", set_passphrase, name="set_passphrase"),
    path("settings/access/passphrase/remove/", remove_passphrase, name="remove_passphrase"),
    path("quit/", stop, name="quit"),
]
