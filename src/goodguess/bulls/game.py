"""One game: its settings, its secret and the turns so far. Everything else is derived."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from goodguess.bulls.rules import Reply, Rules, score
from goodguess.text import BadInput, Message, counted

CHANCES = 10
PROMPT = Message("I've thought of a number. What do you think it is?")
CHEER = ("♬clever☆", "Top♪")  # The classic's own, in every language.


def chances_for(rules: Rules) -> int:
    """Ten for the classic game and for Mastermind, and more as the secret gets harder to find."""
    return rules.length + rules.symbols // 2 + (3 if rules.repeats else 1)


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    GIVEN_UP = "given up"


class Turn(NamedTuple):
    guess: str
    reply: Reply


@dataclass(frozen=True)
class Game:
    rules: Rules
    secret: str
    chances: int | None = CHANCES  # None for no limit.
    turns: tuple[Turn, ...] = ()
    given_up: bool = False

    def __post_init__(self) -> None:
        if self.chances is not None and self.chances < 1:
            raise BadInput("A game needs at least one chance.")

    @property
    def chances_left(self) -> int | None:
        return self.chances and self.chances - len(self.turns)

    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on."""
        if self.turns and self.turns[-1].reply.bulls == self.rules.length:
            return Outcome.WON
        if self.chances_left == 0:
            return Outcome.LOST
        return Outcome.GIVEN_UP if self.given_up else None

    def play(self, text: str) -> Self:
        """The game after a guess. One that is refused raises `BadCode`, and so costs no chance."""
        if self.outcome:
            raise BadInput("This game is over.")
        guess = self.rules.parse(text)
        return replace(self, turns=(*self.turns, Turn(guess, score(self.secret, guess))))

    def give_up(self) -> Self:
        return replace(self, given_up=True)

    def note(self) -> Message | None:
        """What is worth saying about the last guess, beyond its reply."""
        guesses = [turn.guess for turn in self.turns]
        if not guesses or guesses[-1] not in guesses[:-1]:
            return None
        facts = {"guess": guesses[-1], "number": guesses.index(guesses[-1]) + 1}
        if self.chances is None:
            return Message("You already tried {guess}, as guess {number}.", **facts)
        return Message(
            "You already tried {guess}, as guess {number}. It still costs a chance.", **facts
        )

    def ending(self) -> Message | None:
        """How it ended. No other message holds the secret."""
        match self.outcome:
            case Outcome.WON:
                return counted(
                    "You found {secret} in {n} guess.",
                    "You found {secret} in {n} guesses.",
                    len(self.turns),
                    secret=self.secret,
                )
            case Outcome.LOST:
                return Message("No chances left. The answer was {secret}.", secret=self.secret)
            case Outcome.GIVEN_UP:
                return Message("You gave up. The answer was {secret}.", secret=self.secret)
        return None
