"""The play settings."""

from django.http import HttpRequest
from django.urls import path

from goodguess.web.mines.services.settings import Settings, keep
from goodguess.web.shared.actions import Answer, Fields, action


@action
def save(request: HttpRequest, fields: Fields) -> Answer:
    keep(Settings(fields.flag("marks"), fields.flag("chords"), fields.integer("cell")))
    return {}


urlpatterns = [path("settings/", save, name="settings")]
