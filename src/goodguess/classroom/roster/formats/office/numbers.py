"""A stored number as its cell shows it, except that no digit is rounded away."""

import math
import re
from datetime import date, timedelta
from decimal import Decimal
from functools import lru_cache

_DATE = "yyyy-mm-dd"
# ECMA-376 part 1, 18.8.30. Those from 27 and from 50 are East Asian dates and times.
BUILT_IN = (
    dict.fromkeys([*range(14, 18), 22, *range(27, 37), *range(50, 59)], _DATE)
    | dict.fromkeys([*range(18, 22), 32, 33, 45, 46, 47], "h:mm")
    | {9: "0%", 10: "0%"}
)
_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|General|G/\w+|E[+-]|.', re.IGNORECASE | re.DOTALL)
_PLACES = ("0", "#", "?")


def shown(value: float, code: str = "", from_1904: bool = False) -> str:
    """Dates come out as 2010-03-04 whatever their format, and no thousands are marked."""
    if not math.isfinite(value):
        return ""
    plain = str(int(value)) if value == int(value) else format(Decimal(f"{value:.15g}"), "f")
    if abs(value) >= 1e15:
        # Spreadsheets keep fifteen digits. This form lets the loss be noticed and reported.
        return f"{value:.5E}"
    if not code or value < 0:
        return plain
    tokens = _tokens(code[:255])
    letters = {token.lower() for token in tokens}
    if letters & {"y", "d"} or ("m" in letters and not letters & {"h", "s"}):
        epoch = date(1904, 1, 1) if from_1904 else date(1899, 12, 30)
        return str(epoch + timedelta(int(value))) if value < 2_900_000 else plain
    if letters & {"h", "s"}:
        return "{}:{:02}".format(*divmod(round(value * 1440), 60))
    if "%" in letters:
        return f"{value * 100:.10g}%"
    if "." in plain or letters & {".", ",", "e+", "e-"}:
        return plain
    return _filled(plain, tokens)


@lru_cache(maxsize=256)
def _tokens(code: str) -> tuple[str, ...]:
    """The section of a format for positive numbers, without colours, locales and padding."""
    tokens = [*_TOKEN.findall(code), ";"]
    general = ("general", "g/", "@")
    return tuple(
        "#" if token.lower().startswith(general) else token
        for token in tokens[: tokens.index(";")]
        if token[0] not in "[_*"
    )


def _filled(digits: str, tokens: tuple[str, ...]) -> str:
    """A whole number in a pattern such as 00000, 000-000 or "S"0000."""
    first = next((at for at, token in enumerate(tokens) if token in _PLACES), None)
    if first is None:
        return digits
    pieces = []
    for at, token in reversed(list(enumerate(tokens))):
        if token in _PLACES:
            digits, taken = ("", digits) if at == first else (digits[:-1], digits[-1:])
            pieces.append(taken or "0" * (token == "0"))
        else:
            pieces.append(token.removeprefix("\\").strip('"'))
    return "".join(reversed(pieces))


def stored(text: str, code: str = "", from_1904: bool = False) -> str:
    """The same for a number in XML. Exporters also put text there, and more digits than fit."""
    text = text.strip()
    if text.isdigit() and (len(text) > 15 or (len(text) > 1 and text[0] == "0")):
        return text
    try:
        return shown(float(text), code, from_1904)
    except ValueError:
        return text
