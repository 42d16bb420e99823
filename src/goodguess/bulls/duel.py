"""A duel: two sides, 0 and 1, each keep a secret and take turns to guess the other's."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from goodguess.bulls.game import Game, Turn
from goodguess.bulls.rules import Rules, score
from goodguess.text import BadInput

SIDES = (0, 1)


class Strength(StrEnum):
    """How well the frog plays."""

    GENTLE = "gentle"
    CLEVER = "clever"
    PERFECT = "perfect"


class Stage(StrEnum):
    HIDING = "hiding"
    GUESSING = "guessing"
    OVER = "over"


@dataclass(frozen=True)
class Round:
    """`secrets` has the one that each side keeps, or "" until it is chosen."""

    rules: Rules
    first: int = 0
    secrets: tuple[str, str] = ("", "")
    guesses: tuple[str, ...] = ()  # Of both sides, as they were made.
    resigned: int | None = None

    @property
    def stage(self) -> Stage:
        if not all(self.secrets):
            return Stage.HIDING
        # Both sides always get as many turns, so going first is no advantage.
        level = len(self.guesses) % 2 == 0
        over = self.resigned is not None or (level and any(map(self.has_found, SIDES)))
        return Stage.OVER if over else Stage.GUESSING

    @property
    def mover(self) -> int:
        """The side that is to choose its secret, or to guess."""
        if self.stage is Stage.HIDING:
            return self.secrets.index("")
        return (self.first + len(self.guesses)) % 2

    @property
    def is_last_turn(self) -> bool:
        return self.stage is Stage.GUESSING and self.has_found(self.first)

    @property
    def winner(self) -> int | None:
        """None for a draw, and until the round is over."""
        if self.resigned is not None:
            return 1 - self.resigned
        finders = [side for side in SIDES if self.has_found(side)]
        return finders[0] if self.stage is Stage.OVER and len(finders) == 1 else None

    def turns(self, side: int) -> tuple[Turn, ...]:
        own = self.guesses[(side - self.first) % 2 :: 2]
        return tuple(Turn(guess, score(self.secrets[1 - side], guess)) for guess in own)

    def has_found(self, side: int) -> bool:
        return self.secrets[1 - side] in self.guesses[(side - self.first) % 2 :: 2]

    def game(self, side: int) -> Game:
        """One side's guesses, as a game of their own."""
        return Game(self.rules, self.secrets[1 - side], None, self.turns(side))

    def hide(self, text: str) -> Self:
        if self.stage is not Stage.HIDING:
            raise BadInput("Both secrets are already chosen.")
        secret = parse_secret(self.rules, text)
        mine, yours = self.secrets
        return replace(self, secrets=(mine, secret) if mine else (secret, yours))

    def play(self, text: str) -> Self:
        self._check_guessing()
        return replace(self, guesses=(*self.guesses, self.rules.parse(text)))

    def resign(self, side: int) -> Self:
        self._check_guessing()
        return replace(self, resigned=side)

    def _check_guessing(self) -> None:
        if self.stage is Stage.HIDING:
            raise BadInput("Both secrets must be chosen first.")
        if self.stage is Stage.OVER:
            raise BadInput("This round is over.")


def parse_secret(rules: Rules, text: str) -> str:
    """Unlike `Rules.parse`, it quotes nothing of the text, since the other side can read it."""
    try:
        return rules.parse(text)
    except BadInput:
        raise BadInput("A secret is {rules}. Type it again.", rules=rules.describe()) from None


def wins(rounds: Iterable[Round]) -> list[int]:
    """The score of a match. A draw gives nobody a point."""
    winners = [each.winner for each in rounds]
    return [winners.count(side) for side in SIDES]
