"""Starting games: in the chosen mode, from the date, from an ID, or from an earlier game.

The engine thinks only here, before a game's first click and outside any transaction.
"""

from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date
from functools import partial
from random import Random

from goodguess.mines.generation import boards, daily, game_ids, gentle
from goodguess.mines.generation.boards import Board
from goodguess.mines.generation.modes import RANKED_BEGINNER, Mode, check_room_anywhere
from goodguess.mines.rules.field import Cell, Field, check_room_for_opening
from goodguess.mines.rules.game import State
from goodguess.mines.solver import player
from goodguess.mines.solver.reasons import Argument
from goodguess.text import BadInput
from goodguess.web.accounts.current import lock_account
from goodguess.web.mines.models import StoredGame
from goodguess.web.mines.services import games
from goodguess.web.mines.services.engine import ENGINE
from goodguess.web.shared.db import writing
from goodguess.web.shared.engines import EngineBusy
from goodguess.web.shared.preferences import recall, remember

CUSTOM = "mines.custom"
FIELD = "mines.field"
STYLE = "mines.style"


@dataclass(frozen=True)
class Style:
    """How the player wants new boards dealt. The grade matters only without guessing."""

    mode: str = Mode.CLASSIC
    grade: str = Argument.TWO_NUMBERS


def style() -> Style:
    return Style(**recall(STYLE, asdict(Style())))


def last_custom_field() -> Field:
    return Field(**recall(CUSTOM, {"width": 24, "height": 16, "mines": 70}))


def chosen_field(game: StoredGame) -> Field:
    """The field for the game after this. A board that came ready-made was no choice of field."""
    return Field(**recall(FIELD, asdict(game.field))) if game.replayed or game.day else game.field


def start(field: Field, chosen: Style | None = None) -> StoredGame:
    """A new game. If the field is hopeless in this style, nothing changes."""
    chosen = chosen or style()
    settings: dict[str, object] = {"mode": chosen.mode}
    if chosen.mode == Mode.OPENING:
        check_room_anywhere(field)
    if chosen.mode == Mode.NO_GUESS:
        check_room_for_opening(field, player.first_cell(field, opening=True))
        settings["grade"] = chosen.grade
        # If the engine is busy, the game begins without a board, and its page asks for `deal`.
        with suppress(EngineBusy):
            settings |= _board_columns(_without_guessing(field, chosen.grade))
    with writing():
        remember(STYLE, asdict(chosen))
        if not field.level and field != RANKED_BEGINNER:
            remember(CUSTOM, asdict(field))
        return games.begin(field, (), **settings)


def deal(stored: StoredGame) -> StoredGame:
    """Give its board to a no-guess game that has none yet. Of two pages that ask, one wins."""
    if games.awaits_board(stored):
        board = _without_guessing(stored.field, stored.grade)
        with writing():
            StoredGame.objects.filter(pk=stored.pk, layout="").update(**_board_columns(board))
    return games.find(stored.key)


def start_daily(day: date) -> StoredGame:
    """The day's board, or the attempt at it that is in play. Once seen, it is a replayed board."""
    board = daily.board_of(day)
    with writing():
        lock_account()
        last = games.current()
        if last.day == day and not State(last.state).over:
            return last
        same = StoredGame.objects.filter(layout=str(board.layout))
        seen = same.exclude(state=State.READY).exists()
        return _begin_on(board, mode=Mode.DAILY, day=day, replayed=seen)


def start_from_id(text: str) -> StoredGame:
    return _begin_on(game_ids.decode(text), replayed=True)


@writing()
def play_again(old: StoredGame) -> StoredGame:
    if not State(old.state).over:
        raise BadInput("Only a finished game can be played again.")
    return _begin_on(old.dealt(), **_mode_columns(old), replayed=True)


@writing()
def go_on(old: StoredGame) -> StoredGame:
    """A copy of a lost game without its last move. The loss stays as it is."""
    if old.state != State.LOST:
        raise BadInput("Only a lost game has a click to take back.")
    kept = {"hinted": old.hinted, "replayed": old.replayed, "paused_ms": old.ms}
    moves = old.recording().moves[:-1]
    return games.begin(
        old.field, moves, **_board_columns(old.dealt()), **_mode_columns(old), **kept, undone=True
    )


def _without_guessing(field: Field, grade: str) -> Board:
    start = player.first_cell(field, opening=True)
    if grade == Argument.ONE_NUMBER and (board := gentle.generate(field, start, Random())):
        return board
    return ENGINE.run(partial(boards.generate, field, Random(), grade=Argument(grade)))


@writing()
def _begin_on(board: Board, **settings: object) -> StoredGame:
    remember(FIELD, asdict(chosen_field(games.current())))
    return games.begin(board.layout.field, (), **_board_columns(board), **settings)


def _board_columns(board: Board) -> dict[str, object]:
    row, column = _safe_start(board)
    return {"layout": str(board.layout), "start_row": row, "start_column": column}


def _safe_start(board: Board) -> Cell:
    """A game from elsewhere can be lost on its first click. Then the emptiest place stands in."""
    layout, field = board.layout, board.layout.field
    if not layout.is_mine(board.start):
        return board.start
    safe = (cell for cell in field.cells() if not layout.is_mine(cell))
    return min(safe, key=lambda cell: sum(map(layout.is_mine, field.neighbours(cell))))


def _mode_columns(game: StoredGame) -> dict[str, object]:
    return {"mode": game.mode, "grade": game.grade, "day": game.day}
