"""Why a game was lost, judged only by what could be seen before the last click or chord."""

from collections.abc import Mapping

from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.game import State
from goodguess.mines.rules.notation import FLAG, NUMBERS
from goodguess.mines.rules.position import Position
from goodguess.mines.rules.recording import Recording
from goodguess.mines.solver.advice import Advice, advise
from goodguess.mines.solver.coaching import Remark, marks_of
from goodguess.mines.solver.odds import count
from goodguess.mines.solver.reasons import explain
from goodguess.mines.solver.wording import both, percent, place
from goodguess.text import BadInput, Message


def explain_loss(recording: Recording) -> tuple[Position, Remark]:
    """The position before the fatal move, and what to say of that move."""
    game, layout = recording.new_game(), recording.layout
    for move in recording.moves:
        if hits := [cell for cell in game.targets(move) if layout.is_mine(cell)]:
            break
        game.play(move)
    else:
        raise BadInput("This game was not lost.")
    position = game.position
    if game.state is State.READY:
        return position, Remark(Message("That was the first click, so nothing could be known."))
    advice = advise(position)
    hit = max(hits, key=advice.odds.__getitem__)
    remark = _judge(advice, hit)
    message = remark.message
    if hit != move.cell:
        around = layout.field.neighbours(move.cell)
        wrong = [cell for cell in around if game[cell] == FLAG and not layout.is_mine(cell)]
        message = both(blame_flags(wrong, hit), message)
    return position, Remark(message, {**remark.marks, "played": [hit]})


def blame_flags(wrong: list[Cell], hit: Cell) -> Message:
    flags, *others = map(place, wrong)
    if not others:
        return Message(
            "The flag at {flag} was wrong, so the chord opened {cell}.", flag=flags, cell=place(hit)
        )
    for other in others:
        flags = Message("{first} and at {then}", first=flags, then=other)
    return Message(
        "The flags at {flags} were wrong, so the chord opened {cell}.", flags=flags, cell=place(hit)
    )


def _judge(advice: Advice, hit: Cell) -> Remark:
    position, odds = advice.position, advice.odds
    risk = percent(odds[hit]) if advice.exact else Message("about {risk}", risk=percent(odds[hit]))
    if reason := explain(position, hit):
        certain = Message("That cell was certainly a mine.")
        return Remark(both(certain, reason.message), marks_of(reason))
    if reason := explain(position):
        needless = Message("That cell was {risk} a mine, and another was safe.", risk=risk)
        return Remark(both(needless, reason.message), {**marks_of(reason), "open": [reason.cell]})
    if not advice.exact:
        return Remark(
            Message(
                "That cell was {risk} a mine, in a position too tangled to count exactly.",
                risk=risk,
            )
        )
    if _is_fifty_fifty(position, hit):
        return Remark(Message("That was a true 50/50: nothing could ever have settled it."))
    closed = [(r, c) for r, c in position.field.cells() if position.rows[r][c] not in NUMBERS]
    return weigh_guess({cell: odds[cell] for cell in closed}, hit, advice.guess or hit)


def weigh_guess(odds: Mapping[Cell, float], hit: Cell, best: Cell) -> Remark:
    """A forced guess beside the engine's, which is not always the safest cell."""
    risk, safest = percent(odds[hit]), min(odds, key=odds.__getitem__)

    def is_safer(cell: Cell) -> bool:
        """By enough to show in the figures."""
        return odds[cell] < odds[hit] - 1e-9 and percent(odds[cell]) != risk

    if is_safer(best):
        worse = Message(
            "You had to guess, but that cell was {risk} a mine, and {cell} only {least}.",
            risk=risk,
            cell=place(best),
            least=percent(odds[best]),
        )
        return Remark(worse, {"guess": [best]})
    if is_safer(safest):
        return Remark(
            Message(
                "Bad luck. No cell was safe. Yours was {risk} a mine and {cell} only {least}, but "
                "the engine would have risked as much as you did.",
                risk=risk,
                cell=place(safest),
                least=percent(odds[safest]),
            )
        )
    return Remark(
        Message("Bad luck. No cell was safe, and at {risk} yours was as safe as any.", risk=risk)
    )


def _is_fifty_fifty(position: Position, cell: Cell) -> bool:
    """Whether some cells, with this among them, can lie in two ways that nothing tells apart."""
    field, text = position.field, "".join(position.rows)
    at = cell[0] * field.width + cell[1]
    mined, clear = (
        count(f"{text[:at]}{proven}{text[at + 1 :]}".encode(), field, any_total=False)
        for proven in "*s"
    )
    if not (mined and clear):
        return False
    # The change in each cell that this one decides, when it goes from safe to a mine.
    swing = {other: mined[0][other] - clear[0][other] for other in field.cells()}
    linked = {other: round(change) for other, change in swing.items() if abs(change) == 1}
    linked[cell] = 1
    watchers = {near for other in linked for near in field.neighbours(other)} - set(linked)
    return sum(linked.values()) == 0 and all(
        sum(linked.get(near, 0) for near in field.neighbours(watcher)) == 0
        for watcher in watchers
        if not mined[0][watcher] == clear[0][watcher] == 1  # A mine never shows a number.
    )
