"""What the game page says that depends on the kind of game."""

from django.utils import timezone
from django.utils.formats import date_format

from goodguess.bulls import daily
from goodguess.bulls.game import PROMPT, Outcome
from goodguess.bulls.rules import Rules
from goodguess.text import Message, t
from goodguess.web.bulls.services.play import Stored, Variant

PRESETS = {
    Variant(): Message("Classic game"),
    Variant(Rules(3)): Message("Three digits"),
    Variant(Rules(5)): Message("Five digits"),
    Variant(Rules(4, 6, repeats=True), pegs=True): Message("Mastermind"),
    Variant(sly=True): Message("Sly frog"),
}


def name(stored: Stored) -> str:
    if stored.day:
        return t("The number for {day}", day=date_format(stored.day))
    return str(PRESETS.get(stored.variant) or t("Your own rules"))


def prompt(stored: Stored) -> str:
    if stored.day and stored.day < timezone.localdate():
        return t("This number's day is over, so it no longer counts for your days in a row.")
    if stored.day:
        return t("Everyone gets the same number today. What do you think it is?")
    if stored.variant.sly:
        return t("I never lie, but I keep changing my mind. Corner me if you can.")
    if stored.variant.pegs:
        return t("I've hidden a row of pegs. What do you think it is?")
    return str(PROMPT)


def ending(stored: Stored) -> str:
    game = stored.game
    if stored.variant.sly and game.outcome is Outcome.LOST:
        return t("No chances left. {secret} fits every reply.", secret=game.secret)
    if stored.variant.sly and game.outcome is Outcome.GIVEN_UP:
        return t("You gave up. {secret} fits every reply.", secret=game.secret)
    return str(game.ending() or "")


def result(stored: Stored) -> str:
    """A finished daily game, to send to someone who has yet to play it."""
    if not (stored.day and stored.game.outcome):
        return ""
    tally = daily.tally(stored.game)
    if stored.hinted:
        tally = t("{tally}, with hints", tally=tally)
    title = f"Goodguess · {t('Bulls and Cows')}"
    return "\n".join([title, f"{stored.day} · {tally}", *daily.picture(stored.game)])
