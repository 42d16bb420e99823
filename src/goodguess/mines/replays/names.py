"""Players' names, which older programs wrote in the computer's own code page."""

from goodguess import encoding

_LONGEST = 200
# One name is very little to go by, so only UTF-8 and Windows' usual code pages are considered.
_ENCODINGS = ("utf-8", "cp1252", "cp1250", "cp1251", "gb18030", "big5hkscs", "cp932", "euc_kr")


def decode(raw: bytes) -> str:
    text = encoding.decode(raw[: 4 * _LONGEST].strip(), among=_ENCODINGS).text[:_LONGEST]
    return "".join(filter(str.isprintable, " ".join(text.split())))
