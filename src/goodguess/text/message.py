"""Reasons, warnings and errors as data: a kind and its values, worded only when shown."""

from typing import cast

from goodguess.text.catalogue import language, translations


class Message:
    """Something to tell a person. `kind` is its English phrase, and `str()` words it.

    A value may be another message, or a list, which is joined as the language joins lists.
    """

    def __init__(self, kind: str, /, **values: object) -> None:
        self.kind = kind
        self.values = values
        self.singular: str | None = None

    def phrase(self) -> str:
        """The phrase in the current language, its blanks still open."""
        catalogue = translations(language())
        if self.singular:
            return catalogue.ngettext(self.singular, self.kind, cast(int, self.values["n"]))
        return self.kind and catalogue.gettext(self.kind)  # To gettext, "" names the header.

    def __str__(self) -> str:
        return self.phrase().format_map({name: _word(value) for name, value in self.values.items()})

    def __repr__(self) -> str:
        return f"Message({self.kind!r}, **{self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.kind, self.values) == (other.kind, other.values)

    def __hash__(self) -> int:
        return hash(self.kind)


class BadInput(ValueError):
    """What a person gave cannot be used. The message names the cause."""

    def __init__(self, reason: str | Message, /, **values: object) -> None:
        self.message = reason if isinstance(reason, Message) else Message(reason, **values)
        super().__init__(self.message)


def counted(one: str, many: str, /, n: int, **values: object) -> Message:
    """A message about `{n}` things. Its language's plural rule chooses the form."""
    message = Message(many, n=n, **values)
    message.singular = one
    return message


def t(phrase: str, /, **values: object) -> str:
    return str(Message(phrase, **values))


def tn(one: str, many: str, /, n: int, **values: object) -> str:
    return str(counted(one, many, n, **values))


def _word(value: object) -> object:
    if isinstance(value, list | tuple):
        return t(", ").join(str(item) for item in value)
    return str(value) if isinstance(value, Message) else value
