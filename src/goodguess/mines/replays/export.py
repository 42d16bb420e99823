"""Our games as RAWVF."""

from collections.abc import Iterator

from goodguess.mines.replays.tape import USUAL_CELL_PIXELS
from goodguess.mines.rules.field import Cell, Field
from goodguess.mines.rules.game import Action, Game, Move, State
from goodguess.mines.rules.notation import NUMBERS, SAFE
from goodguess.mines.rules.recording import Conditions, Recording

_FLAGGING = (Action.FLAG, Action.MARK)
_ENDINGS = {State.WON: "won", State.LOST: "lost"}
_LEVELS = {(8, 8, 10): "beginner"}


def to_rawvf(recording: Recording, mode: str = "") -> bytes:
    """`mode` stands in for the recording's own conditions: Classic, NG, UPK or Cheat."""
    mode = mode or recording.conditions
    # RAWVF has no such mode, so it goes in a line of its own.
    opening = mode == Conditions.OPENING
    field, game = recording.layout.field, recording.new_game()
    flagging = (move.action for move in recording.moves if move.action in _FLAGGING)
    marks = next(flagging, None) is Action.MARK
    events = list(_events(recording, game, marks))
    level = field.level or _LEVELS.get((field.width, field.height, field.mines), "custom")
    options = {
        "RawVF_Version": "Rev6",
        "Program": "Goodguess",
        "Player": " ".join(recording.player.split()),
        "Timestamp": recording.played.isoformat(timespec="seconds") if recording.played else "",
        "Level": level.title(),
        "Width": field.width,
        "Height": field.height,
        "Mines": field.mines,
        "Marks": "On" if marks else "Off",
        "Mode": Conditions.CLASSIC if opening else mode,
        "GuaranteedOpening": "On" if opening else "",
        "Time": events[-1].split()[0] if events else "",
        "BBBV": recording.layout.bbbv,
        "Status": _ENDINGS.get(game.state, ""),
    }
    lines = [
        *(f"{name}: {value}" for name, value in options.items() if value),
        "Board:",
        str(recording.layout).replace(SAFE, "0"),
        "Events:",
        *events,
        f"{options['Time']} {_ENDINGS.get(game.state, 'nonstandard')}\n",
    ]
    return "\n".join(lines).encode()


def _events(recording: Recording, game: Game, marks: bool) -> Iterator[str]:
    for move in recording.moves:
        if game.state.over:
            return
        buttons = _buttons(move, game)
        if move.action in _FLAGGING and marks != (move.action is Action.MARK):
            marks = not marks
            buttons.insert(0, "mt")
        for button in buttons:
            row, column = move.cell
            if move.action is Action.MISS and button == "lr":
                row, column = _beside(move.cell, game.field)
            x, y = (n * USUAL_CELL_PIXELS + USUAL_CELL_PIXELS // 2 for n in (column, row))
            yield f"{move.ms / 1000:.3f} {button} {column + 1} {row + 1} ({x} {y})"
        game.play(move)


def _beside(cell: Cell, field: Field) -> Cell:
    """Just off the field, from a cell at its edge."""
    row, column = cell
    around = (row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)
    return next((each for each in around if each not in field), (field.height, column))


def _buttons(move: Move, game: Game) -> list[str]:
    if move.action in _FLAGGING:
        return ["rc", "rr"]
    # Not every player of replays knows chords by the left button, so these get both buttons too.
    if move.action is Action.CHORD or (move.action is Action.OPEN and game[move.cell] in NUMBERS):
        return ["lc", "rc", "rr", "lr"]
    return ["lc", "lr"]
