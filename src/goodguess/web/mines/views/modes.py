"""The other ways to start a game. Each answers with the whole of it."""

from uuid import UUID

from django.http import HttpRequest
from django.urls import path
from django.utils import timezone

from goodguess.mines.generation.modes import Mode
from goodguess.mines.solver.reasons import Argument
from goodguess.text import BadInput
from goodguess.web.mines.services import dealing, games
from goodguess.web.mines.views.game import outset, whole
from goodguess.web.shared.actions import Answer, Fields, action


@action
def choose(request: HttpRequest, fields: Fields) -> Answer:
    style = dealing.Style(fields.text("mode"), fields.text("grade"))
    if style.mode not in (Mode.CLASSIC, Mode.OPENING, Mode.NO_GUESS):
        raise BadInput("Choose one of the modes.")
    if style.grade not in list(Argument):
        raise BadInput("Choose one of the difficulties.")
    return whole(dealing.start(games.current().field, style))


@action
def deal(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    return outset(dealing.deal(key))


@action
def daily(request: HttpRequest, fields: Fields) -> Answer:
    return whole(dealing.start_daily(timezone.localdate()))


@action
def from_id(request: HttpRequest, fields: Fields) -> Answer:
    return whole(dealing.start_from_id(fields.text("game_id")))


@action
def again(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    return whole(dealing.play_again(key))


@action
def go_on(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    return whole(dealing.go_on(key))


urlpatterns = [
    path("games/mode/", choose, name="mode"),
    path("games/daily/", daily, name="daily"),
    path("games/id/", from_id, name="from_id"),
    path("games/<uuid:key>/deal/", deal, name="deal"),
    path("games/<uuid:key>/again/", again, name="again"),
    path("games/<uuid:key>/go-on/", go_on, name="go_on"),
]
