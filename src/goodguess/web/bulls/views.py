"""The page, and its actions. Each answers with the whole game, for the page to draw."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from goodguess.bulls.game import CHEER, PROMPT, Outcome
from goodguess.text import Message
from goodguess.web.bulls import services
from goodguess.web.shared.actions import Answer, Fields, action


def page(request: HttpRequest) -> HttpResponse:
    stored = services.current()
    context = {
        "state": _state(stored),
        "rules": stored.game.rules,
        # As on a keyboard, 0 comes last.
        "keys": sorted(stored.game.rules.digits, key=lambda digit: digit == "0"),
        "prompt": PROMPT,
        "cheer": CHEER,
        "newcomer": services.is_newcomer(),
    }
    return render(request, "bulls/play.html", context)


@action
def guess(request: HttpRequest, fields: Fields) -> Answer:
    try:
        stored = services.guess(fields.integer("id"), fields.integer("seen"), fields.text("guess"))
    except services.Behind:
        return _caught_up()
    return _state(stored)


@action
def new_game(request: HttpRequest, fields: Fields) -> Answer:
    try:
        left = services.leave(fields.integer("id"), fields.integer("seen"))
    except services.Behind:
        return _caught_up()
    state = _state(services.current())
    return {**state, "note": _words(left.ending())} if left.outcome is Outcome.GIVEN_UP else state


@action
def look(request: HttpRequest, fields: Fields) -> Answer:
    return _state(services.latest())


def _caught_up() -> Answer:
    note = Message("The game moved on in another tab. This is how it stands now.")
    return {**_state(services.latest()), "behind": True, "note": str(note)}


def _state(stored: services.Stored) -> Answer:
    game = stored.game
    return {
        "id": stored.id,
        "length": game.rules.length,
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
