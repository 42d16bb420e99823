"""The play settings."""

from django.http import HttpRequest
from django.urls import path

from goodguess.web.mines.services.settings import Settings, current, keep
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.db import writing


@action
@writing()
def save(request: HttpRequest, fields: Fields) -> Answer:
    """Only what was sent changes, so that one tab does not undo another's choice."""
    now = current()
    marks = fields.flag("marks") if "marks" in fields else now.marks
    chords = fields.flag("chords") if "chords" in fields else now.chords
    keep(Settings(marks, chords, fields.integer("cell") if "cell" in fields else now.cell))
    return {}


urlpatterns = [path("settings/", save, name="settings")]
