"""What the Minesweeper pages send."""

from typing import Any

from django import forms

from goodguess.mines.generation.modes import Mode
from goodguess.mines.rules.game import Action
from goodguess.mines.solver.reasons import Argument
from goodguess.mines.training.drills import DRILLED
from goodguess.text import Message, t
from goodguess.web.shared.fields import Flag, ListOf, OneOf, OptionalFlag, Text, WholeNumber

_ACTIONS: list[str] = [action for action in Action if action is not Action.MISS]


class FieldForm(forms.Form):
    width = WholeNumber(Message("Width"))
    height = WholeNumber(Message("Height"))
    mines = WholeNumber(Message("Mines"))


class StyleForm(forms.Form):
    mode = OneOf([Mode.CLASSIC, Mode.OPENING, Mode.NO_GUESS], Message("Choose one of the modes."))
    grade = OneOf([*Argument], Message("Choose one of the difficulties."))


class GameIdForm(forms.Form):
    game_id = Text()


class MoveForm(forms.Form):
    action = OneOf(_ACTIONS, Message("A move must be one of: {actions}.", actions=_ACTIONS))
    row = WholeNumber()
    column = WholeNumber()
    ms = WholeNumber()


class MovesForm(forms.Form):
    moves = ListOf(MoveForm)
    after = WholeNumber()


class PauseForm(forms.Form):
    ms = WholeNumber()


class NameForm(forms.Form):
    name = Text()


class SettingsForm(forms.Form):
    """What is not sent is None, and stays as it is."""

    marks = OptionalFlag()
    chords = OptionalFlag()
    cell = WholeNumber(required=False)


class LossForm(forms.Form):
    asked = Flag()


class CellForm(forms.Form):
    """Gives `cell`, which is None if the player chose none."""

    row = WholeNumber(required=False)
    column = WholeNumber(required=False)

    def clean(self) -> dict[str, Any]:
        row, column = self.cleaned_data.get("row"), self.cleaned_data.get("column")
        if row is not None and column is None:
            raise forms.ValidationError(t("{label} must be a whole number.", label="column"))
        return self.cleaned_data | {"cell": None if row is None else (row, column)}


class StudyForm(CellForm):
    position = Text()
    mines = WholeNumber(Message("Mines"))


class WhyForm(CellForm):
    number = WholeNumber()


class LessonForm(CellForm):
    lesson = Text()
    step = WholeNumber()
    board = Text()
    action = OneOf([*_ACTIONS, ""], Message("A move must be one of: {actions}.", actions=_ACTIONS))
    helped = Flag()


class NextPuzzleForm(forms.Form):
    imported = OptionalFlag()


class PuzzleAnswerForm(CellForm):
    id = WholeNumber()


class DrillForm(forms.Form):
    pattern = OneOf(["", *DRILLED], Message("Choose one of the patterns."))


class DrillAnswerForm(CellForm):
    id = WholeNumber()
    ms = WholeNumber()
