"""The page where the frog guesses. A change is stored at once, and the frog thinks afterwards."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from goodguess.bulls.rules import LENGTHS, SYMBOLS, Reply
from goodguess.text import t
from goodguess.web.bulls import forms
from goodguess.web.bulls.services import frog
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.moves import Behind


def page(request: HttpRequest) -> HttpResponse:
    game = frog.current()
    context = {
        "state": _state(game),
        "game": game,
        "counts": range(game.rules.length + 1),
        "lengths": LENGTHS,
        "symbols": SYMBOLS,
    }
    return render(request, "bulls/guesser.html", context)


@action
def new_game(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.RulesForm)
    frog.start(forms.rules(sent), pegs=sent["pegs"])
    return go_to("bulls:frog")


@action
def think(request: HttpRequest, fields: Fields) -> Answer:
    return _if_shown(fields.cleaned_by(forms.FrogGameForm), frog.think)


@action
def reply(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.ReplyForm)
    turn = sent["index"], sent["guess"], Reply(sent["bulls"], sent["cows"])
    return _if_shown(sent, lambda seen: _state(frog.answer(seen, *turn)))


@action
def remove(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.FrogTurnForm)
    return _if_shown(sent, lambda seen: _state(frog.remove(seen, sent["index"])))


@action
def tell(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.SecretForm)

    def faults(seen: frog.Seen) -> Answer:
        game = frog.shown(seen)
        right = frog.mis_scored(game, sent["secret"])
        sentences = [
            t(
                "Reply {n}, to {guess}, was {given} but should have been {right}.",
                n=index + 1,
                guess=game.turns[index].guess,
                given=str(game.turns[index].reply),
                right=str(due),
            )
            for index, due in right.items()
        ]
        return {"right": {index: str(due) for index, due in right.items()}, "words": sentences}

    return _if_shown(sent, faults)


@action
def rescore(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.SecretForm)
    return _if_shown(sent, lambda seen: _state(frog.rescore(seen, sent["secret"])))


def _if_shown(sent: dict[str, Any], work: Callable[[frog.Seen], Answer]) -> Answer:
    try:
        return work(frog.Seen(sent["id"], sent["revision"]))
    except Behind:
        return {**_state(frog.current()), "behind": True}


def _state(game: frog.State) -> Answer:
    return {
        "id": game.id,
        "revision": game.revision,
        "length": game.rules.length,
        "pegs": game.pegs,
        "turns": [
            {"guess": code, "reply": str(given), **given._asdict()} for code, given in game.turns
        ],
    }
