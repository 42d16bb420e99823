"""The play settings."""

from django.http import HttpRequest
from django.urls import path

from goodguess.web.mines import forms
from goodguess.web.mines.services import settings
from goodguess.web.shared.actions import Answer, Fields, action


@action
def save(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.SettingsForm)
    settings.change(**{name: value for name, value in sent.items() if value is not None})
    return {}


urlpatterns = [path("settings/", save, name="settings")]
