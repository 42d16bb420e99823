"""The page, and its actions. Each answers with the whole game, for the page to draw."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from goodguess.bulls.game import CHEER, PROMPT, Outcome
from goodguess.text import Message
from goodguess.web.bulls.services import play
from goodguess.web.shared.actions import Answer, Fields, action


def page(request: HttpRequest) -> HttpResponse:
    stored = play.current()
    context = {
        "state": _state(stored),
        "rules": stored.game.rules,
        # As on a keyboard, 0 comes last.
        "keys": sorted(stored.game.rules.digits, key=lambda digit: digit == "0"),
        "prompt": PROMPT,
        "cheer": CHEER,
        "newcomer": play.is_newcomer(),
    }
    return render(request, "bulls/play.html", context)


@action
def guess(request: HttpRequest, fields: Fields) -> Answer:
    try:
        stored = play.guess(fields.integer("id"), fields.integer("seen"), fields.text("guess"))
    except play.Behind:
        return _caught_up()
    return _state(stored)


@action
def new_game(request: HttpRequest, fields: Fields) -> Answer:
    try:
        left = play.leave(fields.integer("id"), fields.integer("seen"))
    except play.Behind:
        return _caught_up()
    state = _state(play.current())
    return {**state, "note": _words(left.ending())} if left.outcome is Outcome.GIVEN_UP else state


@action
def look(request: HttpRequest, fields: Fields) -> Answer:
    return _state(play.latest())


def _caught_up() -> Answer:
    note = Message("The game moved on in another tab. This is how it stands now.")
    return {**_state(play.latest()), "behind": True, "note": str(note)}


def _state(stored: play.Stored) -> Answer:
    game = stored.game
    return {
        "id": stored.id,
        "length": game.rules.length,
        "symbols": game.rules.symbols,
        "repeats": game.rules.repeats,
        "chances": game.chances,
        "turns": [
            {"guess": code, "reply": str(reply), **reply._asdict()} for code, reply in game.turns
        ],
        "outcome": game.outcome,
        "ending": _words(game.ending()),
        "note": _words(game.note()),
    }


def _words(message: Message | None) -> str:
    return str(message) if message else ""
