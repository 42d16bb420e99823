"""How much work a board takes, and how well a game did it, as the community measures them."""

from dataclasses import dataclass

from goodguess.mines.review.units import units_of
from goodguess.mines.rules.game import Action, State
from goodguess.mines.rules.notation import FLAG, NUMBERS
from goodguess.mines.rules.recording import Recording


@dataclass(frozen=True)
class Measures:
    won: bool
    ms: int
    bbbv: int
    solved: int
    """The part of the 3BV that was cleared: all of it in a win."""
    left: int
    right: int
    chords: int
    flagless: bool

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.chords

    @property
    def speed(self) -> float | None:
        return speed(self.solved, self.ms)

    @property
    def efficiency(self) -> float | None:
        return efficiency(self.solved, self.clicks)

    @property
    def projected_seconds(self) -> float | None:
        """The time, scaled from the 3BV solved to the whole board's."""
        return round(self.ms * self.bbbv / self.solved) / 1000 if self.solved else None


def speed(solved: int, ms: int) -> float | None:
    """3BV/s. A game that ended with its first click has none."""
    return 1000 * solved / ms if ms else None


def efficiency(solved: int, clicks: int) -> float | None:
    """3BV solved for each click, also called IOE. Only chords can take it above 1."""
    return solved / clicks if clicks else None


def measure(recording: Recording) -> Measures:
    """Every click up to the game's end counts, whether or not it changed anything."""
    game = recording.new_game()
    left = right = chords = ms = 0
    flagless = True
    for move, changes in recording.replay(game):
        ms = move.ms
        on_number = move.cell not in changes and game[move.cell] in NUMBERS
        if move.action in (Action.FLAG, Action.MARK):
            right += 1
            flagless &= FLAG not in changes.values()
        elif move.action is Action.CHORD or (move.action is Action.OPEN and on_number):
            chords += 1
        else:
            left += 1
    units = units_of(recording.layout)
    solved = sum(all(game[cell] in NUMBERS for cell in unit.cells) for unit in units)
    return Measures(game.state is State.WON, ms, len(units), solved, left, right, chords, flagless)
