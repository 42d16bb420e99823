"""The game page, what it sends, and the records. A layout never leaves here: only the board."""

from dataclasses import asdict
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.mines.field import LEVELS, LONGEST_SIDE, Field
from goodguess.mines.game import Action, Move, State
from goodguess.text import BadInput, t, tn
from goodguess.web.mines.models import LONGEST_NAME, StoredGame
from goodguess.web.mines.services import games, records
from goodguess.web.shared.actions import Answer, Fields, action, go_to


@require_safe
def game_page(request: HttpRequest) -> HttpResponse:
    context = {
        "game": _whole(games.current()),
        "levels": [_described(field) for field in LEVELS.values()],
        "custom": games.last_custom_field(),
        "longest_side": LONGEST_SIDE,
        "longest_name": LONGEST_NAME,
    }
    return render(request, "mines/game.html", context)


@require_safe
def records_page(request: HttpRequest) -> HttpResponse:
    tables = records.tables()
    context = {
        "tables": [(_described(table.field), table) for table in tables],
        "any_wins": any(table.wins for table in tables),
    }
    return render(request, "mines/records.html", context)


@action
def start(request: HttpRequest, fields: Fields) -> Answer:
    field = Field(
        fields.integer("width", t("Width")),
        fields.integer("height", t("Height")),
        fields.integer("mines", t("Mines")),
    )
    return _whole(games.start(field))


@action
def play(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    moves = [_move(each) for each in fields.each("moves")]
    try:
        outcome = games.play(key, fields.integer("after"), moves)
    except games.Overtaken:
        return {"overtaken": True, **_whole(games.current())}
    if outcome.changes is None:
        return _whole(outcome.game)
    changes = [(*cell, symbol) for cell, symbol in outcome.changes.items()]
    return {"changes": changes, **_progress(outcome.game)}


@action
def pause(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    games.pause(key, fields.integer("ms"))
    return {}


@action
def sign(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    records.sign(key, fields.text("name"))
    return {}


@action
def clear_records(request: HttpRequest, fields: Fields) -> Answer:
    records.clear()
    return go_to("mines:records")


def _move(fields: Fields) -> Move:
    name = fields.text("action")
    if name not in list(Action):
        raise BadInput("A move must be one of: {actions}.", actions=list(Action))
    cell = fields.integer("row"), fields.integer("column")
    return Move(Action(name), cell, fields.integer("ms"))


def _described(field: Field) -> Answer:
    titles = {"beginner": t("Beginner"), "intermediate": t("Intermediate"), "expert": t("Expert")}
    size = tn(
        "{width}×{height}, {n} mine",
        "{width}×{height}, {n} mines",
        field.mines,
        width=field.width,
        height=field.height,
    )
    level = field.level or "custom"
    return {**asdict(field), "level": level, "title": titles.get(level, t("Custom")), "size": size}


def _progress(game: StoredGame) -> Answer:
    progress = {"state": game.state, "played": game.played, "ms": games.timer_ms(game)}
    if game.state != State.WON:
        return progress
    rank, wins = records.standing(game)
    win = {"seconds": records.seconds(game.ms), "rank": rank, "wins": wins, "player": game.player}
    return {**progress, "win": win}


def _whole(game: StoredGame) -> Answer:
    return {
        "key": str(game.key),
        "field": _described(game.field),
        "rows": game.board.splitlines(),
        **_progress(game),
    }


urlpatterns = [
    path("", game_page, name="game"),
    path("games/", start, name="start"),
    path("games/<uuid:key>/moves/", play, name="play"),
    path("games/<uuid:key>/pause/", pause, name="pause"),
    path("games/<uuid:key>/name/", sign, name="sign"),
    path("records/", records_page, name="records"),
    path("records/clear/", clear_records, name="clear"),
]
