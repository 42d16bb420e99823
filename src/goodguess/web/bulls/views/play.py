"""The page, and its actions. Each answers with the whole game, for the page to draw."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from goodguess.bulls import colours
from goodguess.bulls.game import CHEER, Outcome
from goodguess.bulls.rules import LENGTHS, SYMBOLS
from goodguess.text import BadInput, t
from goodguess.web.bulls import forms
from goodguess.web.bulls.services import play
from goodguess.web.bulls.views import choosing, wording
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.moves import Behind


def page(request: HttpRequest) -> HttpResponse:
    """The game that the address names, or else one that is ready for a guess."""
    try:
        stored = play.load(play.find(int(request.GET.get("game", ""))))
    except ValueError:  # Not a number, or no game of this player's.
        stored = play.current()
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
        "keys": choosing.keys(stored.game.rules, stored.variant.pegs),
        "is_today": stored.day == timezone.localdate(),
        "cheer": CHEER,
        "newcomer": play.is_newcomer(),
    }
    return render(request, "bulls/play.html", context)


def daily(request: HttpRequest) -> HttpResponse:
    """By its own address, a daily game outlasts a reload after midnight."""
    return redirect(f"{reverse('bulls:page')}?game={play.daily().id}")


@action
def guess(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.GuessForm)
    try:
        stored = play.guess(sent["id"], sent["seen"], sent["guess"])
    except Behind:
        return _caught_up(sent["id"])
    return _state(stored)


@action
def new_game(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.NewGameForm)
    # Read first, so that rules which allow no secret do not cost the game in progress.
    variant = None if sent["length"] is None else _variant(fields)
    try:
        left = play.leave(sent["id"], sent["seen"])
    except Behind:
        return _caught_up(sent["id"])
    try:
        stored = play.choose(variant)
    except Behind:
        note = t(
            "You still have this game in progress. Finish it, or give it up, to start another."
        )
        return {**_state(play.current()), "behind": True, "note": note}
    note = wording.ending(left) if left.game.outcome is Outcome.GIVEN_UP else ""
    if note and stored.variant != left.variant:
        messages.info(request, note)  # The page is about to load again, for its new keypad.
    return {**_state(stored), "note": note}


@action
def give_up(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.TurnForm)
    try:
        return _state(play.leave(sent["id"], sent["seen"]))
    except Behind:
        return _caught_up(sent["id"])


@action
def look(request: HttpRequest, fields: Fields) -> Answer:
    return _state(play.latest(fields.cleaned_by(forms.GameForm)["id"]))


def _caught_up(match_id: int) -> Answer:
    note = t("The game moved on in another tab. This is how it stands now.")
    return {**_state(play.latest(match_id)), "behind": True, "note": note}


def _variant(fields: Fields) -> play.Variant:
    sent = fields.cleaned_by(forms.VariantForm)
    if sent["sly"] and sent["easy"]:
        raise BadInput("The sly frog does not play the easy game. Choose one of the two.")
    return play.Variant(forms.rules(sent), sent["pegs"], sent["sly"], sent["easy"])


def _fields(variant: play.Variant) -> Answer:
    return {**vars(variant.rules), "pegs": variant.pegs, "sly": variant.sly, "easy": variant.easy}


def _state(stored: play.Stored) -> Answer:
    game = stored.game
    easy, guesses = stored.variant.easy, [turn.guess for turn in game.turns]
    return {
        "id": stored.id,
        **_fields(stored.variant),
        "daily": bool(stored.day),
        "challenge": stored.challenge,
        "chances": game.chances,
        "turns": [
            {"guess": code, "reply": str(reply), **reply._asdict()}
            | ({"colours": colours.colour(game.secret, code)} if easy else {})
            for code, reply in game.turns
        ],
        "known": colours.known(game.secret, guesses) if easy else {},
        "outcome": game.outcome,
        "secret": game.secret if game.outcome else None,
        "prompt": wording.prompt(stored),
        "ending": wording.ending(stored),
        "result": wording.result(stored),
        "note": str(game.note() or ""),
    }
