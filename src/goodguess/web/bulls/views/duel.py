"""The duel's page and its actions. Each answers with the whole match, for the page to draw."""

from collections.abc import Callable
from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from goodguess.bulls.duel import SIDES, Stage, Strength
from goodguess.text import t
from goodguess.web.bulls import forms
from goodguess.web.bulls.services import duels
from goodguess.web.bulls.views import choosing, duel_wording
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.moves import Behind


def page(request: HttpRequest) -> HttpResponse:
    """The match that the address names, or the last one. With none, or with `?new`, the choices."""
    wanted = 0
    with suppress(ValueError):
        wanted = int(request.GET.get("match", ""))
    match = duels.newest(wanted)
    if not match or "new" in request.GET:
        return _choices(request, match.terms if match else duels.Terms())
    terms = match.terms
    context = {
        "state": _state(match),
        "terms": terms,
        "title": duel_wording.title(terms),
        "keys": choosing.keys(terms.rules, terms.pegs),
    }
    return render(request, "bulls/duel.html", context)


@action
def start(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.DuelForm)
    frog = None if sent["opponent"] == "friend" else Strength(sent["opponent"])
    names = sent["first_name"], sent["second_name"]
    match_id = duels.start(duels.Terms(forms.rules(sent), sent["pegs"], frog, names, sent["goal"]))
    return {"redirect": f"{reverse('bulls:duel')}?match={match_id}"}


@action
def hide(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.HideForm)
    text = None if sent["at_random"] else sent["secret"]
    return _after(sent["id"], lambda key: duels.hide(key, sent["seen"], text))


@action
def take_turn(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.GuessForm)
    return _after(sent["id"], lambda key: duels.guess(key, sent["seen"], sent["guess"]))


@action
def frogs_turn(request: HttpRequest, fields: Fields) -> Answer:
    return _after(fields.cleaned_by(forms.GameForm)["id"], duels.let_frog_guess)


@action
def resign(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.TurnForm)
    return _after(sent["id"], lambda key: duels.resign(key, sent["seen"]))


@action
def next_round(request: HttpRequest, fields: Fields) -> Answer:
    return _after(fields.cleaned_by(forms.GameForm)["id"], duels.next_round)


@action
def reveal(request: HttpRequest, fields: Fields) -> Answer:
    """Friends see a secret that nobody found only if they ask, and only after the round."""
    return {"secrets": duels.finished(fields.cleaned_by(forms.GameForm)["id"]).secrets}


def _choices(request: HttpRequest, terms: duels.Terms) -> HttpResponse:
    context = {
        "terms": terms,
        "strengths": duel_wording.STRENGTHS.items(),
        "goals": duels.GOALS,
        "longest_name": duels.LONGEST_NAME,
        "recent": [(match, duel_wording.names(match.terms)) for match in duels.recent()],
        **choosing.rule_choices(terms.rules, terms.pegs),
    }
    return render(request, "bulls/duel_choices.html", context)


def _after(round_id: int, move: Callable[[int], None]) -> Answer:
    try:
        move(round_id)
    except Behind:
        note = t("The game moved on in another tab. This is how it stands now.")
        return {**_state(duels.of_round(round_id)), "behind": True, "note": note}
    return _state(duels.of_round(round_id))


def _state(match: duels.Standing) -> Answer:
    played, terms = match.round, match.terms
    names = duel_wording.names(terms)
    # Against the frog, the player may see their own secret, and the frog's when the round is over.
    shown = [bool(terms.frog) and (side == 0 or played.stage is Stage.OVER) for side in SIDES]
    return {
        "match": match.id,
        "id": match.round_id,
        "seen": len(duels.moves(played)),
        "length": terms.rules.length,
        "pegs": terms.pegs,
        "frog": bool(terms.frog),
        "stage": played.stage,
        "mover": played.mover,
        "frogsTurn": match.is_frogs_turn,
        "ended": match.champion is not None,
        "mood": duel_wording.mood(match),
        "prompt": duel_wording.prompt(match),
        "progress": t("Round {n} · first to {goal}", n=len(match.rounds), goal=terms.goal),
        "sides": [
            {
                "name": names[side],
                "wins": match.score[side],
                "turns": [
                    {"guess": code, "reply": str(reply), **reply._asdict()}
                    for code, reply in played.turns(side)
                ],
                "secret": played.secrets[side] if shown[side] else "",
                "ready": bool(played.secrets[side]),
                "found": played.has_found(side),
            }
            for side in SIDES
        ],
        "rounds": [
            {
                "words": duel_wording.round_result(
                    n, each, duel_wording.names_in_a_sentence(terms)
                ),
                "review": reverse("bulls:duel-review", args=[key]) if each.guesses else "",
            }
            for n, (key, each) in enumerate(match.rounds.items(), 1)
            if each.stage is Stage.OVER
        ],
    }
