"""The page, and its actions. Each answers with the whole game, for the page to draw."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from goodguess.bulls.game import CHEER, Outcome
from goodguess.bulls.rules import LENGTHS, SYMBOLS, Rules
from goodguess.text import t
from goodguess.web.bulls.services import play
from goodguess.web.bulls.views import wording
from goodguess.web.shared.actions import Answer, Fields, action


def page(request: HttpRequest) -> HttpResponse:
    """The game that the address names, or else one that is ready for a guess."""
    named = request.GET.get("game", "")
    stored = play.revisit(int(named)) if named.isdecimal() and len(named) < 16 else None
    stored = stored or play.current()
    context = {
        "state": _state(stored),
        "rules": stored.game.rules,
        "variant": stored.variant,
        "day": stored.day,
        "name": wording.name(stored),
        "presets": [
            {"name": name, "fields": _fields(variant), "chosen": variant == stored.variant}
            for variant, name in wording.PRESETS.items()
        ],
        "lengths": LENGTHS,
        "symbol_counts": SYMBOLS,
        # As on a keyboard, 0 comes last.
        "keys": sorted(
            stored.game.rules.digits, key=lambda digit: digit == "0" and not stored.variant.pegs
        ),
        "prompt": wording.prompt(stored),
        "cheer": CHEER,
        "newcomer": play.is_newcomer(),
    }
    return render(request, "bulls/play.html", context)


def daily(request: HttpRequest) -> HttpResponse:
    """By its own address, a daily game outlasts a reload after midnight."""
    return redirect(f"{reverse('bulls:page')}?game={play.daily().id}")


@action
def guess(request: HttpRequest, fields: Fields) -> Answer:
    try:
        stored = play.guess(fields.integer("id"), fields.integer("seen"), fields.text("guess"))
    except play.Behind:
        return _caught_up(fields)
    return _state(stored)


@action
def new_game(request: HttpRequest, fields: Fields) -> Answer:
    # Read first, so that rules which allow no secret do not cost the game in progress.
    variant = _variant(fields) if "length" in fields else None
    try:
        left = play.leave(fields.integer("id"), fields.integer("seen"))
        stored = play.choose(variant) if variant else play.current()
    except play.Behind:
        return _caught_up(fields)
    note = wording.ending(left) if left.game.outcome is Outcome.GIVEN_UP else ""
    if note and stored.variant != left.variant:
        messages.info(request, note)  # The page is about to load again, for its new keypad.
    return {**_state(stored), "note": note}


@action
def look(request: HttpRequest, fields: Fields) -> Answer:
    return _state(play.latest(fields.integer("id")))


def _caught_up(fields: Fields) -> Answer:
    note = t("The game moved on in another tab. This is how it stands now.")
    return {**_state(play.latest(fields.integer("id"))), "behind": True, "note": note}


def _variant(fields: Fields) -> play.Variant:
    rules = Rules(fields.integer("length"), fields.integer("symbols"), fields.flag("repeats"))
    return play.Variant(rules, fields.flag("pegs"), fields.flag("sly"))


def _fields(variant: play.Variant) -> Answer:
    return {**vars(variant.rules), "pegs": variant.pegs, "sly": variant.sly}


def _state(stored: play.Stored) -> Answer:
    game = stored.game
    return {
        "id": stored.id,
        **_fields(stored.variant),
        "daily": bool(stored.day),
        "chances": game.chances,
        "turns": [
            {"guess": code, "reply": str(reply), **reply._asdict()} for code, reply in game.turns
        ],
        "outcome": game.outcome,
        "secret": game.secret if game.outcome else None,
        "ending": wording.ending(stored),
        "result": wording.result(stored),
        "note": str(game.note() or ""),
    }
