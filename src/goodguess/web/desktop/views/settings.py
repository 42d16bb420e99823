"""The "Phone and lock" and "Games" tabs of the settings, and Quit."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.text import BadInput, t
from goodguess.web.accounts import site
from goodguess.web.accounts.rate_limits import attempt
from goodguess.web.desktop import addresses, devices, forms, pairing, passphrase
from goodguess.web.desktop.models import Access
from goodguess.web.desktop.running import run
from goodguess.web.desktop.sources import source_of
from goodguess.web.desktop.views.sign_in import TRIES
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.route_rules import owner_only


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    context: dict[str, object] = {"tab": "access"}
    if devices.is_owner(request):
        signed_in = devices.signed_in()
        context |= {
            "run": run,
            "on": run.on_network(),
            "addresses": addresses.for_devices(),
            "devices": signed_in,
            "this_device": devices.label(request.session.session_key),
            "has_phones": any(device.on_network for device in signed_in.values()),
            "minutes": pairing.MINUTES,
            "shortest": passphrase.SHORTEST,
        }
    return render(request, "desktop/page.html", context)


@owner_only
@action
def switch(request: HttpRequest, fields: Fields) -> Answer:
    on = fields.cleaned_by(forms.SwitchForm)["on"]
    Access.change(lan=on)
    if not on:
        pairing.cancel()
        devices.sign_out_where(lambda _, device: device.on_network)
    run.lan = False
    run.follow_switch()
    return {}


@owner_only
@action
def pairing_code(request: HttpRequest, fields: Fields) -> Answer:
    """A new code, and for each of the computer's addresses the modules of its QR code."""
    import segno

    code = pairing.new_code()
    symbols = {
        address: segno.make_qr(addresses.pairing_link(address, code), error="m")
        for address in addresses.for_devices()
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
    return {"waiting": pairing.is_waiting(fields.cleaned_by(forms.CodeForm)["code"])}


@owner_only
@action
def cancel_pairing(request: HttpRequest, fields: Fields) -> Answer:
    pairing.cancel()
    return {}


@owner_only
@action
def sign_out_devices(request: HttpRequest, fields: Fields) -> Answer:
    """One `device`, or with none named all but this one."""
    if chosen := fields.cleaned_by(forms.DeviceForm)["device"]:
        devices.sign_out_where(lambda label, _: label == chosen)
    else:
        own = devices.label(request.session.session_key)
        devices.sign_out_where(lambda label, _: label != own)
        pairing.cancel()
    return {}


@owner_only
@action
def set_passphrase(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.PassphraseForm)
    _replace_passphrase(request, sent["old"], sent["new"])
    messages.info(request, t("The passphrase is set."))
    return {}


@owner_only
@action
def remove_passphrase(request: HttpRequest, fields: Fields) -> Answer:
    _replace_passphrase(request, fields.cleaned_by(forms.PassphraseForm)["old"], None)
    messages.info(request, t("The passphrase is removed."))
    return {}


@owner_only
@require_safe
def games(request: HttpRequest) -> HttpResponse:
    return render(request, "desktop/games.html", {"tab": "games"})


@owner_only
@action
def switch_games(request: HttpRequest, fields: Fields) -> Answer:
    site.switch_games(fields.cleaned_by(forms.SwitchForm)["on"])
    return {}


@owner_only
@action
def stop(request: HttpRequest, fields: Fields) -> Answer:
    if not source_of(request).local:
        raise BadInput("Goodguess can be quit only at the computer that runs it.")
    run.stopping.set()
    return {}


def _replace_passphrase(request: HttpRequest, old: str, new: str | None) -> None:
    if was := Access.current().passphrase_hash:
        with attempt({f"passphrase:{devices.label(request.session.session_key)}": TRIES}):
            if not passphrase.matches(old, was):
                raise BadInput("The current passphrase is wrong.")
    # A first passphrase leaves the phones paired. A later one may replace one that leaked.
    passphrase.replace(new, keep_paired=not was)
    devices.sign_in(request, owner=True, remember=new is None)


urlpatterns = [
    path("settings/access/", page, name="page"),
    path("settings/access/switch/", switch, name="switch"),
    path("settings/access/code/", pairing_code, name="code"),
    path("settings/access/code/progress/", pairing_progress, name="progress"),
    path("settings/access/code/cancel/", cancel_pairing, name="cancel"),
    path("settings/access/sign-out/", sign_out_devices, name="sign_out_devices"),
    path("settings/access/passphrase/", set_passphrase, name="set_passphrase"),
    path("settings/access/passphrase/remove/", remove_passphrase, name="remove_passphrase"),
    path("settings/games/", games, name="games"),
    path("settings/games/switch/", switch_games, name="switch_games"),
    path("quit/", stop, name="quit"),
]
