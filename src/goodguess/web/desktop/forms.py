from typing import Any

from django import forms
from django.utils.http import url_has_allowed_host_and_scheme

from goodguess.text import t
from goodguess.web.shared.fields import Flag


def safe_target(target: str) -> str:
    """Where to go after signing in, which must be one of our own pages."""
    ours = target.startswith("/") and url_has_allowed_host_and_scheme(target, allowed_hosts=None)
    return target if ours and target.isprintable() and len(target) <= 1000 else "/"


class SignInForm(forms.Form):
    passphrase = forms.CharField(required=False)
    code = forms.CharField(required=False)
    remember = Flag()
    next = forms.CharField(required=False)

    def clean_next(self) -> str:
        return safe_target(self.cleaned_data["next"])


class PassphraseForm(forms.Form):
    old = forms.CharField(required=False)
    new = forms.CharField(required=False)
    again = forms.CharField(required=False)

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("new") != self.cleaned_data.get("again"):
            raise forms.ValidationError(t("The two passphrases differ."))
        return self.cleaned_data


class SwitchForm(forms.Form):
    on = Flag()


class CodeForm(forms.Form):
    code = forms.CharField()


class DeviceForm(forms.Form):
    device = forms.CharField(required=False)
