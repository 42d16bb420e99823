"""The page that makes a challenge code, and takes one to play."""

import random

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from goodguess.bulls import challenges
from goodguess.bulls.duel import parse_secret
from goodguess.bulls.rules import Rules
from goodguess.text import t
from goodguess.web.bulls import forms
from goodguess.web.bulls.services import play
from goodguess.web.bulls.views import choosing
from goodguess.web.shared.actions import Answer, Fields, action


def page(request: HttpRequest) -> HttpResponse:
    context = {"unfinished": play.unfinished_challenges(), **choosing.rule_choices(Rules(), False)}
    return render(request, "bulls/challenge.html", context)


@action
def make_challenge(request: HttpRequest, fields: Fields) -> Answer:
    """Nothing is stored: the code holds it all."""
    sent = fields.cleaned_by(forms.ChallengeForm)
    rules, chance = forms.rules(sent), random.SystemRandom()
    secret = parse_secret(rules, sent["secret"]) if sent["secret"] else rules.draw(chance)
    code = challenges.write(challenges.Challenge(rules, secret, sent["pegs"], sent["easy"]), chance)
    words = (
        t("It hides your secret.")
        if sent["secret"]
        else t("It hides a random secret, so you can play it too.")
    )
    return {"code": code, "words": words}


@action
def take_challenge(request: HttpRequest, fields: Fields) -> Answer:
    challenge = challenges.read(fields.cleaned_by(forms.CodeForm)["code"])
    return {"redirect": f"{reverse('bulls:page')}?game={play.take_up(challenge).id}"}
