"""A game as it was played, here or elsewhere."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from goodguess.mines.rules.game import Changes, Game, Move
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.pointer import Pointer


class Conditions(StrEnum):
    """How a game was dealt, or what help its player had, as a replay file tells it."""

    CLASSIC = "Classic"
    OPENING = "Opening"
    NO_GUESS = "NG"
    SEEN_BEFORE = "UPK"
    HELPED = "Cheat"


@dataclass(frozen=True)
class Recording:
    layout: Layout
    moves: tuple[Move, ...]  # Wasted clicks too.
    player: str = ""
    played: datetime | None = None
    conditions: Conditions = Conditions.CLASSIC
    pointer: Pointer | None = None

    def new_game(self) -> Game:
        return Game(self.layout.field, lambda _: self.layout)

    def replay(self, game: Game) -> Iterator[tuple[Move, Changes]]:
        """Play each move on `game`, up to its end, and give it with what it changed."""
        for move in self.moves:
            if game.state.over:
                return
            yield move, game.play(move)
