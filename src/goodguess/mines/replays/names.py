"""Players' names, which older programs wrote in the computer's own code page."""

from goodguess import encoding

_LONGEST = 200


def decode(raw: bytes) -> str:
    text = encoding.decode(raw[: 4 * _LONGEST].strip()).text[:_LONGEST]
    return "".join(filter(str.isprintable, " ".join(text.split())))
