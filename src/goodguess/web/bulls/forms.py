"""What the Bulls and Cows pages send."""

from typing import Any

from django import forms

from goodguess.bulls.duel import Strength
from goodguess.bulls.rules import Rules
from goodguess.text import Message, t
from goodguess.web.shared.fields import Flag, OneOf, Text, WholeNumber


class GameForm(forms.Form):
    id = WholeNumber()


class TurnForm(GameForm):
    """`seen` is the number of turns that the page shows."""

    seen = WholeNumber()


class GuessForm(TurnForm):
    guess = Text()


class RulesForm(forms.Form):
    length = WholeNumber()
    symbols = WholeNumber()
    repeats = Flag()
    pegs = Flag()


def rules(sent: dict[str, Any]) -> Rules:
    """From a cleaned `RulesForm`."""
    return Rules(sent["length"], sent["symbols"], sent["repeats"])


class VariantForm(RulesForm):
    sly = Flag()
    easy = Flag()


class DuelForm(RulesForm):
    opponent = OneOf(["friend", *Strength], Message("Choose whom to play."))
    first_name = Text()
    second_name = Text()
    goal = WholeNumber()


class HideForm(TurnForm):
    secret = Text()
    at_random = Flag()


class ChallengeForm(RulesForm):
    secret = Text()
    easy = Flag()


class CodeForm(forms.Form):
    code = Text()


class NewGameForm(TurnForm):
    """With a `length`, the page also sends the rest of a `VariantForm`."""

    length = WholeNumber(required=False)


class PencilForm(GameForm):
    mark = OneOf(["in", "out", ""], Message("A pencil mark is “in”, “out” or empty."))
    place = WholeNumber()
    digit = WholeNumber()


class KindForm(forms.Form):
    kind = Text()


class FrogGameForm(GameForm):
    revision = WholeNumber()


class FrogTurnForm(FrogGameForm):
    index = WholeNumber()


class ReplyForm(FrogTurnForm):
    guess = Text()
    bulls = WholeNumber(required=False)
    cows = WholeNumber(required=False)

    def clean(self) -> dict[str, Any]:
        if None in (self.cleaned_data.get("bulls"), self.cleaned_data.get("cows")):
            raise forms.ValidationError(t("Choose how many As and how many Bs."))
        return self.cleaned_data


class SecretForm(FrogGameForm):
    secret = Text()
