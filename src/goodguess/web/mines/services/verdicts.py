"""A game's verdicts, as the review's page takes them. This runs in the engine's worker.

A large game has thousands. In the server, wording and encoding them would hold up marks and clicks.
"""

import json

from goodguess.mines.review import key_moments
from goodguess.mines.rules.recording import Recording
from goodguess.mines.solver.wording import percent
from goodguess.mines.training import needs, wording
from goodguess.mines.training.drills import DRILLED
from goodguess.text import speaking


def as_json(recording: Recording, language: str) -> bytes:
    found, pauses, all_needs = needs.study(recording)
    with speaking(language):
        needed = {need.number: _described(need) for need in all_needs}
        moves = [
            {
                **vars(move),
                "percent": ("" if move.exact else "~") + percent(move.risk),
                "need": needed.get(move.number),
            }
            for move in key_moments.riskiest(found.moves)
        ]
        document = {
            "outcome": str(key_moments.outcome(found)),
            "won": found.won,
            "loss": found.loss,
            "titles": {verdict: str(title) for verdict, title in key_moments.TITLES.items()},
            "moves": moves,
            "pauses": [{**vars(pause), "found": str(pause.found)} for pause in pauses],
        }
    return json.dumps(document).encode()


def _described(need: needs.Need) -> dict[str, object]:
    rule = wording.rule(need.pattern, reduced=need.pattern.reduced)
    return {
        **vars(need),
        "title": str(wording.title(need.pattern)),
        "rule": str(rule or ""),
        "notable": need.pattern in DRILLED,
    }
