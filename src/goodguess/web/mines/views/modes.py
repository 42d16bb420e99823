"""The other ways to start a game. Each answers with the whole of it."""

from uuid import UUID

from django.http import HttpRequest
from django.urls import path
from django.utils import timezone

from goodguess.web.mines import forms
from goodguess.web.mines.services import dealing, games
from goodguess.web.mines.views.game import before_first_click, whole
from goodguess.web.shared.actions import Answer, Fields, action


@action
def choose(request: HttpRequest, fields: Fields) -> Answer:
    style = dealing.Style(**fields.cleaned_by(forms.StyleForm))
    return whole(dealing.start(dealing.chosen_field(games.current()), style))


@action
def deal(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    return before_first_click(dealing.deal(games.find(key)))


@action
def daily(request: HttpRequest, fields: Fields) -> Answer:
    return whole(dealing.start_daily(timezone.localdate()))


@action
def from_id(request: HttpRequest, fields: Fields) -> Answer:
    return whole(dealing.start_from_id(fields.cleaned_by(forms.GameIdForm)["game_id"]))


@action
def again(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    return whole(dealing.play_again(games.find(key)))


@action
def go_on(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    return whole(dealing.go_on(games.find(key)))


urlpatterns = [
    path("games/mode/", choose, name="mode"),
    path("games/daily/", daily, name="daily"),
    path("games/id/", from_id, name="from_id"),
    path("games/<uuid:key>/deal/", deal, name="deal"),
    path("games/<uuid:key>/again/", again, name="again"),
    path("games/<uuid:key>/go-on/", go_on, name="go_on"),
]
