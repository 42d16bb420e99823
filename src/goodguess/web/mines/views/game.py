"""The game page and what it sends. A layout never leaves here: only the board."""

from dataclasses import asdict
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.mines.generation import game_ids
from goodguess.mines.generation.modes import RANKED_BEGINNER, Mode
from goodguess.mines.rules.field import LEVELS, LONGEST_SIDE, Field
from goodguess.mines.rules.game import Action, Move, State
from goodguess.text import t
from goodguess.web.mines import forms
from goodguess.web.mines.models import LONGEST_NAME, StoredGame
from goodguess.web.mines.services import dealing, games, lessons, records, settings
from goodguess.web.mines.views import labels, titles
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.moves import Behind
from goodguess.web.shared.route_rules import express


@require_safe
def game_page(request: HttpRequest) -> HttpResponse:
    context = {
        "game": whole(games.current()),
        "levels": [_described(field) for field in (RANKED_BEGINNER, *LEVELS.values())],
        "style": dealing.style(),
        "difficulties": labels.difficulties(),
        "custom": dealing.last_custom_field(),
        "longest_side": LONGEST_SIDE,
        "longest_name": LONGEST_NAME,
        "settings": settings.current(),
        "offers_lessons": lessons.is_on_offer(),
    }
    return render(request, "mines/game.html", context)


@action
def start(request: HttpRequest, fields: Fields) -> Answer:
    return whole(dealing.start(Field(**fields.cleaned_by(forms.FieldForm))))


@express
@action
def play(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    sent = fields.cleaned_by(forms.MovesForm)
    moves = [Move(Action(m["action"]), (m["row"], m["column"]), m["ms"]) for m in sent["moves"]]
    try:
        outcome = games.play(key, sent["after"], moves)
    except Behind:
        return {"overtaken": True, **whole(games.to_show(key))}
    if outcome.changes is None:
        return whole(outcome.game)
    changes = [(*cell, symbol) for cell, symbol in outcome.changes.items()]
    return {"changes": changes, **_progress(outcome.game)}


@action
def pause(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    games.pause(games.find(key), **fields.cleaned_by(forms.PauseForm))
    return {}


@action
def sign(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    records.sign(games.find(key), **fields.cleaned_by(forms.NameForm))
    return {}


def _described(field: Field) -> Answer:
    level = "beginner-8" if field == RANKED_BEGINNER else field.level or "custom"
    title = titles.level_title(field) or t("Custom")
    return {**asdict(field), "level": level, "title": title, "size": titles.size(field)}


def _progress(game: StoredGame) -> Answer:
    progress = {"state": game.state, "played": game.played, "ms": games.timer_ms(game)}
    if game.aided:
        progress["marks"] = labels.marks(game)
    if State(game.state).over:
        progress["id"] = game_ids.encode(game.dealt())
    if game.state == State.WON:
        rank, wins = records.standing(game) if game.ranked else (None, None)
        seconds = records.seconds(game.ms)
        win = {"seconds": seconds, "rank": rank, "wins": wins, "player": game.player}
        summary = game.summary
        measures = {"bbbv": summary.bbbv, "speed": summary.speed, "efficiency": summary.efficiency}
        progress["win"] = win | measures
    return progress


def whole(game: StoredGame) -> Answer:
    """All that a page knows of a game. It names every key, since the page merges answers."""
    field = dict(_described(game.field))
    if game.mode != Mode.CLASSIC:
        field["size"] = f"{field['size']}\n{labels.mode(game)}"
    if game.mode == Mode.DAILY:
        field |= {"title": t("Daily board"), "level": "daily"}
    return {
        "key": str(game.key),
        "field": field,
        "chosen": asdict(dealing.chosen_field(game)),
        "rows": game.board.splitlines(),
        "marks": [],
        "id": None,
        "win": None,
        **before_first_click(game),
        "started": game.started and game.started.timestamp() * 1000,
        **_progress(game),
    }


def before_first_click(game: StoredGame) -> Answer:
    waiting = games.awaits_board(game)
    return {"start": game.start, "waiting": waiting, "invitation": labels.invitation(game)}


urlpatterns = [
    path("", game_page, name="game"),
    path("games/", start, name="start"),
    path("games/<uuid:key>/moves/", play, name="play"),
    path("games/<uuid:key>/pause/", pause, name="pause"),
    path("games/<uuid:key>/name/", sign, name="sign"),
]
