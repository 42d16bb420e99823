"""The page where the frog guesses. A change is stored at once, and the frog thinks afterwards."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from goodguess.bulls.rules import LENGTHS, SYMBOLS, Reply, Rules
from goodguess.text import BadInput, t
from goodguess.web.bulls.services import frog
from goodguess.web.shared.actions import Answer, Fields, action, go_to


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
    rules = Rules(fields.integer("length"), fields.integer("symbols"), fields.flag("repeats"))
    frog.start(rules, pegs=fields.flag("pegs"))
    return go_to("bulls:frog")


@action
def think(request: HttpRequest, fields: Fields) -> Answer:
    def thought(seen: frog.Seen) -> Answer:
        game = frog.shown(seen)
        found = frog.think(game.rules, game.turns)
        return {**found._asdict(), "words": str(found.words)}

    return _if_shown(fields, thought)


@action
def reply(request: HttpRequest, fields: Fields) -> Answer:
    if "bulls" not in fields or "cows" not in fields:
        raise BadInput("Choose how many As and how many Bs.")
    given = Reply(fields.integer("bulls"), fields.integer("cows"))
    index, guess = fields.integer("index"), fields.text("guess")
    return _if_shown(fields, lambda seen: _state(frog.answer(seen, index, guess, given)))


@action
def remove(request: HttpRequest, fields: Fields) -> Answer:
    return _if_shown(fields, lambda seen: _state(frog.remove(seen, fields.integer("index"))))


@action
def tell(request: HttpRequest, fields: Fields) -> Answer:
    def faults(seen: frog.Seen) -> Answer:
        game = frog.shown(seen)
        right = frog.mis_scored(game, fields.text("secret"))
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

    return _if_shown(fields, faults)


@action
def rescore(request: HttpRequest, fields: Fields) -> Answer:
    return _if_shown(fields, lambda seen: _state(frog.rescore(seen, fields.text("secret"))))


def _if_shown(fields: Fields, work: Callable[[frog.Seen], Answer]) -> Answer:
    try:
        return work(frog.Seen(fields.integer("id"), fields.integer("revision")))
    except frog.Behind:
        return {**_state(frog.current()), "behind": True}


def _state(game: frog.Kept) -> Answer:
    return {
        "id": game.id,
        "revision": game.revision,
        "length": game.rules.length,
        "pegs": game.pegs,
        "turns": [
            {"guess": code, "reply": str(given), **given._asdict()} for code, given in game.turns
        ],
    }
