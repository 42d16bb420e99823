"""What the teacher's check-in pages send."""

from django import forms

from goodguess.text import Message
from goodguess.web.shared.fields import Flag, WholeNumber


class LateForm(forms.Form):
    late = WholeNumber(Message("Minutes until late"), required=False)


class AnswerForm(forms.Form):
    place = WholeNumber(required=False)


class NewestForm(forms.Form):
    newest = WholeNumber()


class DrawForm(forms.Form):
    calls = WholeNumber(Message("How many to call"))
    seen = WholeNumber()


class ConfirmForm(forms.Form):
    confirmed = Flag()
