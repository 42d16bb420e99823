"""A game's mode and marks, in words."""

from django.utils.formats import date_format

from goodguess.mines.generation.boards import NEEDS
from goodguess.mines.generation.modes import Mode
from goodguess.mines.solver.reasons import Argument
from goodguess.text import t
from goodguess.web.mines.models import StoredGame
from goodguess.web.mines.services import games


def difficulties() -> dict[str, tuple[str, str]]:
    """For each grade of no-guess board, its name and what it asks of the player."""
    names = {
        Argument.ONE_NUMBER: t("Gentle"),
        Argument.TWO_NUMBERS: t("Moderate"),
        Argument.REGION: t("Tricky"),
        Argument.MINE_COUNT: t("Fiendish"),
    }
    return {grade: (name, str(NEEDS[grade])) for grade, name in names.items()}


def mode(game: StoredGame) -> str:
    """What sets a game apart from a classic one."""
    if game.day:
        return date_format(game.day)
    if game.grade:
        return t("No guessing: {difficulty}", difficulty=difficulties()[game.grade][0])
    return t("Guaranteed opening")


def marks(game: StoredGame) -> list[str]:
    names = {t("Hinted"): game.hinted, t("Undone"): game.undone, t("Replayed"): game.replayed}
    return [name for name, marked in names.items() if marked]


def invitation(game: StoredGame) -> str:
    """What to do first."""
    if game.start:
        row, column = game.start
        return t(
            "Start at the ringed cell: row {row}, column {column}.", row=row + 1, column=column + 1
        )
    if games.awaits_board(game):
        return t("This board has not been dealt yet.")
    if game.mode == Mode.OPENING:
        return t("Open any cell. The first always opens an area.")
    return t("Open any cell. The first is always safe.")
