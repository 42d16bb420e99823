"""The speed side of a review, and the line about speed that follows a loss."""

from uuid import UUID

from django.http import HttpRequest
from django.urls import path

from goodguess.mines.review.metrics import measure
from goodguess.mines.review.speed import Chord, Speed, Waste
from goodguess.mines.rules.recording import Recording
from goodguess.text import t, tn
from goodguess.web.mines.services import games, reviews
from goodguess.web.shared.actions import Answer, Fields, action


def described(recording: Recording, speed: Speed) -> Answer:
    """What speed.js takes."""

    def note(number: int, words: str, marks: Answer | None = None) -> Answer:
        move = recording.moves[number]
        marks = marks or {"chosen": [move.cell]}
        return {"number": number, "ms": move.ms, "words": words, "marks": marks}

    wastes = _wastes()
    clicks = [(move.ms, move.cell[1] + 0.5, move.cell[0] + 0.5) for move in recording.moves]
    return {
        "ms": speed.measures.ms,
        "pace": speed.pace,
        "path": recording.pointer.points if recording.pointer else clicks,
        "wasted": [note(number, wastes[waste]) for number, waste in speed.wasted.items()],
        "flags": [note(number, t("No chord used this flag")) for number in speed.unused_flags],
        "chords": [note(chord.number, _saving(chord), _marks(chord)) for chord in speed.chords],
    }


def _wastes() -> dict[Waste, str]:
    return {
        Waste.NO_CHANGE: t("It changed nothing"),
        Waste.OFF_THE_FIELD: t("It was let go off the field"),
        Waste.WRONG_FLAG: t("A flag on a safe cell"),
        Waste.FLAG_LIFTED: t("A flag was taken back"),
        Waste.FLAG_AGAIN: t("The same mine was flagged again"),
        Waste.MINE: t("It hit a mine"),
    }


def _saving(chord: Chord) -> str:
    clicks = len(chord.clicked)
    if not chord.flags:
        return t("One chord in place of {clicks} clicks", clicks=clicks)
    return tn(
        "{n} flag and a chord in place of {clicks} clicks",
        "{n} flags and a chord in place of {clicks} clicks",
        len(chord.flags),
        clicks=clicks,
    )


def _marks(chord: Chord) -> Answer:
    return {"chord": [chord.cell], "open": chord.clicked, "mines": chord.flags}


@action
def pace(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    """Asked for after the last click has been answered, so that no click waits for a replay."""
    measures = measure(reviews.recording(games.find(key)))
    if not measures.speed:
        return {"words": ""}
    figures = {
        "solved": measures.solved,
        "bbbv": measures.bbbv,
        "speed": f"{measures.speed:.2f}",
        "seconds": f"{measures.projected_seconds:.1f}",
    }
    return {"words": t("3BV {solved}/{bbbv} at {speed} 3BV/s, on pace for {seconds} s.", **figures)}


urlpatterns = [path("games/<uuid:key>/pace/", pace, name="pace")]
