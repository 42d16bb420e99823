"""What the game page says that depends on the kind of game."""

from django.utils import timezone
from django.utils.formats import date_format

from goodguess.bulls import daily
from goodguess.bulls.game import PROMPT, Outcome
from goodguess.bulls.rules import Rules
from goodguess.text import Message, t
from goodguess.web.bulls.models import Mode
from goodguess.web.bulls.services.play import Stored, Variant

MASTERMIND = Rules(4, 6, repeats=True)
PRESETS = {
    Variant(): Message("Classic game"),
    Variant(easy=True): Message("Easy game"),
    Variant(Rules(3)): Message("Three digits"),
    Variant(Rules(5)): Message("Five digits"),
    Variant(MASTERMIND, pegs=True): Message("Mastermind"),
    Variant(sly=True): Message("Sly frog"),
}


def name(stored: Stored) -> str:
    if stored.day:
        return t("The number for {day}", day=date_format(stored.day))
    if stored.challenge:
        return t("Challenge")
    return str(PRESETS.get(stored.variant) or t("Your own rules"))


def kind(rules: Rules, mode: str = Mode.RANDOM, easy: bool = False) -> str:
    """A kind of game by its name, and by its rules where it has none."""
    modes: dict[str, str] = {
        Mode.SLY: t("Sly frog"),
        Mode.DAILY: t("Daily number"),
        Mode.CHALLENGE: t("Challenge"),
    }
    parts = [part for part in (modes.get(mode), easy and t("Easy game")) if part]
    if rules != Rules() or not parts:
        named = PRESETS.get(Variant(rules, pegs=rules == MASTERMIND))
        parts.append(str(named or rules.describe()))
    return " · ".join(parts)


def prompt(stored: Stored) -> str:
    if stored.day and stored.day < timezone.localdate():
        return t("This number's day is over, so it no longer counts for your days in a row.")
    if stored.day:
        return t("Everyone gets the same number today. What do you think it is?")
    if stored.challenge:
        return t("Someone has set you a secret. What do you think it is?")
    if stored.variant.easy:
        return t("Guess as often as you like. The colours will help you!")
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
    """A finished daily game or challenge, to send to someone who has yet to play it."""
    if not ((stored.day or stored.challenge) and stored.game.outcome):
        return ""
    tally = daily.tally(stored.game)
    if stored.hinted:
        tally = t("{tally}, with hints", tally=tally)
    title = f"Goodguess · {t('Bulls and Cows')}"
    return "\n".join(
        [title, f"{stored.day or name(stored)} · {tally}", *daily.picture(stored.game)]
    )
