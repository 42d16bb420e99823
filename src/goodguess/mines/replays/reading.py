"""Telling a file's format from its bytes, and checking that its game plays out."""

from goodguess.mines.replays import avf, evf, rawvf, rmv
from goodguess.mines.replays.mouse import Mouse
from goodguess.mines.replays.tape import Tape, Unreadable, cut_short, other_rules, too_new
from goodguess.mines.rules.game import State
from goodguess.mines.rules.recording import Recording
from goodguess.text import BadInput

LARGEST = 4 * 2**20
"""In bytes. An Expert game takes about a fiftieth of this."""


def read(data: bytes, name: str) -> Recording:
    """The game in an AVF, RMV, EVF or RAWVF file. `name` is the file's, for the error."""
    try:
        tape = _parse(data, name)
        mouse = _play(tape)
        about = tape.player, tape.played, tape.conditions
        return Recording(tape.layout, tuple(mouse.moves), *about, mouse.pointer())
    except BadInput as error:
        raise Unreadable("{file}: {reason}", file=name, reason=str(error)) from None


def _parse(data: bytes, name: str) -> Tape:
    if not data:
        raise Unreadable("The file is empty.")
    if len(data) > LARGEST:
        raise Unreadable("A replay can be {n} MB at most.", n=LARGEST >> 20)
    # Formats with a clear signature are tried first.
    for kind in (rmv, avf, rawvf, evf):
        if kind.recognises(data):
            tape: Tape = kind.parse(data)
            return tape
    if name.lower().endswith(".evf") and evf.NEWEST < data[0] < ord("\t"):
        raise too_new("EVF", data[0])
    raise Unreadable("This is not an AVF, RMV, EVF or RAWVF replay, or its start is damaged.")


def _play(tape: Tape) -> Mouse:
    def agrees(mouse: Mouse) -> bool:
        return tape.won in (None, mouse.game.state is State.WON)

    def misfit(mouse: Mouse) -> tuple[bool, bool, int]:
        return not agrees(mouse), not mouse.game.state.over, abs(mouse.ms - (tape.ms or 0))

    mouse = min((Mouse(tape, marks) for marks in tape.marks), key=misfit)
    if not agrees(mouse):
        raise other_rules()
    if tape.must_end and not mouse.game.state.over:
        raise cut_short() if tape.won is None else other_rules()
    if mouse.game.state is State.READY:
        raise Unreadable("No cell is opened in this replay.")
    return mouse
