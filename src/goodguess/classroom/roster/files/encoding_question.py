"""Asking which encoding is right, where a few names were too little to tell by."""

import re

from goodguess.classroom.roster.types import Answer, Choices, Question
from goodguess.encoding import ENCODINGS, Decoded
from goodguess.text import Message

_MOST_SHOWN = 4
# What is left of a letter that could not be read, or of UTF-8 that was saved as Windows-1252.
_GARBLED = re.compile("\ufffd|[Â-ÅÐÑ][¡-¿–—‚„†-…‰‹›€™]")
_WORD = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,40}")


def about(data: bytes, decoded: Decoded, file: str) -> list[Question]:
    """None where the rivals spell everything alike. Else it shows words on which they differ."""
    words = list(dict.fromkeys(_WORD.findall(data)))[:200] if decoded.rivals else []
    readings: dict[tuple[str, ...], str] = {}
    for encoding in (decoded.encoding, *decoded.rivals):
        readings.setdefault(tuple(word.decode(encoding, "replace") for word in words), encoding)
    spellings = list(readings)[:_MOST_SHOWN]
    rows = [row for row in zip(*spellings, strict=True) if len(set(row)) > 1][:_MOST_SHOWN]
    if not rows:
        return []
    encodings = [readings[spelling] for spelling in spellings]
    answers = (
        Answer(
            Message("{word} in {encoding}", word=word, encoding=encoding),
            Choices(encoding=encoding),
        )
        for word, encoding in zip(max(rows, key=lambda row: len(set(row))), encodings, strict=True)
    )
    header = tuple(ENCODINGS.get(encoding, encoding) for encoding in encodings)
    return [
        Question(file, Message("Which spelling is right?"), tuple(answers), header, tuple(rows))
    ]


def garbled(names: list[str]) -> list[Message]:
    """A file that mixes encodings, or was saved in a wrong one, is right in none."""
    return [
        Message(
            "Some names look garbled, such as {name}. Choose another encoding, or export the list again.",  # noqa: E501
            name=name,
        )
        for name in list(filter(_GARBLED.search, names))[:1]
    ]
