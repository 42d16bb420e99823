"""The review of a finished game. Until it is stored, the page asks for it and loads again."""

import math
from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from goodguess.bulls import remarks
from goodguess.bulls.game import Game, Outcome
from goodguess.web.bulls import forms
from goodguess.web.bulls.models import Review
from goodguess.web.bulls.services import play, reviews
from goodguess.web.bulls.views import wording
from goodguess.web.shared.actions import Answer, Fields, action

Drawn = dict[str, Any]
# The plot within the chart's viewBox in review_chart.html.
_LEFT, _RIGHT, _TOP, _BOTTOM = 66, 376, 28, 196


def page(request: HttpRequest, match_id: int) -> HttpResponse:
    match = play.find(match_id)
    stored = play.load(match)
    game = stored.game
    context: Drawn = {"stored": stored, "ending": wording.ending(stored), "pegs": match.pegs}
    if review := reviews.worked_out(match):
        moves = [_move(move, game, n) for n, move in enumerate(review.moves, 1)]
        context |= {"moves": moves, "chart": _chart(moves), "totals": _totals(review, game)}
    return render(request, "bulls/review.html", context)


@action
def work_out(request: HttpRequest, fields: Fields) -> Answer:
    reviews.review(play.find(fields.cleaned_by(forms.GameForm)["id"]))
    return {}


def _totals(review: Review, game: Game) -> Drawn:
    # Over a game that was won, guesses = the mean of best play + loss - luck.
    par = len(game.turns) - review.loss + review.luck
    return _figures(review.loss, review.luck, review.exact) | {
        "exact": review.exact,
        "par": f"{par:.2f}" if review.exact and game.outcome is Outcome.WON else "",
    }


def _figures(loss: float, luck: float, exact: bool) -> Drawn:
    about = "" if exact else "~"
    signed = f"{luck:+.3f}".replace("-", "−") if round(luck, 3) else "0"
    return {"lost": about + (f"{loss:.3f}" if loss else "0"), "lucky": about + signed}


def _move(move: Drawn, game: Game, number: int) -> Drawn:
    mine, best = dict(move["split"]), dict(move["best_split"])
    splits = [_split(move["guess"], mine, move["reply"])]
    if move["loss"]:
        splits.append(_split(move["best"], best, None))
    replies = sorted(mine | best if move["loss"] else mine, reverse=True)
    return (
        move
        | _figures(move["loss"], move["luck"], move["exact"])
        | {
            "number": number,
            "grade": remarks.grade(move["loss"], move["exact"]),
            "contradiction": move["loss"] and remarks.contradiction(game.turns[:number]),
            "splits": splits,
            "rows": [(reply, mine.get(reply, 0), best.get(reply, 0)) for reply in replies],
        }
    )


def _split(guess: str, sizes: dict[str, int], given: str | None) -> Drawn:
    """A strip of the groups, the largest first, in percent of its width."""
    parts, x, total = [], 0.0, sum(sizes.values())
    for reply, size in sorted(sizes.items(), key=lambda pair: -pair[1]):
        width = 100 * size / total
        place = {"x": f"{x:.2f}", "width": f"{width:.2f}", "middle": f"{x + width / 2:.2f}"}
        parts.append(
            place | {"reply": reply, "size": size, "given": reply == given, "roomy": width >= 12}
        )
        x += width
    return {"guess": guess, "parts": parts, "largest": max(sizes.values())}


def _chart(moves: Sequence[Drawn]) -> Drawn:
    """On a logarithmic scale, where a guess that halves the secrets always drops as far."""
    counts = [moves[0]["before"], *(move["after"] for move in moves)]

    def height(count: int) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * math.log(count) / math.log(counts[0]))

    points = [
        {
            "x": _LEFT + (_RIGHT - _LEFT) * n // len(moves),
            "y": height(count),
            "count": count,
            "grade": moves[n - 1]["grade"] if n else None,
        }
        for n, count in enumerate(counts)
    ]
    powers = [10**n for n in range(len(str(counts[0])))]
    return {"points": points, "counts": counts, "lines": [(n, height(n)) for n in powers]}
