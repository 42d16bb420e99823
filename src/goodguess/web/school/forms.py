from django import forms

from goodguess.text import Message
from goodguess.web.shared.fields import Flag, Text, WholeNumber


class PersonForm(forms.Form):
    email = Text()
    name = Text()


class FirstPersonForm(PersonForm):
    password = Text()


class SwitchForm(forms.Form):
    on = Flag()


class HeirForm(forms.Form):
    heir = WholeNumber(Message("New owner"))


class KeepingForm(forms.Form):
    months = WholeNumber(Message("Months to keep"), required=False)
