"""Which numbers may be played, and how a guess is answered.

A code is a secret or a guess: a string of ASCII digits, since it may start with 0.
"""

import random
import string
import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from goodguess.text import BadInput, Message

LENGTHS = range(3, 7)
SYMBOLS = range(2, 11)
SIGNS = "+-−＋－±"


class BadCode(BadInput):
    """Text that is neither a guess nor a secret under the rules."""


class Reply(NamedTuple):
    bulls: int  # A: right digits in the right place.
    cows: int  # B: right digits elsewhere.

    def __str__(self) -> str:
        return f"{self.bulls}A{self.cows}B"


def score(secret: str, guess: str) -> Reply:
    """Each digit of the secret answers for at most one digit of the guess, bulls first."""
    bulls = sum(hidden == tried for hidden, tried in zip(secret, guess, strict=True))
    shared = (Counter(secret) & Counter(guess)).total()
    return Reply(bulls, shared - bulls)


@dataclass(frozen=True)
class Rules:
    """The defaults are the classic game. Mastermind is `Rules(4, 6, repeats=True)`."""

    length: int = 4
    symbols: int = 10
    repeats: bool = False

    def __post_init__(self) -> None:
        if self.length not in LENGTHS:
            raise BadInput(
                "The length must be from {least} to {most}.", least=LENGTHS[0], most=LENGTHS[-1]
            )
        if self.symbols not in SYMBOLS:
            raise BadInput(
                "There must be from {least} to {most} symbols.", least=SYMBOLS[0], most=SYMBOLS[-1]
            )
        if self.length > self.symbols and not self.repeats:
            raise BadInput(
                "No secret fits: {symbols} symbols cannot fill {length} places without repeats.",
                symbols=self.symbols,
                length=self.length,
            )

    @property
    def digits(self) -> str:
        return string.digits[: self.symbols]

    def describe(self) -> Message:
        last = self.digits[-1]
        if self.repeats:
            return Message(
                "{length} digits from 0 to {last}, which may repeat", length=self.length, last=last
            )
        return Message("{length} different digits from 0 to {last}", length=self.length, last=last)

    def draw(self, chance: random.Random) -> str:
        """A secret. Every code is equally likely."""
        pick = chance.choices if self.repeats else chance.sample
        return "".join(pick(self.digits, k=self.length))

    def parse(self, text: str) -> str:
        """The code that a person typed, or `BadCode` with the reason why it is none."""
        # Some Windows shells put a byte order mark before the first line of a pipe.
        typed = text.removeprefix("\ufeff").strip()
        # Decimal digits of any script count. NFKC would also let in ² and ①, and make ⑫ two digits.
        if stranger := next((mark for mark in typed if not mark.isdecimal()), None):
            raise BadCode("{rule} {fault}", rule=self._wrong_number(), fault=_fault(stranger))
        if len(typed) != self.length:
            raise BadCode(self._wrong_number())
        code = "".join(str(unicodedata.decimal(digit)) for digit in typed)
        if max(code) not in self.digits:
            raise BadCode(
                "There is no {digit} in this game. Use the digits 0 to {last}.",
                digit=max(code),
                last=self.digits[-1],
            )
        if len(set(code)) < self.length and not self.repeats:
            raise BadCode("Duplicate numbers cannot be entered! Please re-enter.")
        return code

    def _wrong_number(self) -> Message:
        if self.length == 4:
            return Message("Wrong number! Four digits should be entered.")
        return Message("Wrong number! {length} digits should be entered.", length=self.length)


def _fault(mark: str) -> Message:
    if mark in SIGNS:
        return Message("Leave out the sign “{mark}”.", mark=mark)
    if mark.isspace():
        return Message("Leave out the spaces between digits.")
    if mark.isnumeric():
        return Message("“{mark}” is not a plain digit.", mark=mark)
    # Printed as it is, a control character would be invisible, or would drive the terminal.
    return Message(
        "“{mark}” is not a digit.", mark=mark if mark.isprintable() else ascii(mark)[1:-1]
    )
